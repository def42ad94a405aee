package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.input.Numpad;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * Reads {@code [Statedef -1]}. Each of its ChangeStates is tried on a fighter who is standing, crouching, jumping and
 * blocking, which gives a move its input and condition, and on every tick of every move, which gives the cancels.
 */
final class Starters {
    private static final int COMMANDS = -1;
    private static final int MOST = 400;

    private final Plan plan;
    private final Script script;
    private final List<Block> controllers;
    private final Map<Block, List<Starter>> byBlock = new HashMap<>();

    final List<Starter> all = new ArrayList<>();

    Starters(Plan plan) {
        this.plan = plan;
        script = plan.script;
        Statedef commands = script.states.get(COMMANDS);
        controllers = commands == null ? List.of() : commands.controllers();
        script.used.add(COMMANDS);
        var anywhere = new Facts(script, plan.surroundings);
        for (Block block : controllers) {
            block.acted = true;
            if (block.type.equals("changestate")) {
                read(block, COMMANDS, anywhere);
            } else if (isAssignment(block)) {
                block.accept(block.keys());
                assign(block, anywhere, false);
            } else if (!block.type.equals("null")) {
                script.notes.leftOut(block, "only changes of state are taken from [Statedef -1]");
            }
        }
        tryFreely(
                CommonStates.STAND, 's', direction -> direction.up() >= 0, (starter, when) -> starter.standing = when);
        tryFreely(
                CommonStates.CROUCH, 'c', direction -> direction.up() < 0, (starter, when) -> starter.crouching = when);
        tryFreely(CommonStates.AIR, 'a', direction -> true, (starter, when) -> starter.airborne = when);
        tryFreely(CommonStates.BLOCKSTUN, 's', direction -> true, (starter, when) -> starter.blocking = when);
        all.stream().filter(starter -> starter.airborne.isFalse()).forEach(this::narrow);
    }

    /** To crouch is to hold down, which an input says better than a condition: tools that play a move read only that. */
    private void narrow(Starter starter) {
        var crouched = new Facts(script, plan.surroundings);
        crouched.stateType = 'c';
        if (starter.standing.isFalse() && !starter.crouching.isFalse()) {
            starter.directions.removeIf(direction -> direction.up() >= 0);
        } else if (!starter.standing.isFalse()
                && starter.commands.stream().noneMatch(this::isMotion)
                && starter.block.guess(crouched).isFalse()) {
            starter.directions.removeIf(direction -> direction.up() < 0);
        }
    }

    private static boolean isAssignment(Block block) {
        return !block.variable.isEmpty() && Variables.isWhole(block.variable);
    }

    private void read(Block block, int owner, Facts anywhere) {
        byBlock.put(block, new ArrayList<>());
        block.accept(List.of("ctrl"));
        List<String> named = block.words()
                .filter(word -> word.name().equals("command"))
                .map(Trigger.Word::text)
                .filter(name -> script.commands.held(name).isEmpty())
                .distinct()
                .toList();
        List<String> usable =
                named.stream().filter(script.commands::canBeEntered).toList();
        var byTarget = new LinkedHashMap<Map.Entry<List<Destination>, Object>, List<String>>();
        for (String name : usable) {
            target(block, Set.of(name), anywhere)
                    .ifPresent(state -> byTarget.computeIfAbsent(
                                    Map.entry(state, block.remainder(anywhere)), unused -> new ArrayList<>())
                            .add(name));
        }
        byTarget.forEach((way, names) -> add(block, owner, way.getKey(), names, Set.of(names.get(0)), anywhere));
        Optional<List<Destination>> together =
                byTarget.isEmpty() ? target(block, Set.copyOf(usable), anywhere) : Optional.empty();
        together.ifPresent(
                state -> add(block, owner, state, usable.stream().limit(1).toList(), Set.copyOf(usable), anywhere));
        if (byTarget.isEmpty() && together.isEmpty()) {
            script.notes.leftOut(block, "only the computer can set it off");
        }
    }

    /** Returns the states that a controller changes to when just some commands are complete, if it may act then. */
    private static Optional<List<Destination>> target(Block block, Set<String> pressed, Facts anywhere) {
        anywhere.pressed = pressed;
        anywhere.directions = EnumSet.allOf(Numpad.class);
        return block.guess(anywhere).isFalse() ? Optional.empty() : Optional.of(Destination.of(block, anywhere));
    }

    private void add(
            Block block,
            int owner,
            List<Destination> cases,
            List<String> commands,
            Set<String> pressed,
            Facts anywhere) {
        for (Destination each : cases) {
            add(
                    block,
                    each,
                    state -> new Starter(block, owner, state, each, commands, pressed, anywhere),
                    cases.size() > 1);
        }
    }

    private void add(Block block, Destination destination, IntFunction<Starter> toState, boolean oneOfSeveral) {
        if (!(destination.state() instanceof Value.Known known)) {
            script.notes.leftOut(block, "the match chooses its state, and an input starts one move");
        } else if (script.playable((int) known.number()).isEmpty()) {
            script.notes.leftOut(block, Script.whyNot((int) known.number()));
        } else if (all.size() == MOST) {
            script.notes.leftOut(block, "the character already has " + MOST + " moves with inputs");
        } else {
            Starter starter = toState.apply((int) known.number());
            if (starter.directions.isEmpty()) {
                return;
            }
            starter.pressed.stream()
                    .sorted()
                    .filter(name -> !starter.commands.contains(name))
                    .map(plan.surroundings::command)
                    .forEach(also -> {
                        if (also instanceof Value.Unknown unknown) {
                            script.notes.approximated(
                                    block, "it needs only the first of its commands: " + unknown.why());
                        } else {
                            starter.common.add(also);
                        }
                    });
            starter.name = plan.name(
                    label(block, starter.target) + (oneOfSeveral ? " " + starter.target : ""),
                    "state-" + starter.target);
            all.add(starter);
            byBlock.getOrDefault(block, new ArrayList<>()).add(starter);
        }
    }

    private static String label(Block block, int state) {
        String title = block.section.argument();
        return switch (state) {
            case CommonStates.RUN -> "run";
            case CommonStates.HOP_BACK -> "hop back";
            default -> title.substring(title.indexOf(',') + 1);
        };
    }

    /** Whether a state's own ChangeState waits for a command that no expression can ask for, and so is a cancel. */
    boolean isFollowUp(Block block, Playthrough play) {
        if (!byBlock.containsKey(block)
                && block.type.equals("changestate")
                && !play.facts.isHelper
                && !play.grip.isHolding()) {
            byBlock.put(block, List.of());
            if (block.words().anyMatch(word -> word.name().equals("command") && isMotion(word.text()))) {
                block.acted = true;
                read(block, play.state().number(), new Facts(script, plan.surroundings));
            }
        }
        return !byBlock.getOrDefault(block, List.of()).isEmpty();
    }

    private boolean isMotion(String command) {
        Value asked = plan.surroundings.command(command);
        return script.commands.canBeEntered(command)
                && (asked instanceof Value.Unknown || asked.text().contains("sinceMotion"));
    }

    private void assign(Block block, Facts facts, boolean reporting) {
        facts.pressed = null;
        facts.directions = EnumSet.allOf(Numpad.class);
        Value when = reporting ? block.condition(facts) : block.guess(facts);
        if (!when.isFalse()) {
            Value value = Variables.assigned(block, facts);
            facts.written.put(
                    block.variable, when.isTrue() ? value : when.choose(value, facts.variable(block.variable)));
        }
    }

    /** Goes through the controllers as MUGEN would at one moment, so that each sees the variables set above it. */
    void tryEach(Facts facts, boolean reporting, Consumer<Starter> attempt) {
        script.effort.spend((long) controllers.size() + all.size());
        for (Block block : controllers) {
            if (isAssignment(block)) {
                assign(block, facts, reporting);
            }
            byBlock.getOrDefault(block, List.of()).forEach(attempt);
        }
        all.stream()
                .filter(starter -> Objects.equals(facts.state, starter.owner))
                .forEach(attempt);
    }

    private void tryFreely(int state, char type, Predicate<Numpad> held, BiConsumer<Starter, Value> keep) {
        var facts = new Facts(script, plan.surroundings);
        facts.state = state;
        facts.stateType = type;
        facts.ctrl = state != CommonStates.BLOCKSTUN;
        facts.moveType = state == CommonStates.BLOCKSTUN ? 'h' : 'i';
        facts.attack = AttackType.NONE;
        facts.contact = Facts.Contact.WHIFF;
        tryEach(facts, true, starter -> {
            keep.accept(starter, starter.condition(facts, held, true));
            facts.pressed = Set.of();
            if (!starter.commands.isEmpty()
                    && !facts.directions.isEmpty()
                    && !starter.block.guess(facts).isFalse()) {
                script.notes.leftOut(
                        starter.block.place(),
                        "ChangeState with no command",
                        "a move that has an input starts only by it");
            }
        });
    }
}
