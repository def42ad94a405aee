package dev.kumite.assets.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.matching.Database;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.MatchingPlayer;
import dev.kumite.anim.rig.Bone;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.model.PublicModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Databases of real motion capture, retargeted to the base body. */
class CapturedMatchingTest {
    private static final List<String> WALKS = List.of("bvh/02_01_walk.bvh", "bvh/131_01_start_walk_stop.bvh");

    @TempDir
    Path folder;

    /** Most of the captures begin with a calibration pose. */
    private Databases bake(List<String> clips, String keys) throws IOException {
        var text = new StringBuilder("databases:\n- name: captured\n  clips:\n");
        clips.forEach(clip -> text.append("  - {clip: '%s', from: 0.1, %s}\n"
                .formatted(PublicModels.path(clip).toAbsolutePath(), keys)));
        return new MatchingFiles()
                .bake(AssetPath.of(Files.writeString(folder.resolve("captured.vxmotion"), text)), Tour.RIG);
    }

    @Test
    void everyFrameIsFoundByItsOwnFeaturesAndPruningEqualsBruteForce() throws IOException {
        Database all = bake(PublicModels.captures(), "mirror: false").get(0);
        float[] query = new float[Database.FEATURES];
        float[] other = new float[Database.FEATURES];

        assertThat(all.frameCount()).isGreaterThan(7500);
        for (int frame = 0; frame < all.frameCount(); frame++) {
            all.features(frame, query);
            assertThat(all.nearest(query, 0, Database.NONE)).isEqualTo(frame);
        }
        var random = new SplittableRandom(1);
        for (int search = 0; search < 200; search++) {
            int playing = random.nextInt(all.frameCount());
            all.features(playing, query);
            all.features(random.nextInt(all.frameCount()), other);
            System.arraycopy(other, 0, query, 0, random.nextInt(Database.FEATURES));
            assertThat(all.nearest(query, 0.2f, playing))
                    .as("search %d", search)
                    .isEqualTo(all.nearestByBruteForce(query, 0.2f));
        }
    }

    @Test
    void lockedFeetSlideLessAlongAPathAndStayOutOfTheFloor() throws IOException {
        Databases walks = bake(WALKS, "mirror: true");
        var locked = new Tour(new MatchingPlayer(walks, MatchingPlayer.PARAMETERS), 1.3f);
        var loose = new Tour(new MatchingPlayer(walks, MatchingPlayer.PARAMETERS).lockingFeet(false), 1.3f);

        assertThat(locked.slide()).isLessThan(loose.slide() / 3);
        assertThat(locked.slide()).as("the manual's figure").isCloseTo(2.5f, within(0.3f));
        assertThat(loose.slide()).as("the manual's figure").isCloseTo(12f, within(0.3f));
        assertThat(locked.worstJolt()).isLessThan(1.1f * loose.worstJolt());
        assertThat(IntStream.range(0, locked.poses.size())
                        .mapToDouble(tick -> locked.position(tick, Bone.BALL_L).y)
                        .min()
                        .orElseThrow())
                .isGreaterThan(0.02);
    }

    @Test
    void aGltfModelsClipsAreRetargetedToo() throws IOException {
        String knight =
                PublicModels.path("gltf/Knight/Knight.glb").toAbsolutePath().toString();
        Path file = Files.writeString(folder.resolve("knight.vxmotion"), """
                databases:
                  - name: knight
                    clips:
                      - {clip: '%s#Idle', loop: true}
                      - {clip: '%s#Walking_A', loop: true, speed: 1.3}
                """.formatted(knight, knight));
        Databases baked = new MatchingFiles().bake(AssetPath.of(file), Tour.RIG);
        var tour = new Tour(new MatchingPlayer(baked, MatchingPlayer.PARAMETERS), 1.3f);

        assertThat(baked.get(0).passageOf(tour.frames.get(30))).endsWith("#Idle");
        assertThat(baked.get(0).passageOf(tour.frames.get(200))).endsWith("#Walking_A");
    }
}
