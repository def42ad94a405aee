package dev.kumite.lab.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A match between bundled fighters in which every slot is a bot's. */
final class Bout {
    static final Library LIBRARY = Library.bundled();

    private static final int TICK_LIMIT = 60_000;
    private static final Map<String, List<Fighter>> ROSTERS = new HashMap<>();

    final Match match;
    final Bot[] bots;
    final long[] inputs;
    final Events events = new Events();

    Bout(String mode, Level level, int firstFighter, long seed) {
        List<Fighter> roster = roster(mode);
        Rules rules = roster.get(0).rules();
        int players = rules.definition().get(RulesDef.PLAYERS);
        MatchBuilder builder = Match.builder(rules, LIBRARY.stageFor(rules));
        for (int slot = 0; slot < players; slot++) {
            Fighter[] team = IntStream.range(firstFighter + slot, firstFighter + slot + rules.teamSize())
                    .mapToObj(i -> roster.get(i % roster.size()))
                    .toArray(Fighter[]::new);
            builder.add(Entrant.of("p" + slot, team)
                    .withTeam(slot * rules.definition().find(RulesDef.TEAMS).orElse(players) / players));
        }
        match = builder.build();
        bots = IntStream.range(0, players)
                .mapToObj(slot -> new Bot(match, slot, level, seed))
                .toArray(Bot[]::new);
        inputs = new long[players];
    }

    static synchronized List<Fighter> roster(String mode) {
        return ROSTERS.computeIfAbsent(mode, name -> {
            Rules rules = LIBRARY.rules(name);
            return LIBRARY.fighters().stream()
                    .map(fighter -> LIBRARY.fighter(fighter, rules))
                    .toList();
        });
    }

    void ask() {
        for (int slot = 0; slot < bots.length; slot++) {
            inputs[slot] = bots[slot].nextInput();
        }
    }

    void step() {
        ask();
        match.step(inputs, events);
    }

    List<Event> finish() {
        var seen = new ArrayList<Event>();
        while (!match.isOver() && match.tick() < TICK_LIMIT) {
            step();
            IntStream.range(0, events.size())
                    .forEach(i -> seen.add(events.get(i).copy()));
        }
        assertThat(match.isOver()).as("the match has ended").isTrue();
        return seen;
    }
}
