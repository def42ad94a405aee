package dev.kumite.examples.mechanic;

import dev.kumite.core.Events;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Player;
import dev.kumite.fight.part.Meters;

/** One player's drive. All that it remembers is in the match's state, and so rolls back. */
final class Gauge {
    static final int REFILL = 5;
    static final int PAUSE_TICKS = 90;
    static final int BURNOUT_TICKS = 600;

    private final int slot;
    private final Meters meters;
    private final int meter;
    private final IntField owed;
    private final IntField lastValue;
    private final IntField pauseTicks;
    private final IntField burnoutTicks;

    Gauge(Scope scope, Player player) {
        slot = player.slot();
        meters = player.meters();
        meter = meters.indexOf(Drive.RESOURCE);
        if (meter < 0) {
            throw new ProblemException("the mechanic \"drive\" needs a resource named \"drive\" in the ruleset");
        }
        owed = scope.field("owed", Role.VALUE);
        lastValue = scope.field("lastValue", Role.VALUE);
        pauseTicks = scope.field("pauseTicks", Role.VALUE);
        burnoutTicks = scope.field("burnoutTicks", Role.VALUE);
    }

    void reset() {
        lastValue.set(value());
        pauseTicks.set(0);
        burnoutTicks.set(0);
    }

    boolean isBurntOut() {
        return burnoutTicks.get() > 0;
    }

    /** A meter clamps, so a tick's gains and drains are summed first. Otherwise their order, which is by slot, would matter. */
    void owe(int amount) {
        owed.add(amount);
    }

    void settle(Events events) {
        meters.gain(meter, owed.get());
        owed.set(0);
        if (isBurntOut()) {
            recover(events);
        } else if (value() == 0) {
            burnoutTicks.set(BURNOUT_TICKS);
            pauseTicks.set(0);
            events.raise(Drive.BURNOUT, slot).worth(BURNOUT_TICKS);
        } else if (value() < lastValue.get()) {
            pauseTicks.set(PAUSE_TICKS);
        } else if (pauseTicks.get() > 0) {
            pauseTicks.add(-1);
        } else {
            meters.gain(meter, REFILL);
        }
        lastValue.set(value());
    }

    /** In burnout the gauge only shows how much of it has passed. */
    private void recover(Events events) {
        burnoutTicks.add(-1);
        int shown = meters.max(meter) * (BURNOUT_TICKS - burnoutTicks.get()) / BURNOUT_TICKS;
        meters.gain(meter, shown - value());
        if (!isBurntOut()) {
            events.raise(Drive.RECOVERED, slot);
        }
    }

    private int value() {
        return meters.value(meter);
    }
}
