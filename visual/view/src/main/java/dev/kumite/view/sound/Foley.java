package dev.kumite.view.sound;

import static java.util.Map.entry;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which built-in sound goes with what. */
final class Foley {
    /** The shares of its victim's full health from which a hit is of medium weight, and heavy. */
    private static final float MEDIUM_SHARE = 0.04f;

    private static final float HEAVY_SHARE = 0.075f;
    private static final int MEDIUM_STARTUP_TICKS = 6;
    private static final int HEAVY_STARTUP_TICKS = 9;

    private static final Map<EventType, Effect> ACTIONS = Map.ofEntries(
            entry(FightEvents.BLOCK, Effect.BLOCK),
            entry(FightEvents.ARMOR, Effect.CLASH),
            entry(FightEvents.CLASH, Effect.CLASH),
            entry(FightEvents.THROW_BREAK, Effect.CLASH),
            entry(FightEvents.PARRY, Effect.PARRY),
            entry(FightEvents.GUARD_BREAK, Effect.GUARD_BREAK),
            entry(FightEvents.THROW, Effect.THROW),
            entry(FightEvents.JUMP, Effect.JUMP),
            entry(FightEvents.ENTER, Effect.JUMP),
            entry(FightEvents.LAND, Effect.LAND),
            entry(FightEvents.KNOCKDOWN, Effect.FALL),
            entry(FightEvents.BOUNCE, Effect.FALL),
            entry(FightEvents.SPAWN, Effect.PROJECTILE),
            entry(FightEvents.SUPER_FREEZE, Effect.SUPER),
            entry(FightEvents.ROUND_START, Effect.ROUND_START),
            entry(FightEvents.FIGHT, Effect.FIGHT));

    private static final Map<EventType, Effect> VERDICTS = Map.of(
            FightEvents.KO, Effect.KO, FightEvents.TIME_OUT, Effect.TIME_OUT, FightEvents.MATCH_END, Effect.VICTORY);

    private Foley() {}

    /** Returns the sound to make as soon as an event seems to have happened, or null. */
    static @Nullable Effect ofAction(Event event, Match match) {
        if (!event.is(FightEvents.HIT)) {
            return ACTIONS.get(event.type());
        }
        if ((event.flags() & FightEvents.VETOED) != 0) {
            return null;
        }
        int victim = event.target() == Event.NOBODY ? event.source() : event.target();
        float share = event.amount()
                / (float) match.players().get(victim).body().fighter().maxHealth();
        if (share >= HEAVY_SHARE || (event.flags() & FightEvents.LAUNCH) != 0) {
            return Effect.HIT_HEAVY;
        }
        return share >= MEDIUM_SHARE ? Effect.HIT_MEDIUM : Effect.HIT_LIGHT;
    }

    /** Returns the sound to make once an event is certain, or null. */
    static @Nullable Effect ofVerdict(Event event) {
        return VERDICTS.get(event.type());
    }

    static boolean isCounter(Event event) {
        return event.is(FightEvents.HIT) && (event.flags() & (FightEvents.COUNTER | FightEvents.PUNISH)) != 0;
    }

    static Effect ofSwing(Move move) {
        if (move.startup() >= HEAVY_STARTUP_TICKS) {
            return Effect.SWING_HEAVY;
        }
        return move.startup() >= MEDIUM_STARTUP_TICKS ? Effect.SWING_MEDIUM : Effect.SWING_LIGHT;
    }
}
