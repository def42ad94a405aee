package dev.kumite.anim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.Skeleton;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MeshTest {
    private static final float[] CORNERS = {0, 0, 0, 1, 0, 0, 0, 1, 0};

    private final Skeleton arm = Poses.arm();

    @Test
    void aMeshWithNoNormalsFacesTheWayThatItWinds() {
        Mesh mesh = Mesh.builder("flag", Skin.rigid(2), CORNERS, new int[] {0, 1, 2})
                .build();

        assertThat(mesh.get(Mesh.Attribute.NORMAL).get(2)).isEqualTo(1);
        assertThat(mesh.get(Mesh.Attribute.WEIGHTS).get(Mesh.INFLUENCES)).isEqualTo(1);
    }

    @Test
    void aSkinCarriesAVertexWithItsJoint() {
        ModelPose bent = new ModelPose(arm).update(Poses.turned(arm, 1, 90));

        Vector3f moved =
                Skin.atRest(arm).transform(1, bent, new Matrix4x3f()).transformPosition(new Vector3f(1.5f, 0, 0));

        assertThat(moved.distance(1, 0.5f, 0)).isLessThan(1e-5f);
    }

    @Test
    void indicesThatPointNowhereAreRefused() {
        float[] joints = new float[3 * Mesh.INFLUENCES];
        joints[5] = 1;

        assertThatThrownBy(Mesh.builder("flag", Skin.rigid(2), CORNERS, new int[] {0, 1, 3})::build)
                .hasMessage("the mesh \"flag\" has a triangle that is not of three of its vertices");
        assertThatThrownBy(Mesh.builder("flag", Skin.rigid(2), CORNERS, new int[0])
                        .with(Mesh.Attribute.JOINTS, joints)::build)
                .hasMessageEndingWith("a joint that its skin lacks");
    }
}
