package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.fight.FightEvents;
import java.util.Arrays;
import org.joml.Vector3f;

/** Bursts of light where blows land. The oldest gives way when there are too many. */
final class Sparks {
    private static final int MAX_BURSTS = 12;
    private static final int LIFE_TICKS = 14;
    private static final int RAYS = 9;
    private static final float GOLDEN_ANGLE = 2.39996f;

    private final Burst[] bursts = new Burst[MAX_BURSTS];
    private final Vector3f ray = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private int next;

    private static final class Burst {
        final Vector3f centre = new Vector3f();
        final Cause cause = new Cause();
        int age = LIFE_TICKS;
        int colour;
        int seed;
        float size;
    }

    Sparks() {
        Arrays.setAll(bursts, i -> new Burst());
    }

    void clear() {
        for (Burst burst : bursts) {
            burst.age = LIFE_TICKS;
        }
    }

    void notice(Event event) {
        if (event.is(FightEvents.HIT)) {
            boolean counter = (event.flags() & (FightEvents.COUNTER | FightEvents.PUNISH)) != 0;
            start(event, counter ? 0xff5a3c : 0xffc247, counter ? 78 : 58);
        } else if (event.is(FightEvents.BLOCK)) {
            start(event, 0x6fb8ff, 38);
        } else if (event.is(FightEvents.PARRY) || event.is(FightEvents.CLASH) || event.is(FightEvents.ARMOR)) {
            start(event, 0xc9a6ff, 60);
        }
    }

    void cancel(Event event) {
        for (Burst burst : bursts) {
            if (burst.cause.is(event)) {
                burst.age = LIFE_TICKS;
            }
        }
    }

    private void start(Event event, int colour, float size) {
        Burst burst = bursts[next];
        next = (next + 1) % MAX_BURSTS;
        burst.centre.set(Ease.centimetres(event.x()), Ease.centimetres(event.y()), -Ease.centimetres(event.z()));
        burst.cause.set(event);
        burst.age = 0;
        burst.colour = colour;
        burst.seed = event.tick() % 97;
        burst.size = size;
    }

    /** Draws the live bursts and ages them by a tick. One that a rollback brought to light is as old as its blow. */
    void play(int matchTick, Capsules glows) {
        for (Burst burst : bursts) {
            burst.age = Math.max(burst.age, matchTick - 1 - burst.cause.tick());
            if (burst.age < LIFE_TICKS) {
                draw(burst, ++burst.age / (float) LIFE_TICKS, glows);
            }
        }
    }

    private void draw(Burst burst, float spent, Capsules glows) {
        float left = 1 - spent;
        float spread = burst.size * (1.25f - left * left);
        glows.ball(burst.centre, burst.size * 0.6f * left, burst.colour).faded(left * 0.8f);
        glows.ball(burst.centre, burst.size * 0.3f * left * left, Colours.WHITE);
        for (int i = 0; i < RAYS; i++) {
            float angle = (burst.seed + i) * GOLDEN_ANGLE;
            ray.set(Ease.cos(angle), Ease.sin(angle), Ease.sin(angle * 3.1f) * 0.7f)
                    .mul(0.7f + 0.15f * (i % 3));
            from.set(burst.centre).fma(spread * spent, ray);
            to.set(burst.centre).fma(spread * 1.1f, ray);
            glows.rod(from, 4.5f * left, to, 0.8f * left, Colours.mix(Colours.WHITE, burst.colour, 0.4f + spent));
        }
    }
}
