package dev.kumite.lab.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.lab.Playout;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class BotTest {
    static List<String> modes() {
        return Bout.LIBRARY.rulesets();
    }

    private static List<Event> play(String mode, Level level, int matches) {
        return IntStream.range(0, matches)
                .mapToObj(i -> new Bout(mode, level, i, i).finish())
                .flatMap(List::stream)
                .toList();
    }

    private static long count(List<Event> events, EventType type) {
        return events.stream().filter(event -> event.is(type)).count();
    }

    private static List<String> moves(List<Event> events) {
        return events.stream()
                .filter(event -> event.is(FightEvents.MOVE))
                .map(event -> event.name().replaceAll("-(light|medium|heavy)$", ""))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void matchesEndMostlyByKo(String mode) {
        List<Event> events = Stream.of(Level.values())
                .flatMap(level -> play(mode, level, level == Level.HARD ? 1 : 4).stream())
                .toList();

        assertThat(count(events, FightEvents.KO)).isGreaterThan(2 * count(events, FightEvents.TIME_OUT));
        assertThat(events.stream()
                        .filter(event -> event.is(FightEvents.KO) && event.source() == Event.NOBODY)
                        .count())
                .as("falls that nobody caused")
                .isLessThanOrEqualTo(count(events, FightEvents.KO) / 10);
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void usesTheWholeGame(Level level) {
        List<Event> events = play("versus", level, level == Level.HARD ? 16 : 60);

        assertThat(events.stream().map(Event::type).distinct())
                .contains(
                        FightEvents.BLOCK,
                        FightEvents.JUMP,
                        FightEvents.THROW,
                        FightEvents.THROW_BREAK,
                        FightEvents.SPAWN,
                        FightEvents.SUPER_FREEZE);
        assertThat(events).anyMatch(event -> event.is(FightEvents.HIT) && (event.flags() & FightEvents.PUNISH) != 0);
        assertThat(moves(events))
                .as("a motion, both charges, a circle and a stance move")
                .contains("uppercut", "gale", "anchor-kick", "landslide", "crane-peck")
                .hasSizeGreaterThan(55);
        if (level == Level.NORMAL) {
            assertThat(moves(events)).as("a follow-up").contains("one-two"); // A search mostly finds better cancels.
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "HARD"})
    void blocksBothWaysMeetsJumpsAndCombos(Level level) {
        var seen = new TreeSet<String>();
        for (int i = 0; i < 8; i++) {
            var bout = new Bout("versus", level, i, i);
            var body = bout.match.bodies().get(0);
            var rival = bout.match.bodies().get(1);
            while (!bout.match.isOver()) {
                boolean jumping = !rival.isGrounded() && !rival.status().isReeling() && body.isGrounded();
                bout.step();
                if (body.status() == Status.BLOCKSTUN && body.hitstop() > 0) {
                    seen.add("blocks " + body.posture());
                }
                seen.add(jumping && rival.status() == Status.HITSTUN ? "meets a jump" : "");
                seen.add(rival.combo().hits() > 2 ? "combos" : "");
            }
        }

        assertThat(seen).contains("blocks STANDING", "blocks CROUCHING", "meets a jump", "combos");
    }

    @Test
    void swapsAndCallsAssists() {
        assertThat(moves(play("tag", Level.NORMAL, 2))).contains("swap", "assist");
    }

    @ParameterizedTest
    @EnumSource
    void playsAFighterWithNoMoves(Level level) {
        Rules rules = Bout.LIBRARY.defaultRules();
        Fighter idle = Fighter.of(FighterDef.BLANK.with(FighterDef.NAME, "Idle"), rules);
        Match match = Match.builder(rules, Bout.LIBRARY.stageFor(rules))
                .add(Entrant.of("idle", idle))
                .add(Entrant.of("asha", Bout.LIBRARY.fighter("asha", rules)))
                .build();
        Playout playout = Playout.ofBots(match, level, 0);
        while (!playout.isDone()) {
            playout.step();
        }

        assertThat(match.rounds().winner()).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void theSeedDecidesTheMatch(Level level) {
        assertThat(outcome(level, 1)).isEqualTo(outcome(level, 1)).isNotEqualTo(outcome(level, 2));
    }

    private static long outcome(Level level, long seed) {
        var bout = new Bout("versus", level, 0, seed);
        bout.finish();
        return bout.match.outcomeHash();
    }

    @Test
    void askingTwiceOnATickChangesNothing() {
        var bout = new Bout("versus", Level.NORMAL, 0, 1);
        while (!bout.match.isOver()) {
            bout.ask();
            bout.step();
        }

        assertThat(bout.match.outcomeHash()).isEqualTo(outcome(Level.NORMAL, 1));
    }

    @Test
    void playsOnAfterARematch() {
        var bout = new Bout("versus", Level.NORMAL, 0, 1);
        bout.finish();
        bout.match.rematch(bout.events);

        assertThat(count(bout.finish(), FightEvents.KO)).isGreaterThan(1);
    }

    @ParameterizedTest
    @EnumSource
    void allocatesNothing(Level level) {
        // Loading and compiling classes allocates, but only once. What a bot allocated would come back in every run.
        assertThat(LongStream.generate(() -> allocatedInAMatch(level)).limit(20).anyMatch(bytes -> bytes == 0))
                .isTrue();
    }

    private static long allocatedInAMatch(Level level) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        var bout = new Bout("tag", level, 0, 1);
        long allocated = 0;
        while (!bout.match.isOver()) {
            long before = threads.getCurrentThreadAllocatedBytes();
            bout.ask();
            allocated += threads.getCurrentThreadAllocatedBytes() - before;
            bout.match.step(bout.inputs, bout.events);
        }
        return allocated;
    }

    @Test
    void theSearchKeepsToItsBudget() {
        var costs = new ArrayList<Long>();
        for (int i = 0; i < 4; i++) {
            var bout = new Bout("versus", Level.HARD, i, i);
            while (!bout.match.isOver()) {
                long before = bout.bots[0].simulatedTicks();
                bout.step();
                costs.add(bout.bots[0].simulatedTicks() - before);
            }
        }
        var summary = costs.stream().mapToLong(Long::longValue).summaryStatistics();
        System.out.println("Simulated ticks for each real one: " + summary);

        assertThat(summary.getAverage()).isBetween(5.0, 30.0);
        assertThat(summary.getMax()).isLessThan(2000);
    }

    @Test
    void refusesASlotThatTheMatchLacks() {
        Match match = new Bout("versus", Level.EASY, 0, 0).match;

        assertThatThrownBy(() -> new Bot(match, 2, Level.EASY, 0)).hasMessage("the match has slots 0 to 1, not 2");
    }
}
