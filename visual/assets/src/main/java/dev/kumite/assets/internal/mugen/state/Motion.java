package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Converts a state's physics and the controllers that move it. MUGEN's y grows downward, and ours upward. */
final class Motion {
    private static final int MOST_FACTOR = 10;

    private final Playthrough play;

    /** MUGEN's letter: s or c for friction, a for gravity, and n for neither. */
    char physics = 'n';
    /** Whether it may be moving along the floor. */
    boolean sliding = true;
    /** Whether it may be off the floor, whatever its state's type says. */
    boolean lifted;
    /** Whether it spends any tick in a state for the ground. */
    boolean touchesGround;
    /** Whether anything has pulled it down. */
    boolean falls;
    /** Whether a command that starts it leaves the fighter's velocity alone. */
    boolean keepsMomentum;

    /** What the tick before has still to multiply its speed by. MUGEN does that after moving, and we before. */
    private double drag = 1;

    private char firstType = ' ';

    Motion(Playthrough play) {
        this.play = play;
    }

    boolean isAloft() {
        return lifted || play.facts.stateType == 'a';
    }

    boolean beginsCrouching() {
        return firstType == 'c';
    }

    /** Returns what gives a branch of the move its physics as they are now. */
    Consumer<Playthrough> handOver() {
        char kind = physics;
        boolean wasSliding = sliding;
        boolean wasLifted = lifted;
        return branch -> {
            branch.motion.physics = kind;
            branch.motion.sliding = wasSliding;
            branch.motion.lifted = wasLifted;
        };
    }

    void enter(Reading given) {
        physics = given.block().has("physics") ? given.letter("physics", physics) : 'n';
        boolean started = play.states.size() == 1 && play.visit.role() == Visit.Role.STARTED;
        boolean atRest = started && play.facts.stateType != 'a';
        OptionalDouble x = given.find("velset", 0);
        OptionalDouble y = given.find("velset", 1);
        if (play.states.size() == 1) {
            keepsMomentum =
                    atRest && x.isEmpty() && play.facts.stateType == 's' && play.visit.state() != CommonStates.RUN;
            sliding = keepsMomentum || !atRest;
        }
        if (!atRest || x.orElse(0) != 0 || y.orElse(0) != 0) {
            steer("velocity", x, y, Value.TRUE, given.block());
        }
        if (given.flag("facep2", false)) {
            add(Value.TRUE, given.block(), "track", true);
        }
    }

    void act(Reading given, Value when) {
        Block block = given.block();
        switch (block.type) {
            case "velset" -> steer("velocity", given.find("x", 0), given.find("y", 0), when, block);
            case "veladd" -> steer("addVelocity", given.find("x", 0), given.find("y", 0), when, block);
            case "gravity" ->
                steer(
                        "addVelocity",
                        OptionalDouble.empty(),
                        OptionalDouble.of(play.script.number("movement.yaccel")),
                        when,
                        block);
            case "posadd" -> steer("shift", given.find("x", 0), given.find("y", 0), when, block);
            case "velmul" -> multiply(given, when);
            case "posset" -> place(given, when);
            case "turn" -> play.timeline.add(Effect.deed(when, block.place(), "turn", true));
            case "playerpush" ->
                trait(when.and(Value.of(!given.flag("value", true) && !play.facts.isHelper)), "passThrough", true);
            default -> freeze(given, when);
        }
    }

    private void steer(String key, OptionalDouble x, OptionalDouble y, Value when, Block by) {
        Map<String, Object> axes = Keys.of();
        x.ifPresent(pixels -> axes.put("x", play.script.speed(pixels)));
        y.ifPresent(pixels -> axes.put("y", play.script.speed(-pixels)));
        if (key.equals("velocity") && x.isPresent() && when.isTrue()) {
            drag = 1;
            sliding = false;
        }
        sliding |= !key.equals("shift") && x.orElse(0) != 0;
        lifted |= y.orElse(0) < 0;
        falls |= y.orElse(0) > 0;
        if (!axes.isEmpty()) {
            add(when, by, key, axes);
        }
    }

    private void multiply(Reading given, Value when) {
        Map<String, Object> factors = Keys.of();
        for (String axis : List.of("x", "y")) {
            given.find(axis, 0).ifPresent(factor -> factors.put(axis, factor(factor)));
        }
        if (!factors.isEmpty()) {
            add(when, given.block(), "scaleVelocity", factors);
        }
    }

    static BigDecimal factor(double factor) {
        return Value.rounded(Math.max(-MOST_FACTOR, Math.min(MOST_FACTOR, factor)));
    }

    /** To stand on the floor is all that this usually does, and a fighter who has landed is there already. */
    private void place(Reading given, Value when) {
        if (given.block().has("x") || given.number("y", 0, 0) != 0) {
            play.script.notes.leftOut(
                    given.block(), "a move can shift a fighter, but not put it at a place on the screen");
        } else if (isAloft()) {
            add(when, given.block(), "shift", Keys.of("y", -1000));
        }
    }

    private void freeze(Reading given, Value when) {
        if (given.flag("value", true)) {
            play.script.notes.approximated(
                    given.block(), "the fighter loses its velocity, instead of getting it back afterwards");
            steer("velocity", OptionalDouble.of(0), OptionalDouble.of(0), when, given.block());
        }
    }

    private void add(Value when, Block by, String key, Object value) {
        play.timeline.add(Effect.lasting(Effect.Layer.MOTION, when, by.place(), key, value)
                .inOrder(play.position));
    }

    private void trait(Value when, String key, Object value) {
        play.timeline.add(Effect.lasting(
                Effect.Layer.TRAIT, when, play.states.get(0).heading().place(), key, value));
    }

    void endTick() {
        Facts facts = play.facts;
        if (drag != 1) {
            play.timeline.add(Effect.lasting(
                    Effect.Layer.MOTION,
                    Value.TRUE,
                    play.state().heading().place(),
                    "scaleVelocity",
                    Keys.of("x", factor(drag))));
        }
        boolean grips = sliding && (physics == 's' || physics == 'c');
        drag = grips ? play.script.number(physics == 's' ? "movement.stand.friction" : "movement.crouch.friction") : 1;
        falls |= physics == 'a';
        if (facts.isHelper) {
            trait(Value.of(physics == 'a'), "gravity", play.script.speed(play.script.number("movement.yaccel")));
            return;
        }
        touchesGround |= facts.stateType != 'a';
        firstType = firstType == ' ' ? facts.stateType : firstType;
        trait(Value.of(sliding && facts.stateType != 'a'), "friction", 0);
        trait(Value.of(physics != 'a' && isAloft()), "gravity", 0);
        boolean crouching = facts.stateType == 'c';
        trait(
                Value.of(crouching != beginsCrouching() && facts.stateType != 'a'),
                "posture",
                crouching ? "crouching" : "standing");
    }
}
