package dev.kumite.input;

import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;

/** Reads the directions of a command, in any notation, as numpad digits. */
final class StickParser {
    private final Cursor in;

    StickParser(Cursor in) {
        this.in = in;
    }

    /** Reads alternatives, such as {@code 44/66}. There are none if the text goes on with something else. */
    List<String> alternatives() {
        var ways = new ArrayList<String>();
        do {
            int start = in.position();
            String way = way(!ways.isEmpty());
            if (way.isEmpty()) {
                if (!ways.isEmpty()) {
                    throw in.refuse("expected a direction");
                }
                break;
            }
            ways.add(checked(way, start));
        } while (in.takeOr());
        return ways;
    }

    private String checked(String way, int start) {
        if (way.chars().filter(c -> Cursor.isDigit((char) c)).count() > Command.MAX_STEPS) {
            throw in.refuseAt(start, "a command has at most " + Command.MAX_STEPS + " steps");
        }
        if (way.matches("[1-9]") || Motions.of(way) != null) {
            return way;
        }
        String hint = "a charge comes first and has a direction after it, as in [4]6";
        if (way.contains("0")) {
            hint = "directions are 1 to 9, and circles 360 and 720";
        } else if (way.contains("55")) {
            hint = "neutral cannot be tapped";
        }
        throw in.refuseAt(start, Wording.quote(way) + " is not a motion; " + hint);
    }

    private String way(boolean expected) {
        var digits = new StringBuilder(item(expected));
        while (!digits.isEmpty()) {
            int before = in.position();
            String next = item(in.take(",") || digits.charAt(digits.length() - 1) == ']');
            if (next.isEmpty()) {
                in.moveTo(before);
                break;
            }
            digits.append(next);
        }
        return digits.toString();
    }

    /** Reads digits, a name, a direction in letters or a charge, or nothing. */
    private String item(boolean expected) {
        int start = in.position();
        if (in.take("[")) {
            String charged = item(true);
            if (charged.length() != 1) {
                in.moveTo(start);
                throw in.refuse("only a direction can be charged, as in [4]6");
            }
            in.expect("]");
            return "[" + charged + "]";
        }
        String digits = in.digits();
        if (!digits.isEmpty()) {
            in.take(digits);
            return digits;
        }
        String word = in.word();
        String meaning = meaning(word);
        if (meaning.isEmpty() || in.buttons.names().contains(word)) {
            return "";
        }
        in.take(word);
        // With a button named B, "b" is back only where a button could not stand, or before a comma or a plus.
        if (in.buttons.has(word) && !expected && (!opensCommand(start) || (in.peek() != ',' && in.peek() != '+'))) {
            in.moveTo(start);
            return "";
        }
        return withSlashedDiagonal(word, meaning);
    }

    private boolean opensCommand(int start) {
        int now = in.position();
        in.moveTo(0);
        in.take("j.");
        boolean opens = in.position() == start;
        in.moveTo(now);
        return opens;
    }

    /** Reads {@code d/f} as one direction. */
    private String withSlashedDiagonal(String word, String meaning) {
        int before = in.position();
        if (word.length() == 1 && in.take("/")) {
            String second = in.word();
            String diagonal = second.length() == 1 ? meaning(word + second) : "";
            if (diagonal.length() == 1) {
                in.take(second);
                return diagonal;
            }
        }
        in.moveTo(before);
        return meaning;
    }

    private static String meaning(String word) {
        for (Numpad direction : Numpad.values()) {
            if (direction.letters().equalsIgnoreCase(word)) {
                return Integer.toString(direction.digit());
            }
        }
        return Motions.NAMES.stream()
                .filter(name -> name.word().equalsIgnoreCase(word))
                .map(Motions.Name::digits)
                .findFirst()
                .orElse("");
    }
}
