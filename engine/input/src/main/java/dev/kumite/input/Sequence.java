package dev.kumite.input;

import java.util.List;
import java.util.stream.Collectors;

/**
 * The shape of a command that is a list of {@link Step}s.
 *
 * @param time the most ticks from the first step to the last, or {@link #BY_SPAN}
 */
record Sequence(Buttons buttons, List<Step> steps, int time) implements Shape {
    static final int BY_SPAN = -1;

    int time(Limits limits) {
        return time == BY_SPAN ? limits.get(Limit.SPAN) : time;
    }

    Step last() {
        return steps.get(steps.size() - 1);
    }

    @Override
    public Tier tier() {
        if (hasMotion()) {
            return Tier.ofSteps(Math.max(2, steps.size() - (pressMask() == 0 ? 0 : 1)));
        }
        return last().buttons() == 0 ? Tier.DIRECTION : last().buttonCount() > 1 ? Tier.CHORD : Tier.BUTTON;
    }

    @Override
    public boolean hasMotion() {
        return steps.size() > 1 && steps.subList(0, steps.size() - 1).stream().anyMatch(Step::hasEdge);
    }

    @Override
    public long pressMask() {
        return last().pressMask();
    }

    @Override
    public String print() {
        String list = steps.stream().map(step -> step.print(buttons)).collect(Collectors.joining(", "));
        return "{" + list + (time == BY_SPAN ? "" : "; " + time) + "}";
    }

    @Override
    public int historyTicks(Limits limits) {
        int withButtons =
                (int) steps.stream().filter(step -> step.buttons() != 0).count();
        int withDirections = (int) steps.stream().filter(Step::hasDirection).count();
        return Math.max(time(limits), History.ticksToHold(withDirections, withButtons));
    }
}
