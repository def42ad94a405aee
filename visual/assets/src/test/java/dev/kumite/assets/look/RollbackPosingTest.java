package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.view.MatchView;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pose follows from the match, and never the other way. */
class RollbackPosingTest {
    /** The longest fade, and the tick that it starts from. */
    private static final int SETTLING_TICKS = 6;

    private static final int ROLLBACK_TICKS = 7;

    /** Longer than any stun, with its hitstop. */
    private static final int LEAD_IN_TICKS = 80;

    private final SplittableRandom random = new SplittableRandom(7);
    private final Events events = new Events();

    private static Studio studio(String mode, String first, String second) {
        Rules rules = LIBRARY.rules(mode);
        return new Studio(LIBRARY.fighter(first, rules), LIBRARY.fighter(second, rules));
    }

    private static Match twinOf(Studio studio) {
        return Studio.duel(studio.body.fighter(), studio.match.bodies().get(1).fighter());
    }

    @ParameterizedTest
    @CsvSource({"versus, asha, oso", "ring, ren, bram"})
    void hashesAreTheSameWithAnimationOnAndOff(String mode, String first, String second) {
        Studio studio = studio(mode, first, second);
        Match unseen = twinOf(studio);
        for (int tick = 0; tick < 2000; tick++) {
            Studio.mash(random, studio.inputs);
            studio.step();
            unseen.step(studio.inputs, events);

            assertThat(studio.match.state().checksum()).isEqualTo(unseen.state().checksum());
        }
        assertThat(studio.match.outcomeHash()).isEqualTo(unseen.outcomeHash());
    }

    @Test
    void aReplayIsDressedInItsFightersLooks() {
        Studio studio = studio("versus", "asha", "oso");

        Match decoded = LIBRARY.match(studio.match.encode());

        assertThat(Studio.LOOKS.of(decoded.bodies().get(1).fighter(), false)).isSameAs(studio.view.look(1));
    }

    @ParameterizedTest
    @CsvSource({"versus, asha, oso", "ring, ren, bram"})
    void aSeekShowsAtOnceWhatUnbrokenPlayShowsOnceAFadeIsOver(String mode, String first, String second) {
        Studio studio = studio(mode, first, second).withoutCloth();
        int compared = 0;
        int steadyTicks = 0;
        var past = new ArrayList<Tick>();
        for (int tick = 0; tick < 3000 && !studio.match.isOver(); tick++) {
            long before = studio.inputs[0];
            List<?> doing = doingOf(studio);
            if (tick % 3 == 0) {
                Studio.mash(random, studio.inputs);
            }
            past.add(new Tick(studio.match.state().copy(), studio.inputs[0], studio.inputs[1]));
            studio.step();
            boolean steady = before == studio.inputs[0] && doing.equals(doingOf(studio));
            steadyTicks = steady ? steadyTicks + 1 : 0;
            if (tick % 5 == 0 && Math.min(steadyTicks, studio.body.statusTicks()) >= SETTLING_TICKS) {
                MatchView sought = studio.body.status() == Status.HITSTUN
                        ? ledIn(studio, past)
                        : new MatchView(studio.match, Studio.LOOKS);

                assertThat(Studio.furthestCm(joints(sought), joints(studio.view)))
                        .as("tick %d, %s %s", tick, studio.body.status(), studio.body.move())
                        .isLessThan(0.01f);
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(150);
    }

    private record Tick(State before, long first, long second) {}

    /** Seeks as the game's viewer does, through a lead-in. Only the place of a hit needs that, as no state keeps it. */
    private static MatchView ledIn(Studio studio, List<Tick> past) {
        var viewer =
                new Studio(studio.body.fighter(), studio.match.bodies().get(1).fighter()).withoutCloth();
        List<Tick> leadIn = past.subList(Math.max(0, past.size() - LEAD_IN_TICKS), past.size());
        viewer.match.state().copyFrom(leadIn.get(0).before());
        viewer.view.reset();
        for (Tick tick : leadIn) {
            viewer.inputs[0] = tick.first();
            viewer.inputs[1] = tick.second();
            viewer.step();
        }
        return viewer.view;
    }

    /** One view sees a wrong guess put right. The other only ever sees the truth, and a third the guess. */
    @Test
    void aRollbackMovesNoJointFurtherThanTheStateExplainsAndSoonLeavesNoTrace() {
        Studio truth = studio("versus", "ren", "asha").withoutCloth();
        Studio guess = studio("versus", "ren", "asha").withoutCloth();
        Studio rolled = studio("versus", "ren", "asha").withoutCloth();
        int corrected = 0;
        for (int round = 0; round < 120 && !truth.match.isOver(); round++) {
            IntStream.range(0, 6).forEach(i -> Studio.mash(random, truth.inputs));
            var undone = new ArrayList<Event>();
            var missed = new ArrayList<Event>();
            for (int tick = 0; tick < ROLLBACK_TICKS; tick++) {
                List.of(truth, guess, rolled).forEach(Studio::step);
                keep(rolled.events, undone);
                keep(truth.events, missed);
            }
            List<Vector3f> shown = joints(rolled.view);
            List<Vector3f> guessed = joints(new MatchView(guess.match, Studio.LOOKS));
            truth.step();
            keep(truth.events, missed);
            for (Studio late : List.of(guess, rolled)) {
                late.match.state().copyFrom(truth.match.state());
                System.arraycopy(truth.inputs, 0, late.inputs, 0, 2);
            }
            undone.forEach(rolled.view::cancel);
            missed.forEach(rolled.view::start);
            rolled.view.update();
            guess.view.reset();

            float explained = Studio.furthestCm(guessed, joints(guess.view)) + Studio.furthestCm(guessed, shown);
            assertThat(Studio.furthestCm(shown, joints(rolled.view))).isLessThanOrEqualTo(explained + 1);
            corrected += explained > 20 ? 1 : 0;

            for (int tick = 0; tick < 3 * SETTLING_TICKS; tick++) {
                List.of(truth, guess, rolled).forEach(Studio::step);
            }
            assertThat(Studio.furthestCm(joints(rolled.view), joints(truth.view)))
                    .as("round %d, %s", round, truth.body.status())
                    .isLessThan(0.5f);
        }
        assertThat(corrected).isGreaterThan(30);
    }

    private static void keep(Events raised, List<Event> into) {
        IntStream.range(0, raised.size()).forEach(i -> into.add(raised.get(i).copy()));
    }

    private static List<?> doingOf(Studio studio) {
        Body body = studio.body;
        return List.of(
                body.status(),
                body.posture(),
                body.stance(),
                body.heldPose(),
                Integer.signum(body.velocityX()),
                body.facingRight(),
                studio.match.rounds().phase());
    }

    private static List<Vector3f> joints(MatchView view) {
        return Studio.joints(view.figure(0));
    }

    @ParameterizedTest
    @CsvSource({"versus, asha, oso", "ring, ren, bram"})
    void aFrameAllocatesNothing(String mode, String first, String second) {
        Studio studio = studio(mode, first, second);

        // The first use of a class or of a throw's second half allocates, and so does the JIT at times, but not twice.
        List<Integer> firstTime = allocatingTicks(studio);

        assertThat(allocatingTicks(studio)).filteredOn(firstTime::contains).isEmpty();
    }

    /** Plays the same fight each time, and returns the ticks that allocated and showed no new banner. */
    static List<Integer> allocatingTicks(Studio studio) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var inputs = new SplittableRandom(5);
        var ticks = new ArrayList<Integer>();
        Arrays.fill(studio.inputs, 0);
        studio.match.rematch(studio.events);
        studio.view.update(studio.events);
        for (int tick = 0; tick < 2500; tick++) {
            Studio.mash(inputs, studio.inputs);
            String banner = studio.view.banner().text();
            long before = threads.getCurrentThreadAllocatedBytes();
            studio.step();
            if (threads.getCurrentThreadAllocatedBytes() > before
                    && banner.equals(studio.view.banner().text())) {
                ticks.add(tick);
            }
        }
        return ticks;
    }
}
