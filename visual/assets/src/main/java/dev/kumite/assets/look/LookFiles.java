package dev.kumite.assets.look;

import dev.kumite.assets.internal.look.LookReader;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.view.Injuries;
import dev.kumite.view.look.Look;
import dev.kumite.view.look.Looks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Loads looks from the files that fighters name, and keeps the last few. What fails to load gives way to the default.
 *
 * <p>Thread-safe. Every call allocates, and the first for a fighter reads files and builds its model, so make none in a frame.
 * {@link #of} holds up other threads while it reads.
 */
public final class LookFiles implements Looks {
    private static final int MAX_KEPT = 24;
    private static final ClassLoader OWN_LOADER = LookFiles.class.getClassLoader();
    private static final LookFiles SHARED =
            new LookFiles(OWN_LOADER, problem -> System.err.println("warning: " + problem));

    private record Kept(Look look, List<Problem> problems, FileTrail files) {}

    private final LookReader reader;
    private final Consumer<Problem> warnings;
    private final Map<List<?>, Kept> kept = new LinkedHashMap<>(MAX_KEPT, 0.75f, true);

    /**
     * Makes one that has loaded nothing.
     *
     * @param loader finds the files of bundled fighters
     * @param warnings hears why a look gave way to the default
     */
    public LookFiles(ClassLoader loader, Consumer<Problem> warnings) {
        reader = new LookReader(loader);
        this.warnings = warnings;
    }

    /** Returns the one that a whole program can share, which warns on standard error. */
    public static LookFiles shared() {
        return SHARED;
    }

    @Override
    public synchronized Look of(Fighter fighter, boolean twin) {
        List<?> key = List.of(LookReader.hintsOf(fighter), twin);
        Kept known = kept.get(key);
        if (known == null) {
            known = read(fighter, twin);
            known.problems().forEach(warnings);
            keep(key, known);
        }
        known.files().repeat();
        return known.look();
    }

    /**
     * Returns a look as its files have it now, which {@link #of} returns from then on. It reads them again only if one
     * has changed, and holds up no other thread meanwhile.
     *
     * @throws ProblemException with all that is wrong with it. What was kept is then unchanged
     */
    public Look latest(Fighter fighter, boolean twin) {
        List<?> key = List.of(LookReader.hintsOf(fighter), twin);
        Kept known;
        synchronized (this) {
            known = kept.get(key);
        }
        if (known == null || !known.files().isCurrent()) {
            known = read(fighter, twin);
        }
        known.files().repeat();
        if (!known.problems().isEmpty()) {
            throw new ProblemException(known.problems());
        }
        keep(key, known);
        return known.look();
    }

    private Kept read(Fighter fighter, boolean twin) {
        var problems = new Problems();
        var files = new FileTrail();
        Look look = files.follow(() -> reader.load(fighter, twin, problems));
        return new Kept(look, problems.list(), files);
    }

    private synchronized void keep(List<?> key, Kept look) {
        kept.put(key, look);
        if (kept.size() > MAX_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
    }

    /** Reads a fighter's look afresh, and adds all that is wrong with it and with its injuries. It keeps nothing. */
    public void check(Fighter fighter, Problems problems) {
        reader.load(fighter, false, problems);
        Injuries.check(fighter, problems);
    }
}
