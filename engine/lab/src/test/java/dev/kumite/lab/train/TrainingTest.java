package dev.kumite.lab.train;

import static dev.kumite.lab.train.Training.DUMMY;
import static dev.kumite.lab.train.Training.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.Status;
import dev.kumite.input.Trace;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import dev.kumite.lab.train.TrainingOptions.Place;
import dev.kumite.lab.train.TrainingOptions.Playback;
import dev.kumite.lab.train.TrainingOptions.ThrowBreak;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
    private final Session session = new Session();
    private final Training training = session.training;
    private final TrainingOptions options = session.options;

    private void makeTheDummyBusy() {
        options.setGuard(Guard.RANDOM);
        options.setThrowBreak(ThrowBreak.RANDOM);
        options.setPlayback(Playback.AT_RANDOM);
        options.setRecording(0, "6*20 5LP 5*9");
        options.setRecording(1, "2 3 6LP");
        options.setReversal(Occasion.WAKE_UP, "flash");
        options.setReversal(Occasion.AFTER_BLOCK, "uppercut");
    }

    private static Trace attacks(long seed, int count) {
        List<String> choices =
                List.of("5LP 5*9", "2LK 5*9", "2HK 5*20", "5LP+LK 5*30", "5 2 3 6LP 5*45", "6*25 5*30", "5HK 5*30");
        return Trace.parse(
                String.join(
                        " ",
                        new Random(seed)
                                .ints(count, 0, choices.size())
                                .mapToObj(choices::get)
                                .toList()),
                Session.RULES.buttons());
    }

    /** Returns all that the screen would show. */
    private List<Object> view() {
        return List.of(
                training.match().state().checksum(),
                session.row(PLAYER),
                session.row(DUMMY),
                training.advantage().ticks(),
                training.damage().combo(),
                training.log().ticks(0),
                training.playing(),
                String.valueOf(training.miss()));
    }

    @Test
    void theMatchIsAnOrdinaryOneThatTheTwoInputsAloneWouldPlay() {
        makeTheDummyBusy();
        options.setRefillsHealth(false);
        options.setRefillsMeter(false);
        training.reset();
        Match plain = Session.builder(Session.PUPIL).distance(0).build();
        Trace trace = attacks(1, 25);
        for (int tick = 0; tick < trace.length(); tick++) {
            training.tick(trace.held(tick, true));
            plain.step(new long[] {training.input(PLAYER), training.input(DUMMY)}, new Events());
        }

        assertThat(session.player().health()).isLessThan(10_000);
        assertThat(training.match().state().diff(plain.state())).isEmpty();
    }

    @Test
    void rewindingRetracesEveryTickAndPlayingOnRepeatsThem() {
        makeTheDummyBusy();
        session.play("2*2 6LP 5*40");
        Trace trace = attacks(2, 40);
        var views = new ArrayList<List<Object>>();
        for (int tick = 0; tick < trace.length(); tick++) {
            views.add(view());
            training.tick(trace.held(tick, true));
        }
        List<Object> end = view();

        int tick = trace.length();
        while (training.rewind()) {
            assertThat(view()).isEqualTo(views.get(--tick));
        }
        assertThat(trace.length() - tick).isEqualTo(Training.REWIND_TICKS);
        while (tick < trace.length()) {
            training.tick(trace.held(tick++, true));
        }
        assertThat(view()).isEqualTo(end);
    }

    @Test
    void aSlotBringsBackTheMeterAndTheDummysPlans() {
        options.setReversal(Occasion.AFTER_HIT, "super");
        session.play("5LP 5*23");
        training.save(3);
        List<Object> saved = view();
        session.play("5*60");
        List<Object> later = view();
        training.reset();

        assertThat(training.load(0)).isFalse();
        assertThat(training.load(3)).isTrue();
        assertThat(view()).isEqualTo(saved);
        session.play("5*60");
        assertThat(view()).isEqualTo(later);
        assertThat(session.names(FightEvents.MOVE, DUMMY)).containsExactly("super", "super");
    }

    @Test
    void aLoadedSlotDoesNotRepeatTheDummysLuck() {
        options.setGuard(Guard.RANDOM);
        training.save(0);
        for (int i = 0; i < 20; i++) {
            training.load(0);
            session.play("5LP 5*10");
        }

        assertThat(session.raised(FightEvents.BLOCK, PLAYER)).hasSizeBetween(3, 17);
    }

    @ParameterizedTest
    @CsvSource({"RIGHT_CORNER, false, 1", "LEFT_CORNER, false, -1", "RIGHT_CORNER, true, 1", "LEFT_CORNER, true, -1"})
    void aResetPutsOneBackToTheWall(Place place, boolean swapped, int side) {
        options.setPlace(place);
        options.setSwapped(swapped);
        session.play("2 3 6LP 5*12");
        training.reset();
        session.play("5");

        assertThat((swapped ? session.player() : session.dummy()).x())
                .isEqualTo(side * (training.match().stage().width() / 2 - Stage.WALL_MARGIN));
        assertThat(session.player().facingRight())
                .isEqualTo(session.player().x() < session.dummy().x());
        assertThat(session.player().entities()).noneMatch(entity -> entity.onStage());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void healthAndMeterComeBackAfterAComboAndNotInIt(boolean refills) {
        options.setRefillsHealth(refills);
        options.setRefillsMeter(refills);
        int meter = session.player().meters().indexOf(Rules.SUPER);
        int full = session.player().meters().max(meter);

        session.play("2 3 6 2 3 6LP 5*52");
        assertThat(session.player().move()).isNull();
        assertThat(session.dummy().health()).isEqualTo(9700);
        assertThat(session.player().meters().value(meter)).isLessThan(full);

        session.play("5*80");
        assertThat(session.dummy().health() == 10_000).isEqualTo(refills);
        assertThat(session.player().meters().value(meter) == full).isEqualTo(refills);
    }

    @Test
    void aKnockOutEndsInAReset() {
        session.play("4HP 5*20");
        assertThat(session.dummy().status()).isEqualTo(Status.KO);
        assertThat(training.advantage().isKnown()).isFalse();

        session.play("5*60");

        assertThat(session.dummy().health()).isEqualTo(10_000);
        assertThat(training.match().rounds().wins(0)).isZero();
    }

    @Test
    void newDefinitionsTakeOverThePresentThePastAndTheSlots() {
        session.play("6*10 5LP 5*60");
        training.save(0);
        int savedX = session.player().x();
        session.play("4*30");
        int x = session.player().x();
        Fighter slower = Session.fighter(Session.PUPIL_TEXT.replace("startup: 4", "startup: 9"));
        Match next = Session.builder(slower).distance(0).build();

        training.replace(next, (from, to) -> to.state().copyFrom(from.state()));

        assertThat(training.match()).isSameAs(next);
        assertThat(session.player().x()).isEqualTo(x).isNotEqualTo(savedX);
        assertThat(training.meter().startup(PLAYER)).isEqualTo(4);
        for (int i = 0; i < 30; i++) {
            training.rewind();
        }
        assertThat(session.player().x()).isEqualTo(savedX);
        session.play("4*9");
        training.load(0);
        assertThat(session.player().x()).isEqualTo(savedX);
        assertThat(session.play("5LP 5*20").training.meter().startup(PLAYER)).isEqualTo(9);
    }

    @Test
    void aReplacementThatFailsChangesNothing() {
        session.play("5LP 5*9");
        List<Object> before = view();
        Match old = training.match();

        assertThatThrownBy(() -> training.replace(Session.builder(Session.PUPIL).build(), (from, to) -> {
                    throw new ProblemException("no");
                }))
                .hasMessage("no");

        assertThat(training.match()).isSameAs(old);
        assertThat(view()).isEqualTo(before);
    }

    @Test
    void tickingAndRewindingAllocateNothing() {
        options.setGuard(Guard.RANDOM);
        options.setThrowBreak(ThrowBreak.RANDOM);
        options.setPlayback(Playback.AT_RANDOM);
        options.setRecording(0, "6*20 5*9");
        options.setReversal(Occasion.WAKE_UP, "dash");
        Trace trace = Trace.parse(
                "6*30 5*30 5LP 5*4 2 3 6LP 5*90 6*30 5LP+LK 5*150 6*60 2HK 5*150 ".repeat(4), Session.RULES.buttons());
        session.play(trace);
        training.reset();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocating = 0;

        for (int tick = 0; tick < trace.length(); tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            training.tick(trace.held(tick, true));
            if (tick % 200 == 0) {
                training.rewind();
            }
            allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(training.damage().best()).isPositive();
        assertThat(allocating).isZero();
    }
}
