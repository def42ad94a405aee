package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;

/** Reads a sender's variables as those of a kind, by their names. Allocates nothing once made. */
final class Mapping {
    private static final int ABSENT = -1;

    private final Badge kind;
    private final float[] defaults;
    private final int[] sources;

    Mapping(ActorKind kind) {
        this.kind = kind.badge();
        defaults = new ActorState(kind).variables();
        sources = new int[defaults.length];
    }

    /** Sets whose variables are read. */
    Mapping from(Badge sender) {
        for (int index = 0; index < sources.length; index++) {
            sources[index] = sender.hash() == kind.hash()
                    ? index
                    : sender.keys().indexOf(kind.keys().get(index));
        }
        return this;
    }

    /** Returns one of the kind's variables, or its default if the sender has none of that name. */
    float variable(Snapshot sent, int index) {
        return sources[index] == ABSENT ? defaults[index] : sent.variable(sources[index]);
    }
}
