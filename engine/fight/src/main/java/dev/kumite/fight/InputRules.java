package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.LimitsDef;
import dev.kumite.fight.define.OverrideDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.ThrowsDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.BufferPreset;
import dev.kumite.input.BufferWindows;
import dev.kumite.input.Buttons;
import dev.kumite.input.Command;
import dev.kumite.input.Notation;
import dev.kumite.input.Opposites;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a ruleset says about input, baked. */
final class InputRules {
    /** The world event that knocks a fighter out. */
    private static final String OUT = "out";

    final Buttons buttons;
    final Opposites opposites;
    final List<String> world;
    final long worldBits;
    final long outBit;
    final long blockButton;
    final @Nullable Command throwBreak;
    private final Spec<InputDef> spec;
    private final BufferWindows windows;

    InputRules(Spec<RulesDef> rules, Problems problems) {
        spec = rules.get(RulesDef.INPUT);
        Buttons named = problems.attempt(spec.where(InputDef.BUTTONS), () -> buttons(rules.get(RulesDef.INPUT)))
                .orElse(Buttons.SIX);
        buttons = named;
        opposites = spec.get(InputDef.OPPOSITES);
        world = spec.get(InputDef.WORLD);
        if (named.inputBits() + world.size() > Long.SIZE) {
            problems.add(spec.where(InputDef.WORLD), "buttons and world events together cannot be more than 60");
        }
        worldBits = ((1L << world.size()) - 1) << named.inputBits();
        outBit = world.contains(OUT) ? 1L << (named.inputBits() + world.indexOf(OUT)) : 0;
        Spec<GuardDef> guard = rules.get(RulesDef.GUARD);
        blockButton = guard.find(GuardDef.BUTTON)
                .flatMap(name -> problems.attempt(guard.where(GuardDef.BUTTON), () -> named.mask(name)))
                .orElse(0L);
        Spec<ThrowsDef> throwing = rules.get(RulesDef.THROWS);
        throwBreak = throwing.find(ThrowsDef.BREAK_INPUT)
                .or(() -> named.names().containsAll(List.of("LP", "LK")) ? Optional.of("LP+LK") : Optional.empty())
                .flatMap(text ->
                        problems.attempt(throwing.where(ThrowsDef.BREAK_INPUT), () -> Notation.parse(text, named)))
                .orElse(null);
        windows = windows(spec, problems);
    }

    private static Buttons buttons(Spec<InputDef> spec) {
        List<String> names = spec.get(InputDef.BUTTONS);
        return switch (names.size() == 1 ? names.get(0).toLowerCase(Locale.ROOT) : "") {
            case "four" -> Buttons.FOUR;
            case "six" -> Buttons.SIX;
            case "thirty-two" -> Buttons.THIRTY_TWO;
            default -> Buttons.of(names);
        };
    }

    private static BufferWindows windows(Spec<InputDef> spec, Problems problems) {
        int usual = problems.attempt(spec.where(InputDef.BUFFER), () -> windowTicks(spec.get(InputDef.BUFFER)))
                .orElse(1);
        BufferWindows.Builder builder = BufferWindows.builder(usual);
        for (Spec<OverrideDef> override : spec.get(InputDef.OVERRIDES)) {
            problems.attempt(
                    override.where(),
                    () -> builder.override(
                            override.find(OverrideDef.FIGHTER).orElse(null),
                            override.find(OverrideDef.MOVE).orElse(null),
                            windowTicks(override.get(OverrideDef.WINDOW))));
        }
        return builder.build();
    }

    private static int windowTicks(String text) {
        if (text.matches("\\d{1,2}") && Integer.parseInt(text) >= 1 && Integer.parseInt(text) <= 60) {
            return Integer.parseInt(text);
        }
        return Arrays.stream(BufferPreset.values())
                .filter(preset -> preset.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "a buffer window is tight, default, lenient, or 1 to 60 ticks, not " + Wording.quote(text)))
                .ticks();
    }

    /** Parses a command, under the ruleset's limits and then the given ones. */
    Command command(String text, Spec<LimitsDef> limits) {
        return Notation.parse(text, buttons)
                .withLimits(LimitsDef.limits(limits.over(spec.get(InputDef.LIMITS))))
                .withAutoCorrect(spec.get(InputDef.AUTO_CORRECT));
    }

    /** Returns a move's buffer window. An override may name the move or its family. */
    int bufferTicks(String fighter, String move, String family) {
        int byName = windows.ticksFor(fighter, move);
        return byName != windows.ticksFor(fighter, "") ? byName : windows.ticksFor(fighter, family);
    }

    /** Reports each override for this fighter that names none of its moves. */
    void checkOverrides(String fighter, List<Move> moves, Baker baker) {
        List<String> names = moves.stream()
                .flatMap(move -> Stream.of(move.name(), move.family()))
                .distinct()
                .toList();
        spec.get(InputDef.OVERRIDES).stream()
                .filter(override -> override.find(OverrideDef.FIGHTER).equals(Optional.of(fighter)))
                .forEach(override ->
                        baker.index(override, OverrideDef.MOVE, move -> Symbols.indexIn(names, move, "move")));
    }

    boolean superReusesMotion() {
        return spec.get(InputDef.SUPER_REUSES_MOTION);
    }

    long worldBit(String name) {
        if (!world.contains(name)) {
            throw new ProblemException(Wording.unknown("world event", name, world));
        }
        return 1L << (buttons.inputBits() + world.indexOf(name));
    }

    int bits() {
        return buttons.inputBits() + world.size();
    }
}
