package dev.kumite.lab.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BotTest {
    private static final Library LIBRARY = Library.bundled();
    private static final int TICK_LIMIT = 60_000;

    /** A match in which every slot is a bot's. */
    private static final class Bout {
        final Match match;
        final Bot[] bots;
        final long[] inputs;
        final Events events = new Events();

        Bout(String mode, int firstFighter, long seed) {
            Rules rules = LIBRARY.rules(mode);
            int players = rules.definition().get(RulesDef.PLAYERS);
            MatchBuilder builder = Match.builder(rules, LIBRARY.stageFor(rules));
            List<String> names = LIBRARY.fighters();
            for (int slot = 0; slot < players; slot++) {
                Fighter[] team = IntStream.range(firstFighter + slot, firstFighter + slot + rules.teamSize())
                        .mapToObj(i -> LIBRARY.fighter(names.get(i % names.size()), rules))
                        .toArray(Fighter[]::new);
                builder.add(Entrant.of("p" + slot, team)
                        .withTeam(slot * rules.definition().find(RulesDef.TEAMS).orElse(players) / players));
            }
            match = builder.build();
            bots = IntStream.range(0, players)
                    .mapToObj(slot -> new Bot(match, slot, Level.NORMAL, seed))
                    .toArray(Bot[]::new);
            inputs = new long[players];
        }

        void ask() {
            for (int slot = 0; slot < bots.length; slot++) {
                inputs[slot] = bots[slot].nextInput();
            }
        }

        List<Event> finish() {
            var seen = new ArrayList<Event>();
            while (!match.isOver() && match.tick() < TICK_LIMIT) {
                ask();
                match.step(inputs, events);
                IntStream.range(0, events.size())
                        .forEach(i -> seen.add(events.get(i).copy()));
            }
            assertThat(match.isOver()).as("the match has ended").isTrue();
            return seen;
        }
    }

    static List<String> modes() {
        return LIBRARY.rulesets();
    }

    private static List<Event> play(String mode, int matches) {
        return IntStream.range(0, matches)
                .mapToObj(i -> new Bout(mode, i, i).finish())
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
        List<Event> events = play(mode, 8);

        assertThat(count(events, FightEvents.KO)).isGreaterThan(2 * count(events, FightEvents.TIME_OUT));
        assertThat(events.stream()
                        .filter(event -> event.is(FightEvents.KO) && event.source() == Event.NOBODY)
                        .count())
                .as("falls that nobody caused")
                .isLessThanOrEqualTo(count(events, FightEvents.KO) / 10);
    }

    @Test
    void usesTheWholeGame() {
        List<Event> events = play("versus", 60);

        assertThat(events.stream().map(Event::type).distinct())
                .contains(
                        FightEvents.BLOCK,
                        FightEvents.JUMP,
                        FightEvents.THROW,
                        FightEvents.THROW_BREAK,
                        FightEvents.SPAWN,
                        FightEvents.SUPER_FREEZE);
        assertThat(moves(events))
                .as("a motion, both charges, a circle, a follow-up and a stance move")
                .contains("uppercut", "gale", "anchor-kick", "landslide", "one-two", "crane-peck");
    }

    @Test
    void swapsAndCallsAssists() {
        assertThat(moves(play("tag", 2))).contains("swap", "assist");
    }

    @Test
    void theSeedDecidesTheMatch() {
        assertThat(outcome(1)).isEqualTo(outcome(1)).isNotEqualTo(outcome(2));
    }

    private static long outcome(long seed) {
        var bout = new Bout("versus", 0, seed);
        bout.finish();
        return bout.match.outcomeHash();
    }

    @Test
    void allocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        new Bout("tag", 0, 1).finish(); // Loading classes allocates.
        var bout = new Bout("tag", 0, 1);
        long allocated = 0;
        while (!bout.match.isOver()) {
            long before = threads.getCurrentThreadAllocatedBytes();
            bout.ask();
            allocated += threads.getCurrentThreadAllocatedBytes() - before;
            bout.match.step(bout.inputs, bout.events);
        }

        assertThat(allocated).isZero();
    }

    @Test
    void refusesASlotThatTheMatchLacks() {
        Match match = new Bout("versus", 0, 0).match;

        assertThatThrownBy(() -> new Bot(match, 2, Level.EASY, 0)).hasMessage("the match has slots 0 to 1, not 2");
    }
}
