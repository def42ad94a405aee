package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Reads a sender's variables as those of a kind, by their names. Allocates nothing once made. */
final class Mapping {
    private static final int ABSENT = -1;

    final Badge kind;
    private final float[] defaults;
    private final int[] sources;
    private final Map<Integer, Integer> indexByKey = new HashMap<>();

    Mapping(ActorKind kind) {
        this.kind = kind.badge();
        defaults = new ActorState(kind).variables();
        sources = new int[defaults.length];
        for (int index = 0; index < sources.length; index++) {
            indexByKey.put(this.kind.keys().get(index), index);
        }
    }

    /** Sets whose variables are read. */
    void from(Badge sender) {
        if (sender.hash() == kind.hash()) {
            Arrays.setAll(sources, index -> index);
            return;
        }
        Arrays.fill(sources, ABSENT);
        for (int source = 0; source < sender.variables(); source++) {
            Integer index = indexByKey.get(sender.keys().get(source));
            if (index != null) {
                sources[index] = source;
            }
        }
    }

    /** Returns one of the kind's variables, or its default if the sender has none of that name. */
    float variable(Snapshot sent, int index) {
        return sources[index] == ABSENT ? defaults[index] : sent.variable(sources[index]);
    }
}
