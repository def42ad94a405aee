package dev.kumite.input;

import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Turns MUGEN's notation into steps. It refuses nothing: it warns of what is outside the grammar, and reads on. */
final class MugenParser {
    private static final Pattern MARKS = Pattern.compile("[>/~$\\d\\s]*");
    private static final Pattern KEY = Pattern.compile("[DU][BF]?|[BFNabcxyzsdwm]");
    private static final Pattern HELD_TICKS = Pattern.compile("~[$\\s]*0*(\\d+)");
    private static final int MOST_DIGITS = 4;

    private final Buttons buttons;
    private final Map<String, String> layout;
    private final Consumer<String> warnings;

    MugenParser(Buttons buttons, Map<String, String> layout, Consumer<String> warnings) {
        this.buttons = buttons;
        this.layout = layout;
        this.warnings = warnings;
    }

    /** Returns the steps, or nothing after a warning if nobody could enter them. */
    Optional<StepList> read(String text, int time) {
        if (text.length() > Notation.MAX_LENGTH) {
            return impossible("it has over " + Notation.MAX_LENGTH + " characters");
        }
        var steps = new ArrayList<Step>();
        for (String written : text.split(",", -1)) {
            if (written.isBlank()) {
                if (!text.isBlank()) {
                    warnings.accept("an empty step is skipped");
                }
                continue;
            }
            Optional<Step> step = step(written.strip());
            if (step.isEmpty()) {
                return Optional.empty();
            }
            append(steps, step.get());
        }
        if (steps.isEmpty() || steps.size() > Command.MAX_STEPS) {
            return impossible(steps.isEmpty() ? "it is empty" : "it has over " + Command.MAX_STEPS + " steps");
        }
        int least = leastTicks(steps);
        return least > time
                ? impossible("it takes at least " + Diagnosis.ticks(least) + ", and its time is " + time)
                : Optional.of(new StepList(List.copyOf(steps), time));
    }

    /** The same direction twice running is a double tap, with neutral and nothing else between. */
    private static void append(List<Step> steps, Step step) {
        if (!steps.isEmpty() && repeats(steps.get(steps.size() - 1), step) && step.hasDirection()) {
            steps.add(Step.of(step.keys[0].released()).withNothingBetween());
            steps.add(step.withNothingBetween());
        } else {
            steps.add(step);
        }
    }

    private static boolean repeats(Step before, Step step) {
        Key first = before.keys[0];
        Key second = step.keys[0];
        return before.keys.length == 1
                && step.keys.length == 1
                && first.edge == Key.Edge.PRESS
                && second.edge == Key.Edge.PRESS
                && first.digits == second.digits
                && first.buttons == second.buttons;
    }

    /** Returns a time that no input can beat. */
    private static int leastTicks(List<Step> steps) {
        int ticks = 0;
        for (int i = 1; i < steps.size(); i++) {
            Step before = steps.get(i - 1);
            Step step = steps.get(i);
            ticks += before.sharesTickWith(step) && !undoes(before, step) ? 0 : repeats(before, step) ? 2 : 1;
        }
        return ticks;
    }

    /** An exact direction cannot be let go and be down on one tick. */
    private static boolean undoes(Step before, Step step) {
        int digits = before.keys[0].digits;
        return !before.either && !step.either && Integer.bitCount(digits) == 1 && step.keys[0].digits == digits;
    }

    private Optional<Step> step(String text) {
        boolean either = text.contains("|");
        List<String> parts = Arrays.asList(text.split("[+|]", -1));
        if (either && text.contains("+")) {
            warnings.accept(Wording.quote(text) + " mixes + and |, so only its first key counts");
            parts = parts.subList(0, 1);
        }
        String firstMarks = marks(text);
        var keys = new ArrayList<Key>();
        for (String part : parts) {
            if (part.isBlank()) {
                warnings.accept(Wording.quote(text) + " lacks a key beside its " + (either ? "|" : "+"));
                continue;
            }
            Optional<Key> key = key(part.strip(), firstMarks.contains("/"));
            key.ifPresent(keys::add);
            if (key.isEmpty() && !either) {
                return impossible("there is no key for " + Wording.quote(part.strip()));
            } else if (key.isEmpty()) {
                warnings.accept("there is no key for " + Wording.quote(part.strip()));
            }
        }
        if (keys.isEmpty() || (!either && contradict(keys))) {
            return impossible("no input is " + Wording.quote(text));
        }
        Key[] all = keys.toArray(Key[]::new);
        Step step = either ? Step.either(all) : Step.of(all);
        return Optional.of(firstMarks.contains(">") ? step.withNothingBetween() : step);
    }

    private static boolean contradict(List<Key> keys) {
        int digits = DigitSets.ALL;
        long down = 0;
        long up = 0;
        for (Key key : keys) {
            boolean released = key.edge == Key.Edge.RELEASE;
            digits &= key.isDirection() && !released ? key.digits : DigitSets.ALL;
            down |= released ? 0 : key.buttons;
            up |= released ? key.buttons : 0;
        }
        return digits == DigitSets.NONE || (down & up) != 0;
    }

    /** A slash before a step's first key covers those that have no mark of their own. */
    private Optional<Key> key(String text, boolean stepIsHeld) {
        String marks = marks(text);
        var name = KEY.matcher(text);
        if (!name.find(marks.length())) {
            return Optional.empty();
        }
        var ticks = HELD_TICKS.matcher(marks);
        boolean timed = ticks.find();
        boolean strayDigits = !timed && marks.chars().anyMatch(Character::isDigit);
        if (name.start() > marks.length() || name.end() < text.length() || strayDigits) {
            String used = (timed ? marks : marks.replaceAll("\\d", "")) + name.group();
            warnings.accept(Wording.quote(text) + " is not a key, and is read as " + Wording.quote(used));
        }
        return press(name.group()).map(plain -> {
            Key key = marks.contains("$") ? plain.axisOnly() : plain;
            if (marks.contains("~")) {
                return key.releasedAfter(timed ? heldTicks(ticks.group(1)) : 0);
            }
            return stepIsHeld || marks.contains("/") ? key.held() : key;
        });
    }

    private Optional<Key> press(String name) {
        if (Character.isLowerCase(name.charAt(0))) {
            return Optional.ofNullable(layout.get(name)).map(button -> Key.press(buttons.mask(button)));
        }
        return Arrays.stream(Numpad.values())
                .filter(direction -> direction.letters().equals(name.toLowerCase(Locale.ROOT)))
                .map(Key::press)
                .findFirst();
    }

    private int heldTicks(String digits) {
        int most = Limit.CHARGE.max();
        if (digits.length() > MOST_DIGITS || Integer.parseInt(digits) > most) {
            warnings.accept("a hold of " + digits + " ticks is cut to " + most);
            return most;
        }
        return Integer.parseInt(digits);
    }

    private static String marks(String text) {
        var marks = MARKS.matcher(text);
        return marks.lookingAt() ? marks.group() : "";
    }

    private <T> Optional<T> impossible(String reason) {
        warnings.accept("nobody can enter it: " + reason);
        return Optional.empty();
    }
}
