package dev.kumite.input;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can enter, with its limits and options. Get one from {@link Notation#parse},
 * {@link #ofSteps} or {@link #of(CommandKind)}. Immutable, and equal to any other that is written and set alike.
 */
public final class Command {
    /** The most steps in a command. It may rise, so it is no compile-time constant. */
    public static final int MAX_STEPS = Integer.valueOf(32);

    /** The longest buffer window. It may rise, so it is no compile-time constant. */
    public static final int MAX_BUFFER_TICKS = Integer.valueOf(600);

    private static final int AIRBORNE = 1;
    private static final int STRICT = 1 << 1;
    private static final int NEGATIVE_EDGE = 1 << 2;
    private static final int LENIENT_CIRCLE = 1 << 3;
    private static final int AUTO_CORRECT = 1 << 4;
    private static final int MOTION_REUSE = 1 << 5;

    final Shape shape;
    final Tier tier;
    private final boolean hasMotion;
    private final boolean hasButton;
    private final Limits limits;
    private final int options;
    private final int priority;
    private final int bufferTicks;

    Command(Shape shape) {
        this(shape, Limits.DEFAULT, 0, 0, BufferPreset.DEFAULT.ticks());
    }

    private Command(Shape shape, Limits limits, int options, int priority, int bufferTicks) {
        this.shape = shape;
        this.tier = shape.tier();
        this.hasMotion = shape.hasMotion();
        this.hasButton = shape.hasButton();
        this.limits = limits;
        this.options = options;
        this.priority = priority;
        this.bufferTicks = bufferTicks;
    }

    /**
     * Returns a command of steps in order, with any other input allowed between them. Each takes a tick of its own,
     * except that a direction and then a press, or a direction's release and then a direction, may share one.
     *
     * @param timeTicks the most from the first step to the last
     * @throws ProblemException if there are no steps or too many, or the time is out of range
     */
    public static Command ofSteps(List<Step> steps, int timeTicks, Buttons buttons) {
        return sequence(steps, Limits.requireTicks("the time", timeTicks, 0, Limit.SPAN.max()), buttons);
    }

    static Command sequence(List<Step> steps, int time, Buttons buttons) {
        if (steps.isEmpty() || steps.size() > MAX_STEPS) {
            throw new ProblemException("a command has 1 to " + MAX_STEPS + " steps, not " + steps.size());
        }
        if (steps.stream().anyMatch(step -> (step.buttons() & ~buttons.wordMask()) != 0)) {
            throw new ProblemException("a step has a button that is not one of " + buttons);
        }
        return new Command(new Sequence(buttons, List.of(new StepList(List.copyOf(steps), time)), DigitSets.ALL));
    }

    /** Returns a command that a game matches itself. */
    public static Command of(CommandKind kind) {
        return new Command(new Custom(kind));
    }

    /** Returns this command with other limits. */
    public Command withLimits(Limits limits) {
        return new Command(shape, limits, options, priority, bufferTicks);
    }

    /** Returns this command with a priority. The default is 0, and a higher one outranks any complexity. */
    public Command withPriority(int priority) {
        return new Command(shape, limits, options, priority, bufferTicks);
    }

    /**
     * Returns this command with the ticks for which it waits after it completes. With 0 it lasts only that tick.
     *
     * @throws ProblemException if they are negative or over {@link #MAX_BUFFER_TICKS}
     */
    public Command withBuffer(int ticks) {
        return new Command(
                shape, limits, options, priority, Limits.requireTicks("a buffer", ticks, 0, MAX_BUFFER_TICKS));
    }

    /** Sets whether the steps of its motion need their exact directions, so that a diagonal is no cardinal. */
    public Command withStrict(boolean strict) {
        return with(STRICT, strict);
    }

    /** Sets whether a release of its button completes it, as well as a press. */
    public Command withNegativeEdge(boolean negativeEdge) {
        return with(NEGATIVE_EDGE, negativeEdge);
    }

    /** Sets whether a 360 takes only three cardinals, and a 720 six. */
    public Command withLenientCircle(boolean lenient) {
        return with(LENIENT_CIRCLE, lenient);
    }

    /** Sets whether a motion is read by the way the fighter faces at its end, instead of at its start. */
    public Command withAutoCorrect(boolean autoCorrect) {
        return with(AUTO_CORRECT, autoCorrect);
    }

    /** Sets whether it may use a motion that an earlier command consumed, as a super does after a special. */
    public Command withMotionReuse(boolean reuse) {
        return with(MOTION_REUSE, reuse);
    }

    /** Sets whether it is marked as done in the air. */
    public Command withAirborne(boolean airborne) {
        return with(AIRBORNE, airborne);
    }

    private Command with(int option, boolean on) {
        return new Command(shape, limits, on ? options | option : options & ~option, priority, bufferTicks);
    }

    /** Returns another shape with all of this command's settings. */
    Command withShape(Shape other) {
        return new Command(other, limits, options, priority, bufferTicks);
    }

    /** Returns its limits. */
    public Limits limits() {
        return limits;
    }

    /** Returns its priority. */
    public int priority() {
        return priority;
    }

    /** Returns the ticks for which it waits after it completes. */
    public int buffer() {
        return bufferTicks;
    }

    /** See {@link #withStrict}. */
    public boolean strict() {
        return (options & STRICT) != 0;
    }

    /** See {@link #withNegativeEdge}. */
    public boolean negativeEdge() {
        return (options & NEGATIVE_EDGE) != 0;
    }

    /** See {@link #withLenientCircle}. */
    public boolean lenientCircle() {
        return (options & LENIENT_CIRCLE) != 0;
    }

    /** See {@link #withAutoCorrect}. */
    public boolean autoCorrect() {
        return (options & AUTO_CORRECT) != 0;
    }

    /** See {@link #withMotionReuse}. */
    public boolean motionReuse() {
        return (options & MOTION_REUSE) != 0;
    }

    /** Returns whether it was written with {@code j.} or {@code (air)}. Matching ignores this. */
    public boolean airborne() {
        return (options & AIRBORNE) != 0;
    }

    /** Returns whether it has more than one step, or a charge. */
    public boolean hasMotion() {
        return hasMotion;
    }

    /** Returns whether it ends in a button. A dash does not. */
    public boolean hasButton() {
        return hasButton;
    }

    /** Returns the buttons whose press can complete it, as bits of an input word. */
    public long pressMask() {
        return shape.pressMask();
    }

    /**
     * Returns the direction that a command asks to be held with its button, or else neutral. Of alternatives it is
     * neutral, or failing that the lowest cardinal.
     */
    public Numpad direction() {
        int digits = shape instanceof Gesture gesture
                ? gesture.directions
                : shape instanceof Sequence sequence ? sequence.directions() : DigitSets.NONE;
        return digits == DigitSets.NONE ? Numpad.NEUTRAL : Numpad.ofDigit(DigitSets.plainest(digits));
    }

    /** Returns a shortest trace, facing right, that completes it on its last tick. */
    public Trace example(Buttons buttons) {
        return Examples.of(this, buttons);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Command command
                && options == command.options
                && priority == command.priority
                && bufferTicks == command.bufferTicks
                && limits.equals(command.limits)
                && shape.pressMask() == command.shape.pressMask()
                && toString().equals(command.toString());
    }

    @Override
    public int hashCode() {
        return (int) Hashes.add(Hashes.START, toString());
    }

    /** Returns it in numpad notation, which leaves out limits and options. */
    @Override
    public String toString() {
        return (airborne() ? "j." : "") + shape.print();
    }
}
