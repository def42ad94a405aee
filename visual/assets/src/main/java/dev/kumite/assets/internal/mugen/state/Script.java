package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.CmdFile;
import dev.kumite.assets.internal.mugen.file.Entry;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A character's states, with all that they can refer to. */
final class Script {
    private static final List<String> CONSTANTS = List.of("data", "size", "velocity", "movement");
    private static final Map<String, Double> USUAL = Map.of(
            "data.life",
            1000.0,
            "data.power",
            3000.0,
            "data.attack",
            100.0,
            "data.defence",
            100.0,
            "size.xscale",
            1.0,
            "size.yscale",
            1.0,
            "movement.yaccel",
            0.44,
            "movement.stand.friction",
            0.85,
            "movement.crouch.friction",
            0.82);

    private static final int LONGEST = 1000;
    private static final int FASTEST = 500;

    /** What playing the states may take. Their number, their length and their controllers multiply. */
    final Allowance effort;

    final Notes notes = new Notes();
    final Map<Integer, Action> actions;
    final CmdFile commands;
    final Scale scale;
    final Map<Integer, Statedef> states;
    final Variables variables;
    /** The states that something was taken from. */
    final Set<Integer> used = new TreeSet<>();

    private final Map<String, Value> constants = new HashMap<>();
    private final Map<List<Action.Box>, Object> scaled = new HashMap<>();

    Script(List<Section> sections, Map<Integer, Action> actions, CmdFile commands, Scale scale, int millionsOfSteps) {
        effort = new Allowance(
                millionsOfSteps * 1_000_000L,
                "playing its states ahead of time passes the limit of " + millionsOfSteps
                        + " million steps; take out the states that you do not need");
        this.actions = actions;
        this.commands = commands;
        this.scale = scale;
        states = Statedef.read(sections, notes);
        CommonStates.moves().forEach(states::putIfAbsent);
        variables = new Variables(states.values(), notes);
        for (String title : CONSTANTS) {
            Section.first(sections, title)
                    .ifPresent(section -> section.entries().forEach(entry -> define(title, entry)));
        }
        USUAL.forEach((name, number) -> constants.putIfAbsent(name, new Value.Known(number, name.startsWith("data"))));
    }

    private void define(String title, Entry entry) {
        String name = title + "." + entry.key();
        boolean whole = title.equals("data");
        entry.decimal(0).ifPresent(x -> {
            constants.putIfAbsent(name, new Value.Known(x, whole));
            constants.putIfAbsent(name + ".x", new Value.Known(x, whole));
            constants.putIfAbsent(name + ".y", new Value.Known(entry.decimal(1).orElse(0), whole));
            if (name.endsWith("jump.neu")) {
                // Every jump has the upward speed that is written with the neutral one.
                constants.putIfAbsent(name.replace(".neu", ".y"), constant(name + ".y"));
            }
        });
    }

    Value constant(String name) {
        Value value = constants.get(name);
        return value != null
                ? value
                : new Value.Unknown("the character does not give const(" + Wording.plain(name) + ")");
    }

    /** Returns a constant that has a usual value. */
    double number(String name) {
        return constant(name) instanceof Value.Known known ? known.number() : 0;
    }

    /** Returns a state that can become a move. */
    Optional<Statedef> playable(int number) {
        Statedef state = number < 0 || CommonStates.isTheControllers(number) ? null : states.get(number);
        effort.spend(state == null ? 0 : state.controllers().size()); // Whoever asks goes on to look through them.
        return Optional.ofNullable(state);
    }

    /** Says why a state is not {@link #playable}. */
    static String whyNot(int number) {
        return CommonStates.isTheControllers(number)
                ? "state " + number + " is one of MUGEN's own, whose work the engine does"
                : "there is no state " + number;
    }

    BigDecimal length(double pixels) {
        return Value.rounded(Math.max(-LONGEST, Math.min(LONGEST, pixels * scale.cm())));
    }

    BigDecimal speed(double pixels) {
        return Value.rounded(Math.max(-FASTEST, Math.min(FASTEST, pixels * scale.cm())));
    }

    /** Returns boxes as a fighter's file writes them: one alone, or a list. */
    Object boxes(List<Action.Box> boxes) {
        effort.spend(boxes.size());
        return scaled.computeIfAbsent(boxes, this::scale);
    }

    private Object scale(List<Action.Box> boxes) {
        double across = Math.abs(number("size.xscale"));
        double up = Math.abs(number("size.yscale"));
        List<Map<String, Object>> written = boxes.stream()
                .map(box -> Keys.of(
                        "x", length(box.left() * across),
                        "y", length(-up * box.bottom()),
                        "width", length(across * box.right() - across * box.left()),
                        "height", length(up * box.bottom() - up * box.top())))
                .distinct()
                .toList();
        return written.size() == 1 ? written.get(0) : written;
    }
}
