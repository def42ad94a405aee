package dev.kumite.server;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Identity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A script's {@code transform} line. Its readers throw {@link ProblemException} for a wrong value. */
record Transform(Fields line) {
    static final int MAX_ACTIONS = 16;

    private static final int MAX_METRES = 10_000;
    private static final int MAX_SPEED = 1000;
    private static final int MAX_ACTION_TYPE = 255;

    /** The largest whole number that every language's JSON holds exactly. */
    private static final long MAX_SEQUENCE = (1L << 53) - 1;

    /** A shorter step, in metres, says nothing of the way that an actor is going. */
    private static final double LEAST_STEP = 1e-4;

    /** An action, and the script's own number for it. */
    record Event(OptionalLong sequence, Action action) {}

    /** Writes all but the actions. After a problem the state may be half written, so try it on a spare one first. */
    void writeTo(ActorState state, boolean isFirst) {
        Gait gait = gait().orElse(Gait.NORMAL);
        Axes.Vector from = Axes.position(state);
        Axes.Vector to = vector(line, MAX_METRES);
        Axes.setPosition(state, to);
        if (line.get("angleZ").isGiven() || isFirst) {
            Axes.setAngle(state, numberOr(line.get("angleZ"), 0));
        }
        Fields cell = line.get("cellId");
        if (cell.isGiven()) {
            state.setCell(
                    cell.value().canConvertToExactIntegral()
                            ? cell.value().bigIntegerValue().toString()
                            : cell.text());
        }
        if (gait == Gait.TELEPORT) {
            state.teleport();
        }
        writeVelocity(state, gait, isFirst || gait == Gait.TELEPORT ? to : from, to);
        int flags = line.get("actorStateFlags1").bits() | gait.flags;
        flags |= isSet("isSprinting") ? ActorState.SPRINTING : 0;
        flags |= isSet("isSneaking") ? ActorState.SNEAKING : 0;
        state.setFlags(flags, line.get("actorStateFlags2").bits());
        writeAnimation(state);
    }

    List<Event> events() {
        var events = new ArrayList<Event>();
        for (Fields event : line.get("actionEvents").items(MAX_ACTIONS)) {
            Fields sequence = event.get("sequence");
            Fields type = event.get("type");
            Fields target = event.get("target");
            events.add(new Event(
                    sequence.isGiven() ? OptionalLong.of(sequence.whole(0, MAX_SEQUENCE)) : OptionalLong.empty(),
                    Action.named(event.get("eventName").text())
                            .withType(
                                    type.isGiven() && !type.value().isTextual()
                                            ? (int) type.whole(0, MAX_ACTION_TYPE)
                                            : 0)
                            .withTarget(target.isGiven() ? (int) target.whole(0, Integer.MAX_VALUE) : Identity.NOBODY)
                            .withIdleClip(event.get("idleClip").textOr(""))));
        }
        return events;
    }

    /** Returns what is wrong with a {@code movementType} that is ignored, as a later version's would be. */
    @Nullable
    String warning() {
        Fields type = line.get("movementType");
        return type.isGiven() && gait().isEmpty()
                ? Wording.unknown("movementType", type.value().asText(), Gait.words())
                : null;
    }

    private Optional<Gait> gait() {
        return Gait.named(line.get("movementType").value().asText());
    }

    private boolean isSet(String key) {
        return line.get(key).isGiven() && line.get(key).flag();
    }

    private void writeVelocity(ActorState state, Gait gait, Axes.Vector from, Axes.Vector to) {
        Fields speed = line.get("movementSpeed");
        if (line.get("velocity").isGiven()) {
            Axes.setVelocity(state, vector(line.get("velocity"), MAX_SPEED));
        } else if (speed.isGiven() || gait == Gait.IDLE) {
            float pace = numberOr(speed, 0);
            speed.expect(pace >= 0 && pace <= MAX_SPEED, "from 0 to " + MAX_SPEED);
            double east = to.x() - from.x();
            double north = to.y() - from.y();
            double way = Math.hypot(east, north) < LEAST_STEP ? Axes.angle(state) : Math.atan2(north, east);
            Axes.setVelocity(state, new Axes.Vector(pace * Math.cos(way), pace * Math.sin(way), 0));
        } else {
            state.clearVelocity();
        }
    }

    private void writeAnimation(ActorState state) {
        Fields variables = line.get("variables");
        if (variables.isGiven() && state.variableCount() > 0) {
            List<Fields> values = variables.items(Integer.MAX_VALUE);
            if (values.size() != state.variableCount()) {
                throw new ProblemException("variables must have " + state.variableCount()
                        + " items, as the hello declared, not " + values.size());
            }
            for (int index = 0; index < values.size(); index++) {
                state.setVariable(index, values.get(index).number());
            }
        }
        Fields key = line.get("moveKey");
        String digits = key.textOr("0");
        key.expect(digits.matches("\\p{XDigit}{1,16}"), "up to 16 hexadecimal digits");
        state.setMove(Long.parseUnsignedLong(digits, 16), numberOr(line.get("phase"), 0));
    }

    private static Axes.Vector vector(Fields of, int most) {
        return new Axes.Vector(
                of.get("x").numberWithin(most),
                of.get("y").numberWithin(most),
                of.get("z").numberWithin(most));
    }

    private static float numberOr(Fields field, float usual) {
        return field.isGiven() ? field.number() : usual;
    }
}
