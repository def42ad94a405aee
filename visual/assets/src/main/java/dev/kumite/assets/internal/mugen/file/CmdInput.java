package dev.kumite.assets.internal.mugen.file;

import dev.kumite.input.BufferPreset;
import dev.kumite.input.MugenCommand;
import dev.kumite.input.Numpad;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The keys by which a move says a MUGEN command. Immutable.
 *
 * @param text its {@code input}
 * @param when a condition that its {@code when} needs, where the input alone would take too many directions
 * @param buffer its {@code buffer}, where the ruleset's window will not do
 */
public record CmdInput(String text, Optional<String> when, OptionalInt buffer) {
    private static final Set<Numpad> CROUCHING = Set.of(Numpad.DOWN_BACK, Numpad.DOWN, Numpad.DOWN_FORWARD);

    /** Writes a command that must end with one of some directions held. */
    static CmdInput of(MugenCommand command, Set<Numpad> held, boolean air) {
        String prefix = air ? "j." : "";
        int ticks = command.command().buffer();
        // A hold that waited would start its move after it was let go.
        OptionalInt buffer = command.isHoldOnly() || ticks > BufferPreset.DEFAULT.ticks()
                ? OptionalInt.of(ticks)
                : OptionalInt.empty();
        Optional<String> presses = command.presses();
        if (presses.isEmpty()) {
            return new CmdInput(
                    prefix + command + (isAny(held) ? "" : " while " + digits(held)), Optional.empty(), buffer);
        }
        // In numpad notation 5 falls back to every direction, and 2 to its diagonals.
        boolean neutral = held.contains(Numpad.NEUTRAL);
        boolean tooWide = neutral ? !isAny(held) : held.contains(Numpad.DOWN) && !held.containsAll(CROUCHING);
        String stick = isAny(held) ? "" : neutral ? "5" : held.equals(CROUCHING) ? "2" : digits(held);
        return new CmdInput(
                prefix + stick + presses.get(),
                tooWide ? Optional.of(Holds.expression(held)) : Optional.empty(),
                buffer);
    }

    /** Writes a move that starts for as long as one of some directions is held. */
    static CmdInput of(Set<Numpad> held, boolean air) {
        String keys =
                held.stream().sorted().map(direction -> "/" + direction.digit()).collect(Collectors.joining("|"));
        return new CmdInput((air ? "j.{" : "{") + keys + "}", Optional.empty(), OptionalInt.of(0));
    }

    private static boolean isAny(Set<Numpad> held) {
        return held.equals(EnumSet.allOf(Numpad.class));
    }

    private static String digits(Set<Numpad> held) {
        return held.stream()
                .sorted()
                .map(direction -> Integer.toString(direction.digit()))
                .collect(Collectors.joining("/"));
    }
}
