package dev.kumite.lab.train;

import static dev.kumite.lab.train.Training.DUMMY;
import static dev.kumite.lab.train.Training.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.input.Trace;
import dev.kumite.lab.FrameData;
import dev.kumite.lab.MoveFrames;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Stance;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstrumentsTest {
    private final Session session = new Session();
    private final Training training = session.training;

    @Test
    void theMeterShowsEachTickButThoseOfHitstop() {
        session.play("5*20 5LP 5*60");

        assertThat(session.row(PLAYER)).isEqualTo("SSSAAARRRRRRR.......");
        assertThat(session.row(DUMMY)).isEqualTo("...HHHHHHHHHHHHHHHHH");
        assertThat(training.advantage().ticks()).isEqualTo(7);
    }

    @Test
    void aShortGapStaysOnTheMeterAndALongOneStartsItAgain() {
        session.options.setGuard(Guard.ALL);
        session.play("5LP 5*22 5LP 5*60");
        assertThat(session.row(PLAYER)).isEqualTo("SSSAAARRRRRRR....SSSAAARRRRRRR");
        assertThat(session.row(DUMMY)).isEqualTo("...BBBBBBBBB........BBBBBBBBB.");

        session.play("6 5 6 5*30");

        assertThat(session.row(PLAYER)).isEqualTo("M".repeat(10));
        assertThat(training.advantage().isKnown()).isFalse();
    }

    @Test
    void aLongExchangeKeepsItsLatestColumns() {
        session.play("2HK 5*9 2 3 6LP 5*200");

        assertThat(session.row(DUMMY))
                .hasSizeLessThanOrEqualTo(FrameMeter.COLUMNS)
                .endsWith("DDDD");
        session.play("5LP 5*18 ".repeat(9) + "5*60");
        assertThat(session.row(PLAYER)).hasSize(FrameMeter.COLUMNS).endsWith("SSSAAARRRRRRR.......");
    }

    @Test
    void theMeterMarksInvulnerabilityAndOneSidedHitstop() {
        session.play("6 2 3LK 5*60");
        assertThat(Stream.of(0, 4, 5).map(column -> training.meter().isInvulnerable(PLAYER, column)))
                .containsExactly(true, true, false);

        session.play("2 3 6LP 5*90");
        assertThat(session.row(DUMMY)).contains("H" + "Z".repeat(8) + "H");
    }

    @Test
    void aJumpingDummyDoesNotWipeTheMeter() {
        session.play("5LP 5*60");
        String row = session.row(PLAYER);
        session.options.setStance(Stance.JUMP);
        session.play("5*200");

        assertThat(session.raised(FightEvents.JUMP, DUMMY)).hasSizeGreaterThan(2);
        assertThat(session.row(PLAYER)).isEqualTo(row);
    }

    @Test
    void theAdvantageIsKnownOnTheTickOfContactAndLookingAheadChangesNothing() {
        Match plain = Session.builder(Session.PUPIL).distance(0).build();
        plain.state().copyFrom(training.match().state());
        for (String tick : List.of("5LP", "5", "5", "5")) {
            assertThat(training.advantage().isKnown()).isFalse();
            session.play(tick);
            plain.step(new long[] {training.input(PLAYER), training.input(DUMMY)}, new Events());
        }

        assertThat(training.advantage().ticks()).isEqualTo(7);
        assertThat(training.match().state().diff(plain.state())).isEmpty();
    }

    static Stream<Fighter> fighters() {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        return Stream.concat(
                Stream.of(Session.PUPIL), library.fighters().stream().map(name -> library.fighter(name, rules)));
    }

    @ParameterizedTest
    @MethodSource("fighters")
    void everyGroundMoveShowsTheFiguresThatFrameDataMeasures(Fighter fighter) {
        int compared = 0;
        for (MoveFrames frames : FrameData.measure(fighter)) {
            if (!frames.wasPlayed()
                    || frames.inAir()
                    || !frames.parents().isEmpty()
                    || frames.startup().isEmpty()) {
                continue;
            }
            FrameMeter whiff = perform(frames, fighter, Guard.NONE, 3000).meter();
            assertThat(List.of(whiff.startup(PLAYER), whiff.total(PLAYER)))
                    .as("%s alone", frames.move())
                    .containsExactly(
                            frames.startup().orElseThrow(), frames.total().orElseThrow());
            frames.active().ifPresent(ticks -> assertThat(whiff.active(PLAYER)).isEqualTo(ticks));
            frames.recovery()
                    .ifPresent(ticks -> assertThat(whiff.recovery(PLAYER)).isEqualTo(ticks));
            for (Guard guard : List.of(Guard.NONE, Guard.ALL)) {
                var expected = guard == Guard.NONE ? frames.onHit() : frames.onBlock();
                if (expected.isPresent()) {
                    Advantage shown = perform(frames, fighter, guard, 0).advantage();
                    assertThat(shown.isKnown())
                            .as("%s, guard %s", frames.move(), guard)
                            .isTrue();
                    assertThat(shown.ticks())
                            .as("%s, guard %s", frames.move(), guard)
                            .isEqualTo(expected.getAsInt());
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(20);
    }

    /** Does a move on a wide field. As when it is measured, its motion does not carry the fighter out of place. */
    private static Training perform(MoveFrames frames, Fighter fighter, Guard guard, int distanceCm) {
        Stage field = Stage.of(StageDef.BLANK
                .with(StageDef.NAME, "Field")
                .with(StageDef.WIDTH, 10_000)
                .with(StageDef.MAX_APART, 0));
        var one = new Session(
                Session.builder(fighter, field).distance(Fixed.of(distanceCm)).build());
        one.options.setGuard(guard);
        int playerX = one.player().x();
        int dummyX = one.dummy().x();
        Trace trace =
                frames.move().command().orElseThrow().example(fighter.rules().buttons());
        for (int tick = 0; tick < trace.length(); tick++) {
            one.player().moveTo(playerX, 0);
            one.dummy().moveTo(dummyX, 0);
            one.training.tick(trace.held(tick, true));
        }
        return one.play("5*400").training;
    }

    @Test
    void theNumbersFollowAComboAndStayAfterIt() {
        Damage damage = training.damage();
        session.play("5LP 5*5 5MP 5*200");

        assertThat(List.of(damage.lastHit(), damage.hits(), damage.combo(), damage.scalingPercent()))
                .containsExactly(450, 2, 750, 80);

        session.play("5LP 5*60");
        assertThat(List.of(damage.combo(), damage.best(), damage.scalingPercent()))
                .containsExactly(300, 750, 90);
    }

    @Test
    void aJuggleSpendsTheBudget() {
        session.play("5HP 5*18");
        assertThat(training.damage().juggleLeft()).isEqualTo(4);

        session.play("5LP 5*10");

        assertThat(training.damage().hits()).isEqualTo(2);
        assertThat(training.damage().juggleLeft()).isEqualTo(3);
    }

    @Test
    void theLogHasARowForEachChange() {
        session.play("6 5 ".repeat(20) + "2*3 3LP*2");
        InputLog log = training.log();

        assertThat(log.rows()).isEqualTo(InputLog.ROWS);
        assertThat(Trace.of(new long[] {log.held(1), log.held(0)}, Session.RULES.buttons()))
                .hasToString("2 3LP");
        assertThat(List.of(log.ticks(1), log.ticks(0))).containsExactly(3, 2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 3*14 6LP               | fireball | came 14 ticks after",
                "2*2 6LP                  | fireball | no 3 came before",
                "2*2 3LP                  | fireball | the button came before the stick reached 6",
                "2*20 8LK                 | flash    | charged 20 of",
                "5LP*5 5LP+LK             | throw    | LK came 5 ticks after LP",
                "2 3 6 2*15 3 6LP         | super    | came 15 ticks after",
                "5HK 2 3 6LP              | fireball | entered, but double does not cancel into it"
            })
    void aMissedCommandIsExplainedAndMarked(String trace, String move, String reason) {
        var far = new Session(
                Session.builder(Session.PUPIL).distance(Fixed.of(400)).build());
        far.play("5*5 " + trace + " 5*30");

        assertThat(far.training.miss()).isNotNull();
        assertThat(far.training.miss().move()).isEqualTo(move);
        assertThat(far.training.miss().reason()).contains(reason);
        assertThat(List.of(far.training.log().isMiss(0), far.training.log().isMiss(1)))
                .containsExactly(false, true);
    }

    @Test
    void aMissStaysUntilItsMoveComesOut() {
        assertThat(session.play("2*2 6LP 5*60 6 2 3LK 5*60").training.miss()).isNotNull();

        assertThat(session.play("2 3 6LP").training.miss()).isNull();
    }

    @Test
    void aMoveThatCannotBePaidForSaysSo() {
        session.options.setRefillsMeter(false);
        training.reset();
        session.play("2 3 6 2 3 6LP 5*40");

        assertThat(training.miss())
                .isEqualTo(new Coach.Explained("super", "236236P", "entered, but it costs 1000 super and there was 0"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 3 6LP",
                "2 3 6 2 3 6LP",
                "6 2 3LK",
                "5LP",
                "2*30 2LK",
                "6*20 2*3 2LK",
                "5LP 5LP+LK",
                "2*60 8LK",
                "5LP 5*3 2 3 6LP",
                "2 3 6LP 5*50 2 3 6LP",
                "2*30 5*40 6MK"
            })
    void whatWasDoneAsMeantIsNoMiss(String trace) {
        assertThat(session.play(trace + " 5*90").training.miss()).isNull();
    }
}
