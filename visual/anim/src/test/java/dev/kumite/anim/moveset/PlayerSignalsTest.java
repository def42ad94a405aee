package dev.kumite.anim.moveset;

import static dev.kumite.anim.moveset.Sets.IDLE;
import static dev.kumite.anim.moveset.Sets.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.graph.Log;
import dev.kumite.anim.graph.Motion;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.StateMachine;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each clip lasts 1 s, and carries the hips as many metres along z as its name says. */
class PlayerSignalsTest {
    private static final Row WALK = row("walk", 1, Role.LOOP)
            .speed(1)
            .rates(0.5, 2)
            .event("round", 1)
            .event("right", 0.6)
            .event("left", 0)
            .build();
    private static final Row RUN =
            row("run", 4, Role.LOOP).speed(4).event("pant", 0.6).build();
    private static final Row HOP =
            row("hop", 2, Role.STEP).event("up", 0).event("down", 1).build();

    private final Parameters parameters = Walker.DESCRIPTOR.newParameters();
    private final Log log = new Log();

    private static MoveSetPlayer.Builder playerOf(MoveSet.Builder set) {
        BakedMoveSet baked =
                set.build().bake(Sets.BODY, row -> Sets.slide(List.of(0), 0, 1, 0, 0, 1, Float.parseFloat(row.clip())));
        return MoveSetPlayer.builder(baked, Walker.BIPED);
    }

    private void play(Motion motion, float speed, float seconds, int steps) {
        parameters.set(0, speed);
        IntStream.range(0, steps).forEach(step -> motion.advance(seconds / steps, parameters, log));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 7, 160})
    void asAStateItRaisesEachEventOnceALoopAndTravelsWhateverTheStep(int steps) {
        StateMachine machine = StateMachine.builder(Walker.DESCRIPTOR)
                .state("afoot", playerOf(Sets.of(IDLE, WALK)).rootMotion().build())
                .build();

        play(machine, 2, 1.25f, steps);

        assertThat(log.lines)
                .containsExactly("enter afoot", "left", "right", "round", "left", "right", "round", "left");
        assertThat(log.z).isCloseTo(2.5f, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"true, 2, 0", "false, 0, 2"})
    void travelIsInTheSignalsOrInThePoseButNotBoth(boolean rootMotion, float signalled, float posed) {
        MoveSetPlayer.Builder builder = playerOf(Sets.of(HOP));
        MoveSetPlayer player = (rootMotion ? builder.rootMotion() : builder).build();
        Pose pose = Sets.BODY.newPose();

        play(player, 0, 3, 4);
        player.sample(pose);

        assertThat(log.lines).containsExactly("up", "down");
        assertThat(log.z).isEqualTo(signalled);
        Poses.assertAt(pose, 0, 0, 1, posed);
    }

    @ParameterizedTest
    @CsvSource({"hips, 0.5", "spine_01, 0"})
    void aRowThatFadesOutMovesByItsShareOfTheHipsAndRaisesNoEvents(String leading, float newShare) {
        Rule fade = Rule.of(List.of(), List.of(), Transition.DEFAULT.withSeconds(0.5))
                .withMask(List.of(leading));
        MoveSetPlayer player =
                playerOf(Sets.of(WALK, RUN).rule(fade)).rootMotion().build();

        play(player, 1, 0.5f, 1);
        play(player, 4, 0.25f, 1);

        assertThat(log.lines).containsExactly("left", "pant");
        assertThat(log.z).isCloseTo(0.5f + 0.25f * (4 * newShare + (1 - newShare)), within(1e-4f));
    }

    @ParameterizedTest
    @CsvSource({"0.65, 0.55", "0.55, 0.65", "1.05, 0.95", "0.95, 0.05", "0.6005, 0.5995"})
    void correctingAPuppetAcrossAnEventNeitherRepeatsNorSkipsIt(float played, double forced) {
        MoveSetPlayer player = playerOf(Sets.of(WALK)).build();

        play(player, 1, played, 1);
        player.force(WALK.key(), forced);
        play(player, 1, (float) (forced < 0.3 ? 0.3 - forced : 1.3 - forced), 40);

        assertThat(log.lines).containsExactly("left", "right", "round", "left");
    }

    @Test
    void aRowThatIsForcedBackToItsStartRaisesItsEventsAgain() {
        MoveSetPlayer player = playerOf(Sets.of(HOP)).build();

        play(player, 0, 2, 2);
        player.force(HOP.key(), 0);
        play(player, 0, 0.5f, 2);

        assertThat(log.lines).containsExactly("up", "down", "up");
    }
}
