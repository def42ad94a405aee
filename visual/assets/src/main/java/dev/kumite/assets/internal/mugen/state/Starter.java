package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.CmdInput;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.input.Numpad;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A ChangeState that a player's command sets off, which becomes a move with an input. */
final class Starter {
    static final String IN_A_MOVE = "tick > 0";

    private static final Pattern POWER = Pattern.compile("super (>=?) (\\d{1,6})");
    private static final Value CROUCHING = Value.condition("held(down) > 0");

    final Block block;
    /** The state whose controller it is, or -1. */
    final int owner;

    final int target;
    private final Destination destination;
    /** The commands, any of which starts it. */
    final List<String> commands;
    /** The commands that are taken to be complete when it is tried. */
    final Set<String> pressed;

    final Set<Numpad> directions;
    /** What it asks wherever it starts, which is the move's own condition. */
    final List<Value> common = new ArrayList<>();
    /** What it asks besides, which each situation and each cancel answers for itself. */
    private final List<Block.Clause> particular = new ArrayList<>();

    String name = "";
    /** Whether it starts from each situation, outside any move. */
    Value standing = Value.FALSE;

    Value crouching = Value.FALSE;
    Value airborne = Value.FALSE;
    Value blocking = Value.FALSE;
    boolean cancelsOnGround;
    boolean cancelsInAir;

    Starter(
            Block block,
            int owner,
            int target,
            Destination destination,
            List<String> commands,
            Set<String> pressed,
            Facts anywhere) {
        this.block = block;
        this.owner = owner;
        this.target = target;
        this.destination = destination;
        this.commands = commands;
        this.pressed = pressed;
        anywhere.pressed = pressed;
        directions = EnumSet.noneOf(Numpad.class);
        for (Numpad direction : destination.directions()) {
            anywhere.directions = Set.of(direction);
            if (!block.guess(anywhere).isFalse()) {
                directions.add(direction);
            }
        }
        anywhere.directions = directions;
        for (Block.Clause clause : block.always) {
            Value value = anywhere.evaluate(clause.trigger()).truth();
            if (value instanceof Value.Live
                    && clause.trigger().words().noneMatch(word -> word.name().matches("move(contact|hit|guarded)"))) {
                common.add(value);
            } else {
                particular.add(clause);
            }
        }
        if (!destination.when().isTrue()) {
            common.add(destination.when());
        }
    }

    /** Returns whether it acts at some moment, given what {@link #common} asks and one of some directions. */
    Value condition(Facts facts, Predicate<Numpad> held, boolean reporting) {
        facts.pressed = pressed;
        facts.directions = EnumSet.noneOf(Numpad.class);
        directions.stream().filter(held).forEach(facts.directions::add);
        return facts.directions.isEmpty() || destination.excludes(facts.stateType)
                ? Value.FALSE
                : block.condition(facts, particular, reporting ? facts.script.notes : null);
    }

    boolean startsOnGround() {
        return !standing.isFalse() || !crouching.isFalse();
    }

    boolean startsFreely() {
        return startsOnGround() || !airborne.isFalse() || !blocking.isFalse();
    }

    boolean isReachable() {
        return startsFreely() || cancelsOnGround || cancelsInAir;
    }

    boolean worksOnGround() {
        return startsOnGround() || cancelsOnGround;
    }

    boolean worksInAir() {
        return !airborne.isFalse() || cancelsInAir;
    }

    /** Returns the least power that it asks for. */
    int power() {
        return common.stream().mapToInt(Starter::power).max().orElse(0);
    }

    private static int power(Value condition) {
        Matcher matcher = POWER.matcher(condition.text());
        return matcher.matches()
                ? Integer.parseInt(matcher.group(2)) + (matcher.group(1).equals(">") ? 1 : 0)
                : 0;
    }

    /** Returns the keys that say how the move starts, given what it costs. */
    Map<String, Object> keys(Script script, int cost) {
        Map<String, Object> keys = Keys.of();
        Value when = common.stream()
                .filter(condition -> power(condition) == 0 || power(condition) > cost)
                .reduce(situation(), Value::and);
        boolean anyDirection = directions.size() == Numpad.values().length;
        CmdInput input = commands.isEmpty() && anyDirection
                ? null
                : script.commands
                        .input(commands, directions, worksInAir() && !worksOnGround())
                        .orElse(null);
        if (input != null) {
            keys.put("input", input.text());
            input.buffer().ifPresent(ticks -> keys.put("buffer", ticks));
            when = when.and(input.when().map(Value::condition).orElse(Value.TRUE));
        }
        if (when instanceof Value.Unknown unknown) {
            script.notes.leftOut(block.place(), "ChangeState", unknown.why());
            when = Value.FALSE;
        }
        if (!when.isTrue() || input == null) {
            keys.put("when", when.text());
        }
        var from = new ArrayList<String>();
        Stream.of(worksOnGround() ? "ground" : "", worksInAir() ? "air" : "", blocking.isFalse() ? "" : "blockstun")
                .filter(situation -> !situation.isEmpty())
                .forEach(from::add);
        if (!from.equals(List.of("ground"))
                && !(input != null
                        && from.equals(List.of("air"))
                        && input.text().startsWith("j."))) {
            keys.put("from", from);
        }
        if (!startsFreely()) {
            keys.put("followUp", true);
        }
        if (cost > 0) {
            keys.put("cost", Keys.of("super", cost));
        }
        return keys;
    }

    /** A move's condition is also asked when it is cancelled into, where the cancel has already decided. */
    private Value situation() {
        if (!startsFreely()) {
            return Value.TRUE;
        }
        boolean mayStand = directions.stream().anyMatch(direction -> direction.up() >= 0);
        boolean mayCrouch = directions.stream().anyMatch(direction -> direction.up() < 0);
        Value ground = !mayCrouch ? standing : !mayStand ? crouching : CROUCHING.choose(crouching, standing);
        Value free = !worksInAir()
                ? ground
                : !worksOnGround() ? airborne : Value.condition("airborne").choose(airborne, ground);
        if (!blocking.isFalse()) {
            free = worksOnGround() || worksInAir()
                    ? Value.condition("status(blockstun)").choose(blocking, free)
                    : blocking;
        }
        return cancelsOnGround || cancelsInAir ? free.or(Value.condition(IN_A_MOVE)) : free;
    }
}
