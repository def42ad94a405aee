package dev.kumite.input;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One way to enter a {@link Sequence}.
 *
 * @param time the most ticks from the first step to the last, or {@link #BY_SPAN}
 */
record StepList(List<Step> steps, int time) {
    static final int BY_SPAN = -1;

    int time(Limits limits) {
        return time == BY_SPAN ? limits.get(Limit.SPAN) : time;
    }

    Step last() {
        return steps.get(steps.size() - 1);
    }

    Tier tier() {
        if (hasMotion()) {
            return Tier.ofSteps(Math.max(2, steps.size() - (last().pressMask() == 0 ? 0 : 1)));
        }
        return last().buttons() == 0 ? Tier.DIRECTION : last().buttonCount() > 1 ? Tier.CHORD : Tier.BUTTON;
    }

    boolean hasMotion() {
        return steps.subList(0, steps.size() - 1).stream().anyMatch(Step::hasEdge);
    }

    String print(Buttons buttons) {
        String list = steps.stream().map(step -> step.print(buttons)).collect(Collectors.joining(", "));
        return "{" + list + (time == BY_SPAN ? "" : "; " + time) + "}";
    }

    int historyTicks(Limits limits) {
        int withButtons =
                (int) steps.stream().filter(step -> step.buttons() != 0).count();
        int withDirections = (int) steps.stream().filter(Step::hasDirection).count();
        return Math.max(time(limits), History.ticksToHold(withDirections, withButtons));
    }

    /** Returns the gesture that the hands make, such as 236LP, if it is directions and then at most one press. */
    Optional<Gesture> likeness(Buttons buttons) {
        var text = new StringBuilder();
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            Key key = step.keys[0];
            if (i == steps.size() - 1 && Arrays.stream(step.keys).allMatch(Key::isButtonPress)) {
                text.append(step.print(buttons).replace(">", "").replace('|', '/'));
            } else if (step.keys.length > 1 || !key.isDirection()) {
                return Optional.empty();
            } else if (key.heldTicks > 1) {
                text.append('[').append(key.digit).append(']');
            } else if (i == 0 || key.edge != Key.Edge.RELEASE || steps.get(i - 1).keys[0].digit != key.digit) {
                text.append(key.digit);
            }
        }
        try {
            return Notation.parse(text.toString(), buttons).shape instanceof Gesture gesture
                    ? Optional.of(gesture)
                    : Optional.empty();
        } catch (NotationException noSuchGesture) {
            return Optional.empty();
        }
    }
}
