package dev.kumite.fight;

import dev.kumite.fight.contact.Box;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** Scratch: a list of boxes that an actor refills, and that others can only read. It never grows. */
final class Boxes extends AbstractList<Box> implements RandomAccess {
    private final Box[] boxes;
    private int size;

    Boxes(int capacity) {
        boxes = new Box[capacity];
    }

    void empty() {
        size = 0;
    }

    void append(List<Box> more) {
        for (int i = 0; i < more.size(); i++) {
            boxes[size++] = more.get(i);
        }
    }

    @Override
    public Box get(int index) {
        return boxes[Objects.checkIndex(index, size)];
    }

    @Override
    public int size() {
        return size;
    }
}
