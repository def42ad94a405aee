package dev.kumite.lab.bot;

import dev.kumite.core.Events;
import dev.kumite.core.Field;
import dev.kumite.core.Role;
import dev.kumite.core.State;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import java.util.Arrays;
import java.util.List;

/**
 * All that a bot knows of its match, and the only part of it that touches the real one.
 *
 * <p>States reach it a reaction time late, without the other players' input or any random numbers. From the newest it
 * pictures the present, by playing the inputs that it has given since and letting the others carry on as they were.
 * As in rollback, that is done again only when a state arrives that differs from what it had pictured.
 */
final class Sight {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    /** The present as the bot imagines it. Whoever steps it must put it back. */
    final Match picture;

    private final Match real;
    private final int slot;
    private final int delay;
    private final Footing footing;
    private final Field[] secrets;
    private final long[] inputs;
    private final Events events = new Events();

    // Rings, by the number of the look.
    private final State[] seen;
    private final long[] seenMarks;
    private final long[] picturedMarks;
    private final long[] given;

    private int looks;
    private int lastTick = -1;
    private long steps;

    Sight(Match real, int slot, int delay) {
        this.real = real;
        this.slot = slot;
        this.delay = delay;
        picture = real.twin();
        footing = new Footing(picture);
        secrets = real.layout().fields().stream().filter(this::isSecret).toArray(Field[]::new);
        inputs = new long[real.playerCount()];
        seen = new State[delay + 1];
        Arrays.setAll(seen, i -> real.layout().newState());
        seenMarks = new long[seen.length];
        picturedMarks = new long[seen.length];
        given = new long[seen.length];
    }

    private boolean isSecret(Field field) {
        return field.name().endsWith(".random")
                || (field.role() == Role.HISTORY && !field.name().startsWith("player" + slot + "."));
    }

    /** Returns whether the match has been stepped, or put back, since the last look. */
    boolean hasMoved() {
        return real.tick() != lastTick;
    }

    /** Takes in this tick, and returns whether there is a picture yet. After a rewind it starts again. */
    boolean look() {
        looks = real.tick() < lastTick ? 0 : looks;
        lastTick = real.tick();
        seen[looks % seen.length].copyFrom(real.state());
        seenMarks[looks % seen.length] = mark(real);
        int arrived = looks - delay;
        if (arrived == 0 || (arrived > 0 && seenMarks[arrived % seen.length] != picturedMarks[arrived % seen.length])) {
            redrawFrom(arrived);
        }
        return arrived >= 0;
    }

    /** Notes the input that the bot gives after a look. */
    void give(long input) {
        given[looks % seen.length] = input;
        if (looks >= delay) {
            advance(looks);
        }
        looks++;
    }

    private void redrawFrom(int look) {
        State state = picture.state();
        state.copyFrom(seen[look % seen.length]);
        for (Field field : secrets) {
            for (int cell = 0; cell < field.length(); cell++) {
                state.set(field, cell, 0);
            }
        }
        for (int next = look; next < looks; next++) {
            advance(next);
        }
    }

    private void advance(int look) {
        step(given[look % seen.length], -1, 0);
        picturedMarks[(look + 1) % seen.length] = mark(picture);
    }

    /** Steps the picture with an input for the bot and one for a rival, if that is a slot. The rest carry on. */
    Events step(long input, int rival, long rivalInput) {
        for (int other = 0; other < inputs.length; other++) {
            inputs[other] = other == slot
                    ? input
                    : other == rival
                            ? rivalInput
                            : footing.carryOn(picture.players().get(other).body());
        }
        picture.step(inputs, events);
        steps++;
        return events;
    }

    /** Returns how many ticks it has simulated. */
    long steps() {
        return steps;
    }

    /** Returns a hash of what shows on the screen. */
    private static long mark(Match match) {
        long mark = match.tick();
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            mark = mix(mix(mix(mark, body), body.health()), body.status().name().hashCode());
            List<Entity> entities = body.entities();
            for (int place = 0; place < entities.size(); place++) {
                mark = mix(mark, entities.get(place));
            }
        }
        return mark;
    }

    private static long mix(long mark, Actor actor) {
        if (!actor.onStage()) {
            return mark;
        }
        Move move = actor.move();
        long placed = mix(mix(mix(mark, actor.x()), actor.y()), actor.z());
        return mix(mix(placed, actor.moveTick()), move == null ? 0 : move.name().hashCode());
    }

    private static long mix(long mark, int value) {
        return (mark + value) * MIX;
    }
}
