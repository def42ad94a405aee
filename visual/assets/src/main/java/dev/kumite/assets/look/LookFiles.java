package dev.kumite.assets.look;

import dev.kumite.assets.internal.sprite.SpriteFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.Injuries;
import dev.kumite.view.look.Acting;
import dev.kumite.view.look.Look;
import dev.kumite.view.look.Looks;
import dev.kumite.view.look.ModelLook;
import dev.kumite.view.look.Reel;
import dev.kumite.view.look.SpriteLook;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Loads looks from the files that fighters name, and keeps the last few. What fails to load gives way to the default. */
public final class LookFiles implements Looks {
    private static final int MAX_KEPT = 24;
    private static final String POSES = "poses";
    private static final String SPRITES = "sprites";
    private static final String PALETTE = "palette";
    private static final ClassLoader OWN_LOADER = LookFiles.class.getClassLoader();
    private static final LookFiles SHARED =
            new LookFiles(OWN_LOADER, problem -> System.err.println("warning: " + problem));

    private record Kept(Look look, List<Problem> problems, FileTrail files) {}

    private final Paths paths;
    private final Consumer<Problem> warnings;
    private final Spec<PosesDef> shared = PoseClips.SHARED;
    private final Map<List<?>, Kept> kept = new LinkedHashMap<>(MAX_KEPT, 0.75f, true);

    /**
     * Makes one that has loaded nothing.
     *
     * @param loader finds the files of bundled fighters
     * @param warnings hears why a look gave way to the default
     */
    public LookFiles(ClassLoader loader, Consumer<Problem> warnings) {
        paths = new Paths(loader);
        this.warnings = warnings;
    }

    /** Returns the one that a whole program can share, which warns on standard error. */
    public static LookFiles shared() {
        return SHARED;
    }

    @Override
    public synchronized Look of(Fighter fighter, boolean twin) {
        List<?> key = List.of(hintsOf(fighter), twin);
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
        List<?> key = List.of(hintsOf(fighter), twin);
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
        Look look = files.follow(() -> load(fighter, twin, problems));
        return new Kept(look, problems.list(), files);
    }

    private synchronized void keep(List<?> key, Kept look) {
        kept.put(key, look);
        if (kept.size() > MAX_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
    }

    /** Reads a fighter's look afresh, and adds all that is wrong with it. */
    public void check(Fighter fighter, Problems problems) {
        load(fighter, false, problems);
        Injuries.check(fighter, problems);
    }

    /** Sprites come before a costume or a model, which may only be inherited. */
    private Look load(Fighter fighter, boolean twin, Problems problems) {
        Optional<SpriteLook> sprites = fighter.look().getOrDefault(SPRITES, "").isEmpty()
                ? Optional.empty()
                : problems.attempt(fighter.definition().where(FighterDef.LOOK), () -> spritesOf(fighter, twin));
        sprites.ifPresent(look -> Reel.check(look, fighter, problems));
        return sprites.isPresent() ? sprites.get() : modelOf(fighter, twin, problems);
    }

    private SpriteLook spritesOf(Fighter fighter, boolean twin) {
        Spec<FighterDef> spec = fighter.definition();
        return SpriteFiles.read(
                paths.resolve(fighter.look().getOrDefault(SPRITES, ""), spec.where(FighterDef.LOOK, SPRITES)),
                fighter.look().getOrDefault(PALETTE, ""),
                spec.where(FighterDef.LOOK, PALETTE),
                twin);
    }

    private Look modelOf(Fighter fighter, boolean twin, Problems problems) {
        Location where = fighter.definition().where(FighterDef.LOOK);
        Shell shell = problems.attempt(where, () -> Shell.named(fighter, twin, paths))
                .orElseGet(() -> Shell.plain(fighter, twin));
        Optional<Acting> own = problems.attempt(
                where, () -> new Rehearsal(fighter, shell.model(), paths).whole(shared, posesOf(fighter)));
        Acting acting = own.orElseGet(() -> new Rehearsal(fighter, shell.model(), paths).plain(shared));
        return new ModelLook(shell.attire(), shell.height(), acting, new FaceHints(fighter, paths, problems).read());
    }

    private Spec<PosesDef> posesOf(Fighter fighter) {
        String file = fighter.look().get(POSES);
        Location where = fighter.definition().where(FighterDef.LOOK, POSES);
        return file == null
                ? PosesDef.SHAPE.blank().at(where)
                : paths.resolve(file, where).yaml(PosesDef.SHAPE);
    }

    /** Returns all that a look is made from, with the files that its paths are relative to. */
    private static List<?> hintsOf(Fighter fighter) {
        Spec<FighterDef> spec = fighter.definition();
        return List.of(
                fighter.look(),
                fighter.look().keySet().stream()
                        .map(hint -> spec.where(FighterDef.LOOK, hint))
                        .toList(),
                spec.get(FighterDef.STANCES).keySet(),
                FaceHints.answered(fighter),
                fighter.look().containsKey(SPRITES) ? Reel.hintsOf(fighter) : List.of(),
                fighter.moves().stream()
                        .filter(move ->
                                move.look().containsKey("clip") || move.look().containsKey("file"))
                        .map(move -> List.of(
                                move.name(), move.look(), move.definition().where(MoveDef.LOOK, "file")))
                        .toList());
    }
}
