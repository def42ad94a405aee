package dev.kumite.content.frames;

import dev.kumite.core.problem.Wording;
import dev.kumite.input.Buttons;
import dev.kumite.input.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An Input cell, turned from tables' shorthand into a command.
 *
 * @param before the commands of the moves that it follows, in order
 * @param command in the engine's own spelling
 * @param remark what stood in brackets, such as {@code hold}, or nothing
 * @param shorthand what shorthand was read, or nothing
 * @param routes each way to enter this move, from the start of its string. {@code 236P} has three
 * @param routesBefore each way to enter the move that this one follows
 */
record TableInput(
        List<String> before,
        String command,
        String remark,
        String shorthand,
        List<String> routes,
        List<String> routesBefore) {
    private static final String AIR = "j.";
    private static final Pattern REMARK = Pattern.compile(" ?\\(([^()]*)\\)");
    private static final Pattern JUMP = Pattern.compile("(?i)[789]( ?(or|/) ?[789])*");
    private static final Pattern STICK = Pattern.compile("(\\d+)\\+?([A-Za-z].*)");
    private static final Pattern POSTURE = Pattern.compile("(?i)(st?|cr?|[nfb]?j)\\. ?(?=\\w)");

    private enum Shorthand {
        JUMPING("[789]", AIR, "a jumping normal"),
        CHARGE_BACK("46", "[4]6", "a charge"),
        CHARGE_DOWN("28", "[2]8", "a charge"),
        CHARGE_SUPER("4646", "[4]646", "a charge"),
        CIRCLE("4268|6248", "360", "a circle"),
        TWO_CIRCLES("42684268|62486248", "720", "two circles"),
        HALF_CIRCLE_BACK("624", "63214", "a half circle"),
        HALF_CIRCLE_FORWARD("426", "41236", "a half circle");

        private final String digits;
        private final String notation;
        private final String meaning;

        Shorthand(String digits, String notation, String meaning) {
            this.digits = digits;
            this.notation = notation;
            this.meaning = meaning;
        }
    }

    static TableInput of(Row row) {
        String cell = row.has(Column.INPUT) ? row.text(Column.INPUT) : row.text(Column.MOVE);
        if (cell.isEmpty()) {
            throw Row.missing(Column.INPUT);
        }
        var remarks = new ArrayList<>(
                REMARK.matcher(cell).results().map(found -> found.group(1)).toList());
        boolean air = remarks.removeIf("air"::equalsIgnoreCase);
        var steps = new ArrayList<>(List.of(REMARK.matcher(cell).replaceAll("").split(" ?-?> ?", -1)));
        boolean afterJump = steps.size() > 1 && JUMP.matcher(steps.get(0)).matches();
        if (afterJump) {
            steps.remove(0);
        }
        var commands = new ArrayList<String>();
        var meanings = new ArrayList<String>();
        for (String step : steps) {
            boolean inAir =
                    air || afterJump || (!commands.isEmpty() && commands.get(0).startsWith(AIR));
            commands.add(parse(expand(step, inAir, meanings), inAir));
        }
        List<String> routes = routesOf(commands);
        String command = commands.remove(commands.size() - 1);
        String shorthand =
                meanings.isEmpty() ? "" : "read " + Wording.quote(cell) + " as " + command + ", " + meanings.get(0);
        return new TableInput(
                commands,
                command,
                String.join(", ", remarks),
                commands.isEmpty() ? shorthand : "",
                routes,
                routesOf(commands));
    }

    private static String expand(String step, boolean inAir, List<String> meanings) {
        Matcher posture = POSTURE.matcher(step);
        if (posture.lookingAt()) {
            String word = posture.group(1).toLowerCase(Locale.ROOT);
            String rest = step.substring(posture.end());
            return word.endsWith("j") ? AIR + expand(rest, true, meanings) : (word.startsWith("c") ? "2" : "5") + rest;
        }
        Matcher stick = STICK.matcher(step);
        if (stick.matches()) {
            for (Shorthand shorthand : Shorthand.values()) {
                if (stick.group(1).matches(shorthand.digits) && !(inAir && shorthand == Shorthand.JUMPING)) {
                    meanings.add(shorthand.meaning);
                    return shorthand.notation + stick.group(2);
                }
            }
        }
        return step;
    }

    private static String parse(String text, boolean inAir) {
        var command = Notation.parse(text, Buttons.SIX);
        return Notation.numpad(inAir ? command.withAirborne(true) : command);
    }

    boolean isAirborne() {
        return command.startsWith(AIR);
    }

    /** Returns the directions, such as {@code 236} or {@code [4]6}; none for neutral. */
    String stick() {
        return command.substring(isAirborne() ? AIR.length() : 0)
                .replaceFirst("\\+?[A-Za-z].*", "")
                .replaceFirst("^5$", "");
    }

    /** Returns the buttons, such as {@code LP+LK}. */
    String buttons() {
        return command.substring(isAirborne() ? AIR.length() : 0).replaceFirst("^[^A-Za-z]*", "");
    }

    boolean hasMotion() {
        return Notation.parse(command, Buttons.SIX).hasMotion();
    }

    private static List<String> routesOf(List<String> commands) {
        String route = commands.stream()
                .map(each -> each.replaceFirst("^(j\\.)?5(?=[A-Z])", "$1"))
                .collect(Collectors.joining(" > "));
        return Stream.of("L", "M", "H")
                .map(strength -> route.replaceAll("(?<![A-Z])([PK])(?![A-Za-z])", strength + "$1"))
                .distinct()
                .toList();
    }
}
