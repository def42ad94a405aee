package dev.kumite.assets.model;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.assets.AssetPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The models and motion capture of the public data folder, which a checkout may lack. */
public final class PublicModels {
    private PublicModels() {}

    /** Lists the motion capture, from the folder. */
    public static List<String> captures() {
        return Stream.of(
                        "02_01_walk",
                        "05_20_dance_daz",
                        "05_20_dance_mb",
                        "10_01_soccer_kick",
                        "11_01_soccer_kick",
                        "131_01_start_walk_stop",
                        "131_03_start_hop_stop",
                        "135_04_karate_front_kick",
                        "135_07_karate_roundhouse",
                        "135_09_karate_lunge_punch",
                        "135_10_karate_knife_block",
                        "135_11_karate_side_kick")
                .map(name -> "bvh/" + name + ".bvh")
                .toList();
    }

    static List<String> models() {
        return Stream.of(
                        "AnimatedMorphCube",
                        "Fox",
                        "InterpolationTest",
                        "Knight",
                        "RiggedFigure",
                        "RiggedSimple",
                        "SimpleSkin")
                .map(name -> "gltf/" + name + "/" + name + (name.equals("Knight") ? ".glb" : ".gltf"))
                .toList();
    }

    /** Returns a file of the folder, or skips the test. */
    public static Path path(String file) {
        Path path = Path.of(System.getProperty("kumite.data", "data"), file);
        assumeTrue(Files.exists(path) || Boolean.getBoolean("kumite.strict"), "the public data has no " + file);
        return path;
    }

    /** Reads a file of the folder, or skips the test. */
    public static ModelFile read(String file) {
        return ModelFile.read(AssetPath.of(path(file)));
    }
}
