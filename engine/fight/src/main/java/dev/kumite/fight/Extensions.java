package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.internal.builtin.BuiltIn;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.TreeMap;

/** The mechanics and movers that rulesets can name. Immutable. */
public final class Extensions {
    private final SortedMap<String, Mechanic> mechanics;
    private final SortedMap<String, Mover> movers;

    private Extensions(SortedMap<String, Mechanic> mechanics, SortedMap<String, Mover> movers) {
        this.mechanics = mechanics;
        this.movers = movers;
    }

    /** Returns the engine's own. */
    public static Extensions builtIn() {
        var all = new Extensions(new TreeMap<>(), new TreeMap<>()).with(BuiltIn.superMeter());
        for (Mover mover : BuiltIn.movers()) {
            all = all.with(mover);
        }
        return all;
    }

    /**
     * Returns the engine's own and each service that a class loader offers.
     *
     * @throws ProblemException if a service cannot be loaded, or two have one id
     */
    public static Extensions load(ClassLoader loader) {
        Extensions all = builtIn();
        try {
            for (Mechanic mechanic : ServiceLoader.load(Mechanic.class, loader)) {
                all = all.with(mechanic);
            }
            for (Mover mover : ServiceLoader.load(Mover.class, loader)) {
                all = all.with(mover);
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new ProblemException("cannot load a mechanic or mover: " + e.getMessage());
        }
        return all;
    }

    /** Adds a mechanic. */
    public Extensions with(Mechanic mechanic) {
        return new Extensions(adding(mechanics, mechanic.id(), mechanic, "mechanics"), movers);
    }

    /** Adds a mover. */
    public Extensions with(Mover mover) {
        return new Extensions(mechanics, adding(movers, mover.id(), mover, "movers"));
    }

    private static <T> SortedMap<String, T> adding(SortedMap<String, T> known, String id, T added, String kind) {
        var more = new TreeMap<>(known);
        if (more.put(id, added) != null) {
            throw new ProblemException("two " + kind + " have the id " + Wording.quote(id));
        }
        return more;
    }

    Mechanic mechanic(String id) {
        return named(mechanics, id, "mechanic");
    }

    Mover mover(String id) {
        return named(movers, id, "mover");
    }

    boolean hasMover(String id) {
        return movers.containsKey(id);
    }

    private static <T> T named(SortedMap<String, T> known, String id, String kind) {
        T found = known.get(id);
        if (found == null) {
            throw new ProblemException(Wording.unknown(kind, id, known.keySet()));
        }
        return found;
    }
}
