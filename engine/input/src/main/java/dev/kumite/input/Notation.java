package dev.kumite.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads and writes commands as text: in numpad digits, by the names of motions, or in the letters of 3D games.
 * Thread-safe.
 */
public final class Notation {
    /** The longest text of a command. It may rise, so it is no compile-time constant. */
    public static final int MAX_LENGTH = Integer.valueOf(1000);

    private Notation() {}

    /**
     * Reads a command in any of the notations, such as {@code 236P}, {@code qcf+P} or {@code d,df,f+P}.
     *
     * @throws NotationException if some part is not understood
     */
    public static Command parse(String text, Buttons buttons) {
        return parse(text, buttons, List.of());
    }

    /** Reads a command that may also be a game's own kind, written as {@code @name}. */
    public static Command parse(String text, Buttons buttons, List<CommandKind> kinds) {
        if (text.length() > MAX_LENGTH) {
            throw new NotationException("a command has at most " + MAX_LENGTH + " characters", MAX_LENGTH + 1);
        }
        return new CommandParser(new Cursor(text, buttons), kinds).command();
    }

    /** Writes a command in numpad digits: {@code 236P}. */
    public static String numpad(Command command) {
        return command.toString();
    }

    /**
     * Writes a command for a player to read. Steps in braces become the motion that the hands make, such as
     * {@code 236LP} for <code>{~2, 3, 6, LP; 15}</code>, so the text need not parse back to the same command.
     */
    public static String brief(Command command) {
        return command.shape instanceof Sequence sequence
                ? (command.airborne() ? "j." : "") + sequence.brief()
                : command.toString();
    }

    /** Writes a command with the name of its motion, {@code qcf+P}, or in letters if that has none. */
    public static String named(Command command) {
        return spell(command, (digits, buttons) -> name(digits).orElseGet(() -> letters(digits, buttons)));
    }

    /** Writes a command in the letters of 3D games: {@code d,df,f+P}. */
    public static String threeD(Command command) {
        return spell(command, Notation::letters);
    }

    private static String spell(Command command, BiFunction<String, Buttons, String> speller) {
        if (!(command.shape instanceof Gesture gesture)) {
            return command.toString();
        }
        Stream<String> ways = gesture.hasMotion()
                ? Arrays.stream(gesture.motions).map(motion -> motion.digits)
                : DigitSets.digits(gesture.directions).mapToObj(Integer::toString);
        String stick =
                ways.map(digits -> speller.apply(digits, gesture.buttons)).collect(Collectors.joining(" or "));
        return (command.airborne() ? "j." : "") + gesture.withTrigger(stick, "+");
    }

    private static Optional<String> name(String digits) {
        return Motions.NAMES.stream()
                .filter(name -> name.digits().equals(digits))
                .map(Motions.Name::word)
                .findFirst();
    }

    private static String letters(String digits, Buttons buttons) {
        if (digits.contains("0")) {
            return digits;
        }
        var steps = new ArrayList<String>();
        for (int i = 0; i < digits.length(); i++) {
            if (Cursor.isDigit(digits.charAt(i))) {
                String letters = Numpad.ofDigit(digits.charAt(i) - '0').letters();
                // A letter that would read as a button stays a digit.
                boolean clash = buttons.names().contains(letters) || (buttons.has(letters) && steps.isEmpty());
                String step = clash ? digits.substring(i, i + 1) : letters;
                steps.add(i > 0 && digits.charAt(i - 1) == '[' ? "[" + step + "]" : step);
            }
        }
        return String.join(",", steps);
    }
}
