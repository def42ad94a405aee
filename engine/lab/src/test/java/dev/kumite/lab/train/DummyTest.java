package dev.kumite.lab.train;

import static dev.kumite.lab.train.Training.DUMMY;
import static dev.kumite.lab.train.Training.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.Fixed;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.lab.internal.Stun;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import dev.kumite.lab.train.TrainingOptions.Place;
import dev.kumite.lab.train.TrainingOptions.Playback;
import dev.kumite.lab.train.TrainingOptions.Stance;
import dev.kumite.lab.train.TrainingOptions.ThrowBreak;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DummyTest {
    private final Session session = new Session();
    private final Training training = session.training;
    private final TrainingOptions options = session.options;

    @Test
    void itStandsOrCrouchesAndNeverBacksAwayFromAWhiff() {
        var far = new Session(
                Session.builder(Session.PUPIL).distance(Fixed.of(300)).build());
        int x = far.dummy().x();
        far.options.setGuard(Guard.ALL);

        assertThat(far.play("5LP 5*30").dummy().status()).isEqualTo(Status.STAND);
        far.options.setStance(Stance.CROUCH);
        assertThat(far.play("5LP 5*30").dummy().status()).isEqualTo(Status.CROUCH);
        assertThat(far.dummy().x()).isEqualTo(x);
    }

    @ParameterizedTest
    @CsvSource({"STAND, false", "STAND, true", "CROUCH, false", "CROUCH, true"})
    void guardingAllStopsEveryHeightButNotWhatNobodyCouldBlock(Stance stance, boolean swapped) {
        options.setGuard(Guard.ALL);
        options.setStance(stance);
        options.setPlace(Place.RIGHT_CORNER);
        options.setSwapped(swapped);
        for (String attack : List.of("5LP", "2LK", "6MK", "2 3 6LP", "6HK")) {
            training.reset();
            session.play((swapped ? attack.replace('6', '4').replace('3', '1') : attack) + " 5*60");
        }

        assertThat(session.names(FightEvents.BLOCK, PLAYER)).containsExactly("jab", "low", "overhead", "ball");
        assertThat(session.names(FightEvents.HIT, PLAYER)).containsExactly("unblockable");
    }

    @Test
    void guardingAfterTheFirstHitTellsATrueComboFromAFalseOne() {
        options.setGuard(Guard.AFTER_FIRST_HIT);

        session.play("5LP 5*18 5LP 5*100");
        assertThat(session.raised(FightEvents.HIT, PLAYER)).hasSize(2);

        session.play("5LP 5*30 5LP 5*100");
        assertThat(session.raised(FightEvents.HIT, PLAYER)).hasSize(3);
        assertThat(session.raised(FightEvents.BLOCK, PLAYER)).hasSize(1);
    }

    @Test
    void aRandomGuardBlocksAboutHalfAndKeepsBlockingAString() {
        options.setGuard(Guard.RANDOM);
        var outcomes = new ArrayList<Integer>();
        for (int i = 0; i < 100; i++) {
            training.reset();
            session.events.clear();
            outcomes.add(
                    session.play("5HK 5*50").raised(FightEvents.BLOCK, PLAYER).size());
        }

        assertThat(outcomes).containsOnly(0, 2);
        assertThat(outcomes.stream().filter(blocks -> blocks == 2).count()).isBetween(35L, 65L);
    }

    @ParameterizedTest
    @CsvSource({"NEVER, 0, 0", "ALWAYS, 40, 40", "RANDOM, 10, 30"})
    void itBreaksThrowsAsAsked(ThrowBreak choice, int least, int most) {
        options.setThrowBreak(choice);
        for (int i = 0; i < 40; i++) {
            training.reset();
            session.play("5LP+LK 5*60");
        }

        assertThat(session.raised(FightEvents.THROW_BREAK, DUMMY)).hasSizeBetween(least, most);
        assertThat(session.raised(FightEvents.MOVE, DUMMY)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "WAKE_UP, 2HK, uppercut", "WAKE_UP, 2HK, super", "WAKE_UP, 2HK, flash", "WAKE_UP, 5HP, jab",
        "AFTER_BLOCK, 5LP, uppercut", "AFTER_BLOCK, 5HK, super", "AFTER_BLOCK, 2LK, flash", "AFTER_BLOCK, 5LP, throw",
        "AFTER_HIT, 5LP, uppercut", "AFTER_HIT, 5HK, jab", "AFTER_HIT, 5LP, dash"
    })
    void aReversalComesOutOnceOnTheFirstFreeTick(Occasion occasion, String attack, String move) {
        for (boolean swapped : List.of(false, true)) {
            options.setSwapped(swapped);
            options.setGuard(occasion == Occasion.AFTER_BLOCK ? Guard.ALL : Guard.NONE);
            options.setReversal(occasion, move);
            training.reset();
            session.events.clear();
            session.play("5*60 " + attack + " 5*6");
            for (int i = 0; i < 300 && Stun.holds(session.dummy()); i++) {
                session.play("5");
            }

            assertThat(session.dummy().move()).hasToString(move);
            assertThat(session.dummy().moveTick()).isEqualTo(1);
            assertThat(session.play("5*200").names(FightEvents.MOVE, DUMMY)).containsExactly(move);
        }
    }

    @Test
    void aReversalIsOnlyForItsOwnOccasion() {
        options.setReversal(Occasion.AFTER_BLOCK, "uppercut");
        options.setReversal(Occasion.WAKE_UP, "a move of another fighter");

        session.play("5LP 5*60 2HK 5*200");

        assertThat(session.raised(FightEvents.MOVE, DUMMY)).isEmpty();
    }

    @Test
    void aReversalIsNotTakenBackWhenItLoses() {
        options.setGuard(Guard.ALL);
        options.setReversal(Occasion.AFTER_BLOCK, "strong");

        session.play("5LP 5*18 5LP 5*10");

        assertThat(session.raised(FightEvents.HIT, PLAYER))
                .singleElement()
                .matches(hit -> (hit.flags() & FightEvents.COUNTER) != 0);
    }

    @Test
    void aRecordingStartsWithTheFirstInputAndPlaysFromEitherSide() {
        training.recordings().start(2);
        session.play("5*30 2 1 4LP 5*60");
        training.recordings().stop();
        assertThat(options.recording(2)).isEqualTo("2 3 6LP 5*60");
        assertThat(session.names(FightEvents.MOVE, PLAYER)).isEmpty();

        options.setPlayback(Playback.IN_TURN);
        for (boolean swapped : List.of(false, true)) {
            options.setSwapped(swapped);
            training.reset();
            session.play("5*40");
            assertThat(training.playing()).isEqualTo(2);
        }
        assertThat(session.names(FightEvents.MOVE, DUMMY)).containsExactly("fireball", "fireball", "fireball");
    }

    @Test
    void aRecordingStopsByItselfAndAnEmptyOneErasesNothing() {
        training.recordings().start(0);
        session.play("2*700");
        training.recordings().start(0);
        session.play("5*10");
        training.recordings().stop();

        assertThat(options.recording(0)).isEqualTo("2*" + Recordings.MAX_TICKS);
    }

    @Test
    void recordingsPlayInTurnOrAtRandomAndOneOfOtherButtonsIsPassedOver() {
        var far = new Session(
                Session.builder(Session.PUPIL).distance(Fixed.of(300)).build());
        far.options.setRecording(0, "5LP");
        far.options.setRecording(1, "5Grapple");
        far.options.setRecording(3, "5MP");

        far.options.setPlayback(Playback.IN_TURN);
        assertThat(far.play("5*200").names(FightEvents.MOVE, DUMMY)).startsWith("jab", "strong", "jab", "strong");

        far.events.clear();
        far.options.setPlayback(Playback.AT_RANDOM);
        assertThat(far.play("5*2000").names(FightEvents.MOVE, DUMMY))
                .containsSequence("jab", "jab")
                .containsSequence("strong", "strong");
    }

    static List<String> modes() {
        return Library.bundled().rulesets();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void inEveryBundledModeItBlocksAndJumpsFromEveryPlace(String mode) {
        Library library = Library.bundled();
        Rules rules = library.rules(mode);
        var one = new Session(Session.builder(library.fighter("asha", rules), library.stageFor(rules))
                .distance(0)
                .build());
        one.options.setGuard(Guard.ALL);
        for (Place place : Place.values()) {
            for (boolean swapped : List.of(false, true)) {
                one.options.setPlace(place);
                one.options.setSwapped(swapped);
                one.training.reset();
                one.play("5*3");
                assertThat(one.player().facingRight()).isEqualTo((place == Place.LEFT_CORNER) == swapped);
                one.play("5MP 5*20");
            }
        }
        assertThat(one.raised(FightEvents.BLOCK, PLAYER)).hasSize(6);

        one.options.setStance(Stance.JUMP);
        boolean jumped = false;
        for (int i = 0; i < 60; i++) {
            jumped |= !one.play("5").dummy().isGrounded();
        }
        assertThat(jumped).isTrue();
    }
}
