package dev.kumite.content.frames;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.input.Buttons;
import dev.kumite.input.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Plays an imported fighter against a touching copy of itself. */
final class Sparring {
    private static final Library LIBRARY = Library.bundled();
    private static final Rules RULES = LIBRARY.defaultRules();
    private static final int TICKS = 400;

    /** What came of a trace: each contact, and how much sooner the attacker was free. */
    record Result(List<Event> contacts, List<String> moves, int damage, int advantage) {}

    final Fighter fighter;

    Sparring(Path file) {
        fighter = LIBRARY.fighter(file.toString(), RULES);
    }

    Result hit(String trace) {
        return play(trace, "5");
    }

    /** The opponent crouches and holds back, in the corner. */
    Result blocked(String trace) {
        return play(trace, "1*" + TICKS);
    }

    private Result play(String attack, String defence) {
        Match match = Match.builder(RULES, LIBRARY.stageFor(RULES))
                .add(Entrant.of("a", fighter))
                .add(Entrant.of("b", fighter))
                .distance(0)
                .corner()
                .meter(3000)
                .build();
        Trace first = Trace.parse(attack, Buttons.SIX);
        Trace second = Trace.parse(defence, Buttons.SIX);
        var contacts = new ArrayList<Event>();
        var moves = new ArrayList<String>();
        var events = new Events();
        int[] lastBusy = new int[2];
        for (int tick = 0; tick < TICKS; tick++) {
            match.step(new long[] {first.held(tick, true), second.held(tick, false)}, events);
            for (int i = 0; i < events.size(); i++) {
                Event event = events.get(i);
                if (event.is(FightEvents.HIT) || event.is(FightEvents.BLOCK)) {
                    contacts.add(event.copy());
                } else if (event.is(FightEvents.MOVE)) {
                    moves.add(event.name());
                }
            }
            for (int slot = 0; slot < lastBusy.length; slot++) {
                if (Set.of(Status.MOVE, Status.HITSTUN, Status.BLOCKSTUN)
                        .contains(match.bodies().get(slot).status())) {
                    lastBusy[slot] = tick;
                }
            }
        }
        return new Result(
                contacts, moves, fighter.maxHealth() - match.bodies().get(1).health(), lastBusy[1] - lastBusy[0]);
    }
}
