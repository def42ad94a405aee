package dev.kumite.lab.combo;

import dev.kumite.core.State;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A point in a search: the tick on which an action has just started, and the way there. */
final class Node {
    final @Nullable Node parent;
    final int distanceCm;
    final int depth;

    /** How many ticks have been played. */
    final int tick;

    /** The input since the parent. */
    private final long[] inputs;

    /** The ticks from here until the action has done its work, after which the next may start. */
    int busyTicks;

    /** The {@linkplain Likeness#shape shape} at that moment, and the hits by then. */
    long shape;

    int hits;

    /** What the combo deals if it ends with this action. */
    int damage;

    /** For how many ticks the attacker can then act while the opponent cannot. */
    int slack;

    /** How far apart the two then are. */
    int gap;

    boolean isExpanded;

    /** Whether a better way to the same situation has turned up. */
    boolean isOutdone;

    /** Only nodes that have been expanded keep a state. The others replay their input from their parent's. */
    private @Nullable State state;

    /** Makes a root, whose input is from tick 0. */
    Node(int distanceCm, long[] inputs) {
        this(null, distanceCm, inputs);
    }

    Node(Node parent, long[] inputs) {
        this(parent, parent.distanceCm, inputs);
    }

    private Node(@Nullable Node parent, int distanceCm, long[] inputs) {
        this.parent = parent;
        this.distanceCm = distanceCm;
        this.inputs = inputs;
        depth = parent == null ? 0 : parent.depth + 1;
        tick = (parent == null ? 0 : parent.tick) + inputs.length;
    }

    /** Puts a bout at this point. */
    void visit(Bout bout) {
        if (state != null) {
            bout.restore(state);
            return;
        }
        if (parent == null) {
            bout.open(distanceCm);
        } else {
            parent.visit(bout);
        }
        for (long input : inputs) {
            bout.step(input);
        }
    }

    /** Visits it, and keeps the state for its children. */
    void visitAndKeep(Bout bout) {
        visit(bout);
        state = Objects.requireNonNullElseGet(state, bout.match.state()::copy);
    }

    /** Returns the input from a tick until this point. */
    long[] inputsFrom(int firstTick) {
        var all = new long[tick];
        for (Node node = this; node != null; node = node.parent) {
            System.arraycopy(node.inputs, 0, all, node.tick - node.inputs.length, node.inputs.length);
        }
        return Arrays.copyOfRange(all, firstTick, tick);
    }

    /** Returns the latest point on the way here that had the same shape and fewer hits, or null. */
    @Nullable
    Node lookalike() {
        Node earlier = parent;
        while (earlier != null && !(earlier.shape == shape && earlier.hits < hits)) {
            earlier = earlier.parent;
        }
        return earlier;
    }
}
