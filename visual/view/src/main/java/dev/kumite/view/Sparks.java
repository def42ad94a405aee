package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.view.Burst.Kind;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** All the effects of a match: bursts where events happen, and wakes. The oldest burst gives way when there are too many. */
final class Sparks {
    private static final int MAX_BURSTS = 16;

    /** How far above an event at a fighter's feet it is shown, in centimetres. */
    static final float CHEST_HEIGHT = 115;

    /** A heavy blow takes at least this share of its victim's full health. */
    private static final float HEAVY_SHARE = 0.06f;

    private final Match match;
    private final Wakes wakes = new Wakes();
    private final Burst[] bursts = new Burst[MAX_BURSTS];
    private final Vector3f way = new Vector3f();
    private int next;

    Sparks(Match match) {
        this.match = match;
        Arrays.setAll(bursts, i -> new Burst());
    }

    static boolean isHeavy(Event hit, Match match) {
        Body victim = bodyOf(hit.target(), match);
        return (hit.flags() & FightEvents.LAUNCH) != 0
                || (victim != null
                        && hit.amount() >= HEAVY_SHARE * victim.fighter().maxHealth());
    }

    private static @Nullable Body bodyOf(int slot, Match match) {
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            if (bodies.get(i).player().slot() == slot && bodies.get(i).presence() == Body.Presence.POINT) {
                return bodies.get(i);
            }
        }
        return null;
    }

    void clear() {
        for (Burst burst : bursts) {
            burst.end();
        }
    }

    void notice(Event event) {
        Kind kind = kindOf(event);
        if (kind == null) {
            return;
        }
        Burst burst = bursts[next];
        next = (next + 1) % MAX_BURSTS;
        Body source = bodyOf(event.source(), match);
        way.set(match.sideX(), 0, -match.sideZ());
        way.x += way.lengthSquared() == 0 ? 1 : 0;
        burst.start(kind, way.normalize(source == null || source.facingRight() ? 1 : -1));
        burst.cause.set(event);
        // These two are raised at a fighter's feet.
        boolean atFeet = event.is(FightEvents.SUPER_FREEZE) || event.is(FightEvents.THROW_BREAK);
        Ground.place(event, burst.centre).y += atFeet ? CHEST_HEIGHT : 0;
    }

    private @Nullable Kind kindOf(Event event) {
        if (event.is(FightEvents.HIT) && (event.flags() & FightEvents.VETOED) == 0) {
            if ((event.flags() & (FightEvents.COUNTER | FightEvents.PUNISH)) != 0) {
                return Kind.COUNTER;
            }
            return isHeavy(event, match) ? Kind.HEAVY : Kind.LIGHT;
        } else if (event.is(FightEvents.GUARD_BREAK)) {
            return Kind.COUNTER;
        } else if (event.is(FightEvents.BLOCK) || event.is(FightEvents.ARMOR)) {
            return Kind.BLOCK;
        } else if (event.is(FightEvents.PARRY) || event.is(FightEvents.CLASH) || event.is(FightEvents.THROW_BREAK)) {
            return Kind.PARRY;
        } else if (event.is(FightEvents.THROW)) {
            return Kind.THROW;
        } else if (event.is(FightEvents.SUPER_FREEZE)) {
            return Kind.SUPER;
        } else if (event.is(FightEvents.LAND) || event.is(FightEvents.JUMP)) {
            return Kind.DUST;
        }
        return event.is(FightEvents.KNOCKDOWN) || event.is(FightEvents.BOUNCE) ? Kind.CRASH : null;
    }

    void cancel(Event event) {
        for (Burst burst : bursts) {
            if (burst.cause.is(event)) {
                burst.end();
            }
        }
    }

    /** Draws the live effects and ages them by a tick. One that a rollback brought to light is as old as its blow. */
    void play(int matchTick, DrawOrder pictured, Capsules glows) {
        for (int i = 0; i < match.bodies().size(); i++) {
            wakes.draw(match.bodies().get(i), pictured, glows);
        }
        for (Burst burst : bursts) {
            burst.age = Math.max(burst.age, matchTick - 1 - burst.cause.tick());
            if (burst.isLive()) {
                burst.draw(glows);
                burst.age++;
            }
        }
    }
}
