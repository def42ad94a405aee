package dev.kumite.lab.combo;

import dev.kumite.core.Event;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Move;
import dev.kumite.input.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A trace played from tick 0 until all is at rest, as {@code simulate} plays it. Every combo that is reported comes from one. */
final class Rehearsal {
    record Played(
            String starter,
            List<String> moves,
            int damage,
            int hits,
            boolean kills,
            int distance,
            Position position,
            int meter,
            Trace trace)
            implements FoundCombo {}

    private final Bout bout;
    private final int distanceCm;
    private final long[] inputs;
    private final List<String> moves = new ArrayList<>();
    private int hits;
    private boolean hasDropped;
    private boolean hasStrayHit;
    private final int damage;

    Rehearsal(Bout bout, int distanceCm, long[] inputs) {
        this.bout = bout;
        this.distanceCm = distanceCm;
        boolean wasEndless = bout.isEndless();
        bout.setEndless(false);
        bout.open(distanceCm);
        Body victim = bout.victim();
        for (int tick = 0; tick < inputs.length + Lull.MAX_TICKS && bout.isFighting() && victim.health() > 0; tick++) {
            if (tick > inputs.length && !bout.isOpen() && bout.isIdle()) {
                break;
            }
            play(tick < inputs.length ? inputs[tick] : 0, victim);
        }
        // What is left of the input after a KO would be played in the next round.
        this.inputs = Arrays.copyOf(inputs, Math.min(inputs.length, bout.match.tick()));
        bout.setEndless(wasEndless);
        damage = victim.fighter().maxHealth() - victim.health();
    }

    private void play(long input, Body victim) {
        hasDropped |= !bout.step(input);
        hasStrayHit |= hasDropped && bout.hasHit();
        if (!hasDropped) {
            hits = victim.combo().hits();
        }
        moves.addAll(entered(bout));
    }

    /** Returns the names of the moves with a command that the attacker started on the last tick. */
    static List<String> entered(Bout bout) {
        var names = new ArrayList<String>(0);
        for (int i = 0; i < bout.events.size(); i++) {
            Event event = bout.events.get(i);
            if (event.is(FightEvents.MOVE)
                    && event.source() == 0
                    && bout.setting
                            .fighter()
                            .move(event.name())
                            .flatMap(Move::command)
                            .isPresent()) {
                names.add(event.name());
            }
        }
        return names;
    }

    /** Returns whether it hit, and all that hit was one combo. */
    boolean isOneCombo() {
        return hits > 0 && !hasStrayHit;
    }

    FoundCombo combo(String starter) {
        Setting setting = bout.setting;
        return new Played(
                starter,
                List.copyOf(moves),
                damage,
                hits,
                damage == setting.opponent().maxHealth(),
                distanceCm,
                setting.position(),
                setting.meter(),
                Trace.of(inputs, setting.fighter().rules().buttons()));
    }
}
