package dev.kumite.lab.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Fixed;
import dev.kumite.core.State;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Stance;
import dev.kumite.lab.train.TrialProgress.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrialTest {
    private static final String COMBO = "6 5 6 5*12 5LP 5*5 5MP 5*11 2 3 6LP";
    private static final Trial TRIAL = Trial.of(COMBO).withDistanceCm(10);

    private final Session session = new Session();
    private final Training training = session.training;
    private final TrialProgress progress = training.progress();

    @Test
    void itsStepsAreTheMovesOfItsTrace() {
        Lesson lesson = training.study(TRIAL);

        assertThat(lesson.steps())
                .containsExactly(
                        new Lesson.Entered("dash", "66", ""),
                        new Lesson.Entered("jab", "5LP", "jab"),
                        new Lesson.Entered("strong", "5MP", "strong"),
                        new Lesson.Entered("fireball", "236P", "ball"));
        assertThat(lesson.damage()).isEqualTo(300 + 450 + 480);
    }

    @ParameterizedTest
    @CsvSource({"0, false, 0", "35, false, 1000", "7, true, 9999"})
    void itStartsWhereAMatchBuiltWithItsSettingsWould(int distance, boolean corner, int meter) {
        session.options.setSwapped(true);
        training.attempt(
                Trial.of("5LP").withDistanceCm(distance).withCorner(corner).withMeter(meter));
        MatchBuilder builder =
                Session.builder(Session.PUPIL).distance(Fixed.of(distance)).meter(meter);

        assertThat(training.match()
                        .state()
                        .diff((corner ? builder.corner() : builder).build().state()))
                .isEmpty();
    }

    @Test
    void theDemonstrationClearsItWhateverThePlayerAndTheDummyAreSetToDo() {
        session.options.setGuard(Guard.ALL);
        session.options.setStance(Stance.JUMP);
        training.attempt(TRIAL);
        training.demonstrate();

        session.play("7HK*70");

        assertThat(progress.result()).isEqualTo(Result.CLEARED);
        assertThat(progress.isDemonstrating()).isTrue();
        assertThat(training.damage().combo()).isEqualTo(training.lesson().damage());
        session.play("5*100");
        assertThat(progress.isDemonstrating()).isFalse();
    }

    @Test
    void theDemonstrationIsNotCoached() {
        training.attempt(Trial.of("2*2 6LP"));
        training.demonstrate();

        assertThat(session.play("5*30").training.miss()).isNull();
    }

    @Test
    void thePlayerTicksOffEachStepWithTimingOfTheirOwn() {
        training.attempt(TRIAL);

        assertThat(session.play("5*50 5LP 5*7").training.progress().done()).isEqualTo(2);
        assertThat(session.play("5MP 5*10").training.progress().done()).isEqualTo(3);
        session.play("2 3 6LP 5*25");

        assertThat(progress.result()).isEqualTo(Result.CLEARED);
        assertThat(progress.isDemonstrating()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"5LP 5*5 5MP 5*40 2 3 6LP 5*20", "5LP 5*5 2 3 6LP 5*60", "5MP 5*8 2 3 6LP 5*60"})
    void aDroppedComboOrAnotherOneDoesNotClearItAndItIsSetUpAgain(String attempt) {
        training.attempt(TRIAL);

        session.play(attempt);
        assertThat(progress.result()).isEqualTo(Result.DROPPED);

        session.play("5*100");
        assertThat(List.of(progress.result(), progress.done())).containsExactly(Result.OPEN, 0);
        assertThat(session.dummy().health()).isEqualTo(10_000);
    }

    @Test
    void anUnblockableThatComesLateIsANewCombo() {
        training.attempt(Trial.of("5LP 5*18 6HK"));
        assertThat(training.lesson().steps()).hasSize(2);
        for (int wait = 18; wait < 30; wait++) {
            training.reset();
            session.play("5LP 5*" + wait + " 6HK 5*8");

            assertThat(progress.result()).isEqualTo(training.damage().hits() == 2 ? Result.CLEARED : Result.DROPPED);
        }
        assertThat(progress.result()).isEqualTo(Result.DROPPED);
    }

    @Test
    void theSecondHitOfOneMoveIsNotThatMoveAgain() {
        training.attempt(Trial.of("5HK 5*44 5HK").withCorner(true));
        assertThat(training.lesson().steps()).extracting(Lesson.Step::move).containsExactly("double", "double");

        session.play("5HK 5*40");

        assertThat(training.damage().hits()).isEqualTo(2);
        assertThat(progress.done()).isEqualTo(1);
    }

    @Test
    void aTrialThatCannotBePlayedIsRefusedAndChangesNothing() {
        session.play("5LP 5*5");
        State before = training.match().state().copy();

        assertThatThrownBy(() -> training.attempt(Trial.of("5LP").withDistanceCm(400)))
                .hasMessageContaining("lands no hit");
        assertThatThrownBy(() -> training.attempt(Trial.of("5XP"))).hasMessageContaining("unknown button");
        assertThatThrownBy(() -> training.attempt(Trial.of("5LP").withDistanceCm(Integer.MAX_VALUE)))
                .hasMessageContaining("do not fit");

        assertThat(training.match().state().diff(before)).isEmpty();
        assertThat(training.lesson()).isNull();
    }
}
