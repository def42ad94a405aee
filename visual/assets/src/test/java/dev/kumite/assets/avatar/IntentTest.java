package dev.kumite.assets.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.view.avatar.Avatar;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What a player and an AI ask of an avatar that moves by motion matching. */
class IntentTest {
    /** Returns where a hand is after a walk in which something has been asked for half a second. */
    private static Vector3f handAfter(Consumer<Avatar> asking) {
        var walker = new Walker("matching", BodyType.BASE).go(Avatar.WALK_SPEED, 0, 1);
        for (int frame = 0; frame < 30; frame++) {
            asking.accept(walker.avatar);
            walker.go(Avatar.WALK_SPEED, 0, Walker.FRAME);
        }
        return walker.find(Bone.HAND_L);
    }

    private static Vector3f handAfter(float players, float ais, float share) {
        return handAfter(avatar -> {
            avatar.intend(0, players);
            avatar.guide(0, ais, share);
        });
    }

    @Test
    void thePoseAnswersToTheBlendOfBoth() {
        Vector3f running = handAfter(avatar -> avatar.intend(0, 4));

        assertThat(running.distance(handAfter(avatar -> {}))).isGreaterThan(0.1f);
        assertThat(running.distance(handAfter(1, 4, 0))).isGreaterThan(0.1f);
        assertThat(running.distance(handAfter(1, 4, 1))).isCloseTo(0, within(1e-4f));
        assertThat(running.distance(handAfter(2, 6, 0.5f))).isCloseTo(0, within(1e-4f));
    }

    @Test
    void feetStayPlantedThroughSuddenChangesOfMind() {
        var walker = new Walker("matching", BodyType.BASE);
        for (float speed : new float[] {3.6f, 0, 1.4f, 6, 0.9f, 0}) {
            for (int frame = 0; frame < 90; frame++) {
                walker.avatar.intend(0, speed);
                walker.go(speed, 0, Walker.FRAME);
            }
        }

        assertThat(walker.slideSpeed()).isLessThan(0.005);
        assertThat(walker.landings).isGreaterThan(12);
    }

    @Test
    void elbowsStayInWhileRunning() {
        for (String style : AvatarFiles.BUNDLED) {
            var walker = new Walker(style, BodyType.BASE).go(Avatar.RUN_SPEED, 0, 2);
            float widest = 0;
            for (int frame = 0; frame < 60; frame++) {
                walker.go(Avatar.RUN_SPEED, 0, Walker.FRAME);
                widest = Math.max(
                        widest, Math.abs(walker.find(Bone.LOWERARM_L).x) - Math.abs(walker.find(Bone.UPPERARM_L).x));
            }
            assertThat(widest).as("metres outside the shoulder, by %s", style).isLessThan(0.07f);
        }
    }
}
