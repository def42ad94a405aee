package dev.kumite.anim.cloth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Runs the Java of docs/cloth-solver.md. */
class ClothPageTest {
    @Test
    void aBraidHangsDownFromABodyThatLeansBack() {
        Skeleton skeleton = Mannequin.SKELETON;
        int[] braid = Mannequin.BRAID;
        int[] necklace = Mannequin.NECKLACE;
        int[][] coat = Mannequin.COAT;
        Pose pose = skeleton.newPose();
        var joints = new ModelPose(skeleton);
        var toWorld = new Matrix4x3f().rotateX(-0.8f);
        float metresFromCamera = 3;
        boolean inHitstop = false;
        float seconds = 1 / 60f;

        Cloth cloth = Cloth.builder(skeleton)
                .strand(Fabric.BRAID.forBody(BodyType.HEAVYWEIGHT), braid)
                .loop(Fabric.CHAIN, necklace)
                .panel(Fabric.LEATHER, coat)
                .capsule(skeleton.joint("pelvis"), skeleton.joint("spine_03"), 0.14f)
                .capsule(skeleton.joint("thigh_l"), skeleton.joint("calf_l"), 0.09f)
                .build();
        var player = new ClothPlayer(cloth);

        joints.update(pose);
        player.setDetail(metresFromCamera < 8 ? Detail.SIMULATED : Detail.BAKED);
        player.update(joints, toWorld, inHitstop ? 0 : seconds);

        Vector3f drop = joints.position(braid[5], new Vector3f()).sub(joints.position(braid[0], new Vector3f()));
        assertThat(toWorld.transformDirection(drop).normalize().y).isLessThan(-0.9f);
    }

    @Test
    void thePagesSamplesAreThese() throws IOException {
        Path root = Path.of(System.getProperty("kumite.root"));
        String source =
                Files.readString(root.resolve("visual/anim/src/test/java/dev/kumite/anim/cloth/ClothPageTest.java"));
        String page = Files.readString(root.resolve("docs/cloth-solver.md"));

        assertThat(Pattern.compile("(?s)```java\n(.*?)```").matcher(page).results())
                .hasSize(2)
                .allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample.group(1)));
    }
}
