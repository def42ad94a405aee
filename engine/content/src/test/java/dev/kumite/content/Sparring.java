package dev.kumite.content;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.input.ControlScheme;
import dev.kumite.input.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plays traces in a match, and keeps what happened. */
final class Sparring {
    final Match match;
    private final List<Event> raised = new ArrayList<>();

    Sparring(Match match) {
        this.match = match;
    }

    /** Sets a player against one who has the same fighters. */
    static MatchBuilder mirror(ControlScheme scheme, Fighter... fighters) {
        Rules rules = fighters[0].rules();
        return Match.builder(rules, Library.bundled().stageFor(rules))
                .add(Entrant.of("red", fighters).withScheme(scheme))
                .add(Entrant.of("blue", fighters))
                .distance(0);
    }

    /** Plays the first slot's trace while the second stands still. */
    Sparring play(String text) {
        Trace trace = Trace.parse(text, match.rules().buttons());
        var events = new Events();
        for (int tick = 0; tick < trace.length(); tick++) {
            match.step(new long[] {trace.held(tick, true), 0}, events);
            IntStream.range(0, events.size())
                    .forEach(i -> raised.add(events.get(i).copy()));
        }
        return this;
    }

    List<Event> events(EventType type) {
        return raised.stream().filter(event -> event.is(type)).toList();
    }

    List<String> moves() {
        return events(FightEvents.MOVE).stream().map(Event::name).toList();
    }

    List<Integer> damage() {
        return events(FightEvents.HIT).stream().map(Event::amount).toList();
    }

    Body body(int slot) {
        return match.players().get(slot).body();
    }
}
