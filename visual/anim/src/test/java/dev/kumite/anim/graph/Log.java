package dev.kumite.anim.graph;

import java.util.ArrayList;
import java.util.List;

/** Writes down what motions signal. */
final class Log implements Signals {
    final List<String> lines = new ArrayList<>();
    float x;
    float z;

    @Override
    public void entered(String state) {
        lines.add("enter " + state);
    }

    @Override
    public void exited(String state) {
        lines.add("exit " + state);
    }

    @Override
    public void event(String name) {
        lines.add(name);
    }

    @Override
    public void moved(float byX, float byZ) {
        x += byX;
        z += byZ;
    }
}
