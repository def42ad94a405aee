package dev.kumite.anim.cloth;

import static dev.kumite.anim.cloth.Fabric.SILK;
import static dev.kumite.anim.cloth.Mannequin.BRAID;
import static dev.kumite.anim.cloth.Mannequin.COAT;
import static dev.kumite.anim.cloth.Mannequin.SCARF;
import static dev.kumite.anim.cloth.Mannequin.SKELETON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.core.problem.ProblemException;
import java.util.function.Consumer;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ClothTest {
    @Test
    void everyFabricOnAHeavyweightHasADampingOverSevenTenths() {
        assertThat(SILK.withDamping(0).forBody(BodyType.HEAVYWEIGHT).damping()).isGreaterThan(0.7f);
        assertThat(Fabric.presets().values()).hasSize(6).allSatisfy(fabric -> {
            assertThat(fabric.forBody(BodyType.HEAVYWEIGHT).damping()).isGreaterThan(0.7f);
            assertThat(fabric.forBody(BodyType.WELTERWEIGHT)).isEqualTo(fabric);
        });
    }

    @Test
    void oneFabricCanBeMadeFromAnother() {
        assertThat(SILK.withDamping(0.6f)
                        .withStiffness(0.7f)
                        .withBending(0.5f)
                        .withInertia(0.6f)
                        .withDrag(0.5f)
                        .withSwingDegrees(35))
                .isEqualTo(Fabric.HAIR)
                .hasSameHashCodeAs(Fabric.HAIR)
                .isNotEqualTo(SILK);
    }

    @Test
    void mistakesAreNamed() {
        refused("damping is from 0 to 1, not NaN", cloth -> SILK.withDamping(Float.NaN));
        refused("weight is from 0 to 1", cloth -> SILK.forWeight(2));
        refused("at least 2 joints", cloth -> cloth.strand(SILK, 3));
        refused("at least 3 joints", cloth -> cloth.loop(SILK, 3, 4));
        refused("at least 3 strands", cloth -> cloth.tube(SILK, SCARF, BRAID));
        refused("5 and 6 joints", cloth -> cloth.panel(SILK, COAT[0], BRAID));
        refused("no joint number -1", cloth -> cloth.strand(SILK, 3, Skeleton.NONE));
        refused("hangs twice", cloth -> cloth.strand(SILK, BRAID).strand(SILK, BRAID));
        refused("radius is from 0 to 10 metres", cloth -> cloth.capsule(1, 2, -1));
        refused("not a number", cloth -> cloth.capsule(1, new Vector3f(Float.NaN), 2, new Vector3f(), 1));
        refused("units come before", cloth -> cloth.strand(SILK, BRAID).unitsPerMetre(100));
    }

    @Test
    void aPieceThatIsRefusedAddsNothing() {
        Cloth.Builder cloth = Cloth.builder(SKELETON);

        assertThatThrownBy(() -> cloth.panel(SILK, BRAID, BRAID)).isInstanceOf(ProblemException.class);
        assertThat(cloth.strand(SILK, BRAID).build().jointCount()).isEqualTo(BRAID.length);
    }

    @Test
    void aTubeIsSewnAllRound() {
        assertThat(gapAtTheHem(Cloth.builder(SKELETON).tube(SILK, COAT))).isLessThan(1.1f);
        assertThat(gapAtTheHem(Cloth.builder(SKELETON).panel(SILK, COAT))).isGreaterThan(1.1f);
    }

    @Test
    void aSkeletonInCentimetresSwingsAsOneInMetres() {
        assertThat(tipOfATail(100).distance(tipOfATail(1))).isLessThan(0.001f);
        assertThat(tipOfATail(1).y).isLessThan(0.9f);
    }

    /** Returns how much further apart the coat's two front corners are forced by a ball between them. */
    private static float gapAtTheHem(Cloth.Builder cloth) {
        int foot = SKELETON.joint("foot_l");
        var below = new Vector3f(0, -0.5f, 0.07f);
        var mannequin =
                new Mannequin(cloth.capsule(foot, below, foot, below, 0.36f).build(), Detail.SIMULATED);
        Vector3f ankle = mannequin.pose.translation(foot, new Vector3f());
        for (int frame = 0; frame < 100; frame++) {
            mannequin.pose.setTranslation(foot, ankle.add(0, 0.01f, 0));
            mannequin.show(1 / 60f);
        }
        mannequin.stand(1);
        float gap = mannequin.at(COAT[0][4]).distance(mannequin.at(COAT[6][4]));
        mannequin.joints.update(mannequin.pose);
        return gap / mannequin.at(COAT[0][4]).distance(mannequin.at(COAT[6][4]));
    }

    /** Returns, in metres, where the tip of a tail that is modelled level has got to early in a walk. */
    private static Vector3f tipOfATail(float units) {
        Skeleton.Builder bones = Skeleton.builder();
        bones.add("root", Skeleton.NONE, new Vector3f(0, units, 0));
        bones.add("middle", 0, new Vector3f(0, 0, -0.2f * units));
        int tip = bones.add("tip", 1, new Vector3f(0, 0, -0.2f * units));
        Skeleton skeleton = bones.build();
        var player = new ClothPlayer(Cloth.builder(skeleton)
                .unitsPerMetre(units)
                .strand(SILK, 0, 1, tip)
                .build());
        var joints = new ModelPose(skeleton);
        for (int frame = 0; frame < 20; frame++) {
            player.update(
                    joints.update(skeleton.newPose()),
                    new Matrix4x3f().translate(frame * 0.03f * units, 0, 0),
                    1 / 60f);
        }
        return joints.position(tip, new Vector3f()).div(units);
    }

    private static void refused(String because, Consumer<Cloth.Builder> mistake) {
        assertThatThrownBy(() -> mistake.accept(Cloth.builder(SKELETON)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(because);
    }
}
