package dev.kumite.cli;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.avatar.AvatarFiles;
import dev.kumite.assets.face.FaceFiles;
import dev.kumite.assets.internal.costume.CostumeFiles;
import dev.kumite.assets.internal.sprite.SpriteFiles;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.assets.matching.MatchingFiles;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.content.ExtraChecks;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Stage;
import dev.kumite.view.Scenery;
import java.nio.file.Path;
import java.util.List;

/** What {@code kumite check} does with looks, and with the files that are no fighter, stage or ruleset. */
final class AssetChecks implements ExtraChecks {
    private final MoveSetFiles moveSets = new MoveSetFiles();
    private final Problems problems;

    AssetChecks(Problems problems) {
        this.problems = problems;
    }

    @Override
    public void checkFighter(Fighter fighter) {
        LookFiles.shared().check(fighter, problems);
    }

    @Override
    public void checkStage(Stage stage) {
        Scenery.check(stage, problems);
    }

    @Override
    public boolean claims(Path file) {
        return file.endsWith(GameFolder.FILE)
                || List.of(
                                MoveSetFiles.EXTENSION,
                                MatchingFiles.EXTENSION,
                                AvatarFiles.EXTENSION,
                                SpriteFiles.EXTENSION,
                                FaceFiles.EXTENSION,
                                "wav",
                                "costume",
                                "gltf",
                                "glb",
                                "bvh",
                                "poses",
                                "markers")
                        .contains(AssetPath.of(file).extension());
    }

    /** The others are checked with the fighter that names them. */
    @Override
    public boolean seeks(Path file) {
        return List.of(MoveSetFiles.EXTENSION, MatchingFiles.EXTENSION, AvatarFiles.EXTENSION, FaceFiles.EXTENSION)
                .contains(AssetPath.of(file).extension());
    }

    @Override
    public void checkFile(Path path) {
        AssetPath file = AssetPath.of(path);
        switch (file.extension()) {
            case MoveSetFiles.EXTENSION ->
                moveSets.unloadable(file)
                        .forEach(row -> problems.add(
                                row.problem().location(), row.problem().message()));
            case "yaml" -> new GameFolder(path).check();
            case MatchingFiles.EXTENSION -> new MatchingFiles().bake(file, BodyType.BASE.rig());
            case AvatarFiles.EXTENSION -> AvatarFiles.read(file);
            case SpriteFiles.EXTENSION -> SpriteFiles.read(file);
            case FaceFiles.EXTENSION, "wav" -> FaceFiles.read(file);
            case "costume" -> CostumeFiles.read(file);
            case "poses", "markers" ->
                throw new ProblemException(
                        file.location(), "this file means nothing by itself; check the fighter that names it");
            default -> ModelFile.read(file);
        }
    }
}
