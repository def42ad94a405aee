package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts what a state does to the victim of a throw: a script's places, its blows and the one that lets go. */
final class Grip {
    /** Hits of a script are numbered apart from HitDefs. */
    private static final int FIRST_BLOW = 1000;

    private final Playthrough play;

    private boolean holding;
    private @Nullable Effect place;
    private int placedUntil;
    /** The latest blow. It stays open, since MUGEN may deal damage and let go in either order. */
    private Map<String, Object> blow = Keys.of();

    private int blowTick;
    private Value damage = Value.FALSE;

    Grip(Playthrough play) {
        this.play = play;
    }

    boolean isHolding() {
        return holding;
    }

    void begin() {
        holding = play.visit.role() == Visit.Role.HOLDING;
        if (play.visit.damage() > 0) {
            strike(play.state().heading(), Value.of(play.visit.damage()));
        }
    }

    void act(Reading given, Value when) {
        Block block = given.block();
        if (play.visit.role() != Visit.Role.HOLDING) {
            play.script.notes.leftOut(block, "only a state that a HitDef's p1stateno leads to can hold a victim");
        } else if (block.type.equals("targetbind")) {
            bind(given, when);
        } else if (!when.isTrue()) {
            play.script.notes.leftOut(block, "it depends on the match, and a script's blows are fixed");
        } else if (block.type.equals("targetlifeadd")) {
            strike(block, given.amount("value", -play.script.scale.damage()));
        } else if (block.type.equals("targetstate")) {
            send(given);
        } else {
            release(block, 0, 0, 0);
        }
    }

    private void bind(Reading given, Value when) {
        Map<String, Object> victim = Keys.of("x", play.script.length(given.number("pos", 0, 0)));
        double y = given.number("pos", 1, 0);
        if (y != 0) {
            victim.put("y", play.script.length(-y));
        }
        Effect bound = Effect.lasting(Effect.Layer.TRAIT, when, given.block().place(), "victim", victim);
        if (when.isTrue()) {
            int ticks = given.whole("time", 0, 1);
            place = bound;
            placedUntil = ticks < 0 ? Integer.MAX_VALUE : play.timeline.tick() + Math.min(ticks, Short.MAX_VALUE) - 1;
        } else if (holding) {
            play.timeline.add(bound.inOrder(-1));
        }
    }

    void strike(Block by, Value amount) {
        if (holding) {
            open(by);
        }
        Value sum = Evaluator.sum(amount, damage);
        if (sum instanceof Value.Unknown || (sum instanceof Value.Known known && known.number() < 0)) {
            play.script.notes.leftOut(by, "a blow cannot deal that amount");
        } else {
            damage = sum;
            blow.put("damage", Keys.amount(damage));
        }
    }

    private void open(Block by) {
        if (blowTick != play.timeline.tick()) {
            blowTick = play.timeline.tick();
            damage = Value.FALSE;
            blow = Keys.of("damage", 0, "hitstop", 0);
            play.timeline.add(new Effect(Effect.Layer.HIT, FIRST_BLOW + blowTick, Value.TRUE, blow, false, by.place()));
        }
    }

    /** A victim's state that gives it a velocity throws it. Any other only poses it. */
    private void send(Reading given) {
        int number = given.whole("value", 0, -1);
        Statedef state = play.script.playable(number).orElse(null);
        if (state == null) {
            given.approximate("value", "the victim drops, since " + Script.whyNot(number));
            release(given.block(), 0, 0, 0);
            return;
        }
        var facts = new Facts(play.script, play.plan.surroundings);
        facts.time = 0;
        var heading = new Reading(state.heading(), facts);
        double x = heading.number("velset", 0, 0);
        double y = heading.number("velset", 1, 0);
        for (Block set : state.ofType("velset")
                .filter(block -> block.guess(facts).isTrue())
                .toList()) {
            x = new Reading(set, facts).number("x", 0, x);
            y = new Reading(set, facts).number("y", 0, y);
        }
        if (x == 0 && y == 0) {
            given.approximate("value", "the victim stays held, since state " + number + " gives it no velocity");
            return;
        }
        facts.time = Integer.valueOf(Byte.MAX_VALUE);
        double acceleration = state.ofType("veladd")
                .filter(block -> block.guess(facts).isTrue())
                .mapToDouble(block -> new Reading(block, facts).number("y", 0, 0))
                .sum();
        given.approximate("value", "only the launch of state " + number + " is kept, and the victim is knocked down");
        release(given.block(), Math.abs(x), -y, acceleration);
    }

    private void release(Block by, double away, double up, double acceleration) {
        if (holding) {
            open(by);
            blow.put("launch", Hits.launch(play.script, away, up, acceleration));
            blow.put("knockdown", "soft");
            holding = false;
        }
    }

    void endTick() {
        if (place != null && play.timeline.tick() <= placedUntil && (holding || blowTick == play.timeline.tick())) {
            play.timeline.add(place);
        }
    }

    void finish() {
        if (play.visit.role() != Visit.Role.HOLDING) {
            return;
        }
        Block heading = play.state().heading();
        if (!play.timeline.any(effect -> effect.keys().containsKey("victim"))) {
            play.script.notes.approximated(heading, "it never binds its victim, who is held just ahead");
            Map<String, Object> ahead = Keys.of("x", play.script.length(2 * play.script.number("size.ground.front")));
            play.timeline.addAt(1, Effect.lasting(Effect.Layer.TRAIT, Value.TRUE, heading.place(), "victim", ahead));
        }
        if (holding && play.exits.over && play.exits.next.isEmpty()) {
            play.script.notes.approximated(heading, "it never throws its victim, who drops when it ends");
            release(heading, 0, 0, 0);
        }
    }
}
