package dev.kumite.lobby;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.lobby.internal.Scale;
import dev.kumite.lobby.internal.Snapshot;
import java.util.List;

/** A kind of actor: the variables of its animation graph, under a name. Immutable. */
public final class ActorKind {
    /** The most variables that a kind has, which is 128. */
    public static final int MAX_VARIABLES;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        MAX_VARIABLES = Snapshot.MAX_VARIABLES;
    }

    private final String name;
    private final Descriptor descriptor;
    private final Badge badge;

    /**
     * Makes a kind.
     *
     * @throws ProblemException if the name is blank or over 48 bytes, there are too many variables, or a default is
     *     over a million from zero
     */
    public ActorKind(String name, Descriptor descriptor) {
        this.name = Texts.name(name, "the name of a kind of actor");
        this.descriptor = descriptor;
        if (variables() > MAX_VARIABLES) {
            throw new ProblemException("an actor may have " + MAX_VARIABLES + " variables, not " + variables());
        }
        Parameters defaults = descriptor.newParameters();
        long sum = Hashes.add(Hashes.START, variables());
        for (String variable : descriptor.names()) {
            ActorState.check(
                    defaults.get(descriptor.index(variable)),
                    Scale.VARIABLE,
                    "the default of " + Wording.quote(variable));
            sum = Hashes.add(sum, variable);
        }
        List<Integer> keys = descriptor.names().stream()
                .map(variable -> Long.hashCode(Hashes.add(Hashes.START, variable)))
                .toList();
        badge = new Badge(name, sum, keys);
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns its variables. */
    public Descriptor descriptor() {
        return descriptor;
    }

    int variables() {
        return descriptor.names().size();
    }

    Badge badge() {
        return badge;
    }
}
