package dev.kumite.assets.moveset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Clip;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.assets.model.PublicModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clips that come from real files. */
class ModelClipsTest {
    private static final String FLAG = """
            HIERARCHY
            ROOT pole
            {
              OFFSET 0 0 0
              CHANNELS 3 Zrotation Xrotation Yrotation
              JOINT cloth
              {
                OFFSET 0 1 0
                CHANNELS 3 Zrotation Xrotation Yrotation
                End Site
                {
                  OFFSET 1 0 0
                }
              }
            }
            MOTION
            Frames: 2
            Frame Time: 0.5
            0 0 0 0 0 0
            90 0 0 0 0 0
            """;

    @TempDir
    Path folder;

    private BakedMoveSet bake(Skeleton skeleton, String... clips) throws IOException {
        var text = new StringBuilder("entries:\n");
        for (int i = 0; i < clips.length; i++) {
            text.append("  - {name: r%d, speed: 1, clip: '%s'}\n".formatted(i, clips[i]));
        }
        return new MoveSetFiles().bake(AssetPath.of(Files.writeString(folder.resolve("a.vxmoveset"), text)), skeleton);
    }

    private static Vector3f position(Clip clip, float seconds, String joint) {
        Pose pose = clip.skeleton().newPose();
        clip.sample(seconds, pose);
        return new ModelPose(clip.skeleton())
                .update(pose)
                .position(clip.skeleton().joint(joint), new Vector3f());
    }

    @Test
    void extensionMayBeLeftOutAndWhatWillNotLoadSaysWhy() throws IOException {
        Path file = Files.writeString(folder.resolve("flag #1.bvh"), FLAG);
        Files.writeString(folder.resolve("torn.bvh"), FLAG.substring(0, 60));
        Skeleton flag = ModelFile.read(AssetPath.of(file)).model().skeleton();

        BakedMoveSet baked = bake(flag, "flag #1", "flag #1.bvh", "lost", "torn");

        assertThat(baked.set().rows()).extracting(Row::name).containsExactly("r0", "r1");
        assertThat(position(baked.clip(baked.set().row("r0")), 0.5f, "cloth").x).isCloseTo(-1, within(1e-4f));
        assertThat(baked.dropped().get(0).reason()).contains("lost: there is no such file");
        assertThat(baked.dropped().get(1).reason()).contains("torn.bvh");
        assertThat(bake(BodyType.BASE.rig().skeleton(), "flag #1")
                        .dropped()
                        .get(0)
                        .reason())
                .contains("cannot be retargeted");
    }

    @Test
    void fileWithSeveralClipsNeedsOneNamed() throws IOException {
        String knight = PublicModels.path("gltf/Knight/Knight.glb").toString().replace(".glb", "");

        BakedMoveSet baked = bake(
                BodyType.BASE.rig().skeleton(),
                knight + ".glb#Walking_A",
                knight + "#Walking_A",
                knight,
                knight + "#Idel");

        assertThat(baked.set().rows()).hasSize(2);
        assertThat(baked.dropped().get(0).reason()).contains("name one");
        assertThat(baked.dropped().get(1).reason()).contains("did you mean \"Idle\"?");
    }

    @Test
    void capturedWalkPlaysInPlaceOnABuiltInBody() throws IOException {
        BakedMoveSet baked = bake(
                BodyType.BASE.rig().skeleton(),
                PublicModels.path("bvh/02_01_walk.bvh").toString());

        assertThat(baked.dropped()).isEmpty();
        Clip walk = baked.clip(baked.set().row("r0"));
        float stride = 0;
        for (float share : List.of(0.2f, 0.4f, 0.6f, 0.8f, 1f)) {
            float seconds = share * walk.duration();
            assertThat(position(walk, seconds, "pelvis").distance(position(walk, 0, "pelvis")))
                    .isLessThan(0.2f);
            stride = Math.max(stride, position(walk, seconds, "foot_l").distance(position(walk, seconds, "foot_r")));
        }
        assertThat(stride).isGreaterThan(0.4f);
    }
}
