package dev.kumite.input;

import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a whole command. */
final class CommandParser {
    private final Cursor in;
    private final StickParser stick;
    private final List<CommandKind> kinds;

    CommandParser(Cursor in, List<CommandKind> kinds) {
        this.in = in;
        this.stick = new StickParser(in);
        this.kinds = kinds;
    }

    Command command() {
        boolean airborne = in.take("j.");
        Command command = in.take("{") ? new StepParser(in).command() : in.take("@") ? custom() : gestures();
        airborne |= in.take("(air)");
        if (!in.atEnd()) {
            throw in.refuse(
                    switch (in.peek()) {
                        case '>', '-' -> "a follow-up is a move of its own";
                        case '(' -> "the only note that a command takes is (air)";
                        default -> "a command is directions and then buttons";
                    });
        }
        return command.withAirborne(airborne);
    }

    private Command custom() {
        String name = in.word();
        for (CommandKind kind : kinds) {
            if (kind.name().equalsIgnoreCase(name)) {
                in.take(name);
                return Command.of(kind);
            }
        }
        List<String> names = kinds.stream().map(CommandKind::name).toList();
        throw in.refuseAt(in.position(), Wording.unknown("kind of command", name, names));
    }

    /** Reads one gesture, or several in a row, such as {@code LP,LP,6,LK,HP}, as a list of steps. */
    private Command gestures() {
        int start = in.position();
        Gesture gesture = gesture();
        if (!startsAnother(gesture)) {
            return new Command(gesture);
        }
        var steps = new ArrayList<>(steps(gesture, start));
        do {
            int next = in.position();
            gesture = gesture();
            steps.addAll(steps(gesture, next));
            if (steps.size() > Command.MAX_STEPS) {
                throw in.refuseAt(next, "a command has at most " + Command.MAX_STEPS + " steps");
            }
        } while (startsAnother(gesture));
        return Command.sequence(steps, StepList.BY_SPAN, in.buttons);
    }

    private boolean startsAnother(Gesture before) {
        return in.take(",") || (before.trigger != null && (Cursor.isDigit(in.peek()) || in.buttons.has(in.word())));
    }

    private List<Step> steps(Gesture gesture, int start) {
        Trigger trigger = gesture.trigger;
        String digits = gesture.hasMotion() ? gesture.motions[0].digits : DigitSets.print(gesture.directions);
        boolean plainTrigger = trigger == null
                || (trigger.chords.length == 1
                        && trigger.plinkFrom == 0
                        && !trigger.onRelease
                        && trigger.justFrame == Trigger.ANY_TICK);
        if (!plainTrigger || gesture.motions.length > 1 || !digits.matches("[1-9]*")) {
            throw in.refuseAt(start, "a row of presses takes only plain directions and buttons");
        }
        var steps = new ArrayList<Step>();
        // 2LK is one press made while crouching, and "2 LK" is two.
        boolean held = trigger != null && digits.length() == 1 && !in.isSpaceAt(start + 1);
        for (int i = 0; i < digits.length(); i++) {
            Numpad direction = Numpad.ofDigit(digits.charAt(i) - '0');
            if (!held) {
                steps.add(Step.of(Key.press(direction)));
            } else if (direction != Numpad.NEUTRAL) {
                steps.add(Step.of(Key.press(direction).axisOnly().held()));
            }
        }
        if (trigger != null) {
            steps.add(Step.of(trigger.chords[0].keys.toArray(Key[]::new)));
        }
        return steps;
    }

    private Gesture gesture() {
        int start = in.position();
        var ways = new ArrayList<>(stick.alternatives());
        if (ways.isEmpty() && !in.atButton() && in.peek() != ']') {
            throw unknownStart();
        }
        Trigger trigger = trigger(ways);
        int directions = DigitSets.NONE;
        var motions = new ArrayList<Motion>();
        for (String way : new LinkedHashSet<>(ways)) {
            Motion motion = Motions.of(way);
            if (motion == null) {
                directions |= DigitSets.only(way.charAt(0) - '0');
            } else {
                motions.add(motion);
            }
        }
        if (directions != DigitSets.NONE && !motions.isEmpty()) {
            throw in.refuseAt(start, "alternatives must be all motions or all single directions");
        }
        return new Gesture(in.buttons, directions, motions, trigger);
    }

    private NotationException unknownStart() {
        if (in.word().isEmpty()) {
            return in.refuse("expected a direction or a button");
        }
        List<String> known = Stream.concat(
                        in.buttons.names().stream(), Motions.NAMES.stream().map(Motions.Name::word))
                .toList();
        return in.refuseAt(in.position(), Wording.unknown("motion or button", in.word(), known));
    }

    /** Reads the buttons, if there are any. In {@code 5KK or 6KK} it adds the later directions to the ways. */
    private @Nullable Trigger trigger(List<String> ways) {
        int justFrame = Trigger.ANY_TICK;
        if (!ways.isEmpty() && in.take(":")) {
            justFrame = Cursor.isDigit(in.peek()) ? in.ticks() : 0;
        } else if (!takeJoiner() && !Cursor.isLetter(in.peek()) && in.peek() != ']') {
            return null;
        }
        boolean onRelease = in.take("]");
        int start = in.position();
        var chords = new ArrayList<>(List.of(chord()));
        if (!onRelease && in.take("~")) {
            return plink(chords.get(0), chord(), start, justFrame);
        }
        for (int or = in.position(); in.takeOr(); or = in.position()) {
            List<String> moreWays = in.atButton() ? List.of() : stick.alternatives();
            takeJoiner();
            if (moreWays.isEmpty()) {
                chords.add(chord());
            } else if (!ways.isEmpty()
                    && chords.size() == 1
                    && in.atButton()
                    && chord().toString().equals(chords.get(0).toString())) {
                ways.addAll(moreWays);
            } else {
                in.moveTo(or);
                throw in.refuse("alternatives must share their directions or their buttons");
            }
        }
        if (onRelease) {
            in.expect("[");
        }
        return new Trigger(chords, 0, onRelease, justFrame);
    }

    private boolean takeJoiner() {
        return in.take("+") || in.take(".");
    }

    private Trigger plink(Chord first, Chord second, int start, int justFrame) {
        if (first.size > 1 || second.size > 1 || Long.bitCount(first.mask | second.mask) < 2) {
            throw in.refuseAt(start, "a plink is one button and then another, as in MP~LP");
        }
        return new Trigger(List.of(second), first.mask, false, justFrame);
    }

    private Chord chord() {
        int start = in.position();
        var words = new ArrayList<String>();
        do {
            words.addAll(in.buttonRun());
        } while (in.take("+"));
        return in.chord(words, start);
    }
}
