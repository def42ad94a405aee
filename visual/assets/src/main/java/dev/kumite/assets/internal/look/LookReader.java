package dev.kumite.assets.internal.look;

import dev.kumite.assets.internal.Loading;
import dev.kumite.assets.internal.sprite.SpriteFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Acting;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.Reel;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.look.Look;
import java.util.List;
import java.util.Optional;

/** Reads a fighter's look afresh. Thread-safe. */
public final class LookReader {
    private static final String POSES = "poses";
    private static final String SPRITES = "sprites";
    private static final String PALETTE = "palette";

    private final Paths paths;
    private final PlainBodies plain = new PlainBodies();
    private final Spec<PosesDef> shared = PoseClips.SHARED;

    /** Takes the class loader that has the bundled content. */
    public LookReader(ClassLoader loader) {
        paths = new Paths(loader);
    }

    /** Adds what is wrong, for which it takes the default. Sprites come before a costume or a model, which may only be inherited. */
    public Look load(Fighter fighter, boolean twin, Problems problems) {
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
        Shell shell = problems.attempt(where, () -> Shell.named(fighter, twin, paths, plain))
                .orElseGet(() -> plain.of(fighter, twin));
        Optional<Acting> own = problems.attempt(
                where,
                () -> Loading.at(
                        where, () -> new Rehearsal(fighter, shell.model(), paths).whole(shared, posesOf(fighter))));
        Acting acting = own.orElseGet(() -> new Rehearsal(fighter, shell.model(), paths).plain(shared));
        return new ModelLook(shell.attire(), shell.height(), acting, new FaceHints(fighter, paths, problems).read());
    }

    private Spec<PosesDef> posesOf(Fighter fighter) {
        String file = fighter.look().get(POSES);
        Location where = fighter.definition().where(FighterDef.LOOK, POSES);
        return file == null
                ? PosesDef.SHAPE.blank().at(where)
                : Loading.yaml(paths.resolve(file, where), PosesDef.SHAPE);
    }

    /** Returns all that a look is made from, with the files that its paths are relative to. */
    public static List<?> hintsOf(Fighter fighter) {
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
