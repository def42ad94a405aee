package dev.kumite.anim.graph;

import java.util.ArrayList;
import java.util.List;

/** Writes down what motions signal. */
public final class Log implements Signals {
    public final List<String> lines = new ArrayList<>();
    public float x;
    public float z;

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
