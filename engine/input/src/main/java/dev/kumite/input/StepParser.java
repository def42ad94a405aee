package dev.kumite.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads the form in braces that spells out steps: <code>{~30:$4, 6, LP; 10}</code>. */
final class StepParser {
    private final Cursor in;

    StepParser(Cursor in) {
        this.in = in;
    }

    /** Reads what follows the opening brace, with any alternatives and the directions to hold. */
    Command command() {
        var ways = new ArrayList<>(List.of(way()));
        while (in.takeOr()) {
            in.expect("{");
            ways.add(way());
        }
        return new Command(new Sequence(in.buttons, List.copyOf(ways), in.take("while") ? digits() : DigitSets.ALL));
    }

    private int digits() {
        int digits = DigitSets.NONE;
        do {
            String digit = in.digits();
            if (!digit.matches("[1-9]")) {
                throw in.refuse("expected directions, as in while 1/2/3");
            }
            in.take(digit);
            digits |= DigitSets.only(Integer.parseInt(digit));
        } while (in.takeOr());
        return digits;
    }

    private StepList way() {
        var steps = new ArrayList<Step>();
        do {
            if (steps.size() == Command.MAX_STEPS) {
                throw in.refuse("a command has at most " + Command.MAX_STEPS + " steps");
            }
            steps.add(step());
        } while (in.take(","));
        int time = in.take(";") ? in.ticks() : StepList.BY_SPAN;
        in.expect("}");
        return new StepList(List.copyOf(steps), time);
    }

    private Step step() {
        boolean nothingBetween = in.take(">");
        int start = in.position();
        var keys = new ArrayList<>(keys());
        boolean either = in.peek() == '|';
        int parts = 1;
        for (; in.take(either ? "|" : "+"); parts++) {
            keys.addAll(keys());
        }
        if (either && keys.size() > parts) {
            throw in.refuseAt(start, "each side of a | is one direction, button or group");
        }
        Key[] all = keys.toArray(Key[]::new);
        Step step = either ? Step.either(all) : Step.of(all);
        return nothingBetween ? step.withNothingBetween() : step;
    }

    private List<Key> keys() {
        UnaryOperator<Key> edge = edge();
        boolean axisOnly = in.take("$");
        int start = in.position();
        if (in.digits().matches("[1-9]")) {
            Key key = Key.press(Numpad.ofDigit(in.peek() - '0'));
            in.moveTo(start + 1);
            return List.of(edge.apply(axisOnly ? key.axisOnly() : key));
        }
        return in.chord(in.buttonRun(), start).keys.stream().map(edge).toList();
    }

    private UnaryOperator<Key> edge() {
        if (in.take("/")) {
            return Key::held;
        }
        if (!in.take("~")) {
            return key -> key;
        }
        int start = in.position();
        boolean timed = in.take(in.digits()) && in.take(":");
        in.moveTo(start);
        if (!timed) {
            return Key::released;
        }
        int ticks = in.ticks();
        in.expect(":");
        return key -> key.releasedAfter(ticks);
    }
}
