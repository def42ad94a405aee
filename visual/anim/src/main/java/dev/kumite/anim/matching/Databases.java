package dev.kumite.anim.matching;

import dev.kumite.anim.graph.Chooser;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.stream.Stream;

/** One or more databases for one rig, and the mode and stance that each is for. Immutable; looking one up allocates nothing. */
public final class Databases {
    /** Stands for every mode, or every stance. */
    public static final String ANY = Chooser.ANY;

    private static final int MAX_DATABASES = 256;

    private record Entry(Database database, String mode, String stance) {
        boolean suits(String otherMode, String otherStance) {
            return (mode.equals(ANY) || mode.equals(otherMode)) && (stance.equals(ANY) || stance.equals(otherStance));
        }
    }

    private final List<Entry> entries;
    private final List<String> names;

    private Databases(List<Entry> entries) {
        this.entries = entries;
        names = entries.stream().map(entry -> entry.database().name()).toList();
    }

    /** Returns one database, for every mode and stance. */
    public static Databases of(Database database) {
        return of(database, ANY, ANY);
    }

    /** Returns one database, for a mode and a stance. */
    public static Databases of(Database database, String mode, String stance) {
        return new Databases(List.of(new Entry(database, mode, stance)));
    }

    /**
     * Returns these and one more, at the next index.
     *
     * @throws ProblemException if its name is taken, or past 256 databases
     */
    public Databases with(Database database, String mode, String stance) {
        if (database.body.rig.skeleton() != get(0).body.rig.skeleton()) {
            throw new IllegalArgumentException("the database is of another skeleton");
        }
        Limits.atMost("a character", entries.size() + 1, MAX_DATABASES, "databases");
        if (names.contains(database.name())) {
            throw new ProblemException("there are two databases named " + Wording.quote(database.name()));
        }
        return new Databases(Stream.concat(entries.stream(), Stream.of(new Entry(database, mode, stance)))
                .toList());
    }

    /** Returns the names, in the order of their indices. */
    public List<String> names() {
        return names;
    }

    /** Returns a database. */
    public Database get(int index) {
        return entries.get(index).database();
    }

    /**
     * Returns the index of the one with a name.
     *
     * @throws ProblemException if there is none
     */
    public int index(String name) {
        if (!names.contains(name)) {
            throw new ProblemException(Wording.unknown("database", name, names));
        }
        return names.indexOf(name);
    }

    /**
     * Returns the index of the one for a mode and a stance. One that names both comes before one that names the stance, then one
     * that names the mode, then one for any. Of equals it is the first.
     *
     * @throws ProblemException if none suits
     */
    public int choose(String mode, String stance) {
        int best = -1;
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).suits(mode, stance) && (best < 0 || precision(i) > precision(best))) {
                best = i;
            }
        }
        if (best < 0) {
            throw new ProblemException("no database is for the mode " + Wording.quote(mode) + " and the stance "
                    + Wording.quote(stance) + "; add one that names neither");
        }
        return best;
    }

    private int precision(int index) {
        Entry entry = entries.get(index);
        return (entry.stance().equals(ANY) ? 0 : 2) + (entry.mode().equals(ANY) ? 0 : 1);
    }
}
