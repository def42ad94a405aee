package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class TwoBoneTest {
    @Test
    void bonesKeepTheirLengthAndBendTheWayAsked() {
        var root = new Vector3f(0, 80, 0);
        var end = new Vector3f(10, 20, 5);
        var joint = new Vector3f(1, 0, 0);

        TwoBone.solve(root, end, 90, joint);

        assertThat(joint.distance(root)).isCloseTo(45, within(0.01f));
        assertThat(joint.distance(end)).isCloseTo(45, within(0.01f));
        assertThat(joint.x).isGreaterThan(30);
    }

    @Test
    void aLimbOutOfReachIsStraight() {
        var joint = new Vector3f(0, -1, 0);

        TwoBone.solve(new Vector3f(), new Vector3f(100, 0, 0), 60, joint);

        assertThat(joint).isEqualTo(new Vector3f(50, 0, 0));
    }
}
