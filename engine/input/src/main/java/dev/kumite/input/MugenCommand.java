package dev.kumite.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A command in MUGEN's notation, such as {@code ~D,DF,F,x}, compiled to {@link Step}s. Immutable. */
public final class MugenCommand {
    /** MUGEN's buttons, under their own names. */
    public static final Buttons BUTTONS = Buttons.of(List.of("a", "b", "c", "x", "y", "z", "s"));

    /** The {@code time} of a command that gives none. */
    public static final int DEFAULT_TIME = 15;

    /** The {@code buffer.time} of a command that gives none. */
    public static final int DEFAULT_BUFFER_TIME = 1;

    private final Sequence sequence;
    private final int bufferTicks;

    private MugenCommand(Sequence sequence, int bufferTicks) {
        this.sequence = sequence;
        this.bufferTicks = bufferTicks;
    }

    /** Reads a command for {@link #BUTTONS}. See the other {@code parse}. */
    public static Optional<MugenCommand> parse(String text, int time, int bufferTime, Consumer<String> warnings) {
        Map<String, String> same = BUTTONS.names().stream().collect(Collectors.toMap(name -> name, name -> name));
        return parse(text, time, bufferTime, BUTTONS, same, warnings);
    }

    /**
     * Reads a command, whatever the text. What is outside the grammar gives a warning, and its first key is used.
     *
     * @param time the most ticks from the first step to the last
     * @param bufferTime the ticks for which it stays true, counting the first
     * @param layout for each of MUGEN's buttons that can be pressed, the name of one of the buttons
     * @return nothing, after a warning, if no input could complete it
     */
    public static Optional<MugenCommand> parse(
            String text,
            int time,
            int bufferTime,
            Buttons buttons,
            Map<String, String> layout,
            Consumer<String> warnings) {
        int span = Math.max(0, atMost(Limit.SPAN.max(), time, "time", warnings));
        int lasts = Math.max(1, atMost(Command.MAX_BUFFER_TICKS, bufferTime, "buffer time", warnings));
        return new MugenParser(buttons, layout, warnings)
                .read(text, span)
                .map(way -> new MugenCommand(
                        new Sequence(buttons, List.of(way), DigitSets.ALL), isHoldOnly(way) ? 0 : lasts - 1));
    }

    private static int atMost(int most, int ticks, String what, Consumer<String> warnings) {
        if (ticks > most) {
            warnings.accept("a " + what + " of " + ticks + " ticks is cut to " + most);
        }
        return Math.min(most, ticks);
    }

    private static boolean isHoldOnly(StepList way) {
        return way.steps().stream()
                .flatMap(step -> Arrays.stream(step.keys))
                .allMatch(key -> key.edge == Key.Edge.HOLD);
    }

    /** Returns it as a command like any other. Its text is in braces, and its window is the buffer time less one. */
    public Command command() {
        return new Command(sequence).withBuffer(bufferTicks);
    }

    /** Returns a command that either completes, as two of one name do. It has the longer of their buffer times. */
    public MugenCommand or(MugenCommand other) {
        var ways = new ArrayList<>(sequence.ways());
        other.sequence.ways().forEach(way -> add(ways, way));
        return new MugenCommand(
                new Sequence(sequence.buttons(), List.copyOf(ways), DigitSets.ALL),
                Math.max(bufferTicks, other.bufferTicks));
    }

    /** Two ways that differ only in the button that ends them become one. */
    private void add(List<StepList> ways, StepList way) {
        for (int i = 0; i < ways.size(); i++) {
            StepList known = ways.get(i);
            if (known.print(sequence.buttons()).equals(way.print(sequence.buttons()))) {
                return;
            }
            if (isOnePress(known.last()) && isOnePress(way.last()) && startAlike(known, way)) {
                long had = known.last().buttons();
                var steps =
                        new ArrayList<>(known.steps().subList(0, known.steps().size() - 1));
                steps.add(Step.either(Stream.concat(
                                Arrays.stream(known.last().keys),
                                Arrays.stream(way.last().keys).filter(key -> (key.buttons & had) == 0))
                        .toArray(Key[]::new)));
                ways.set(i, new StepList(List.copyOf(steps), known.time()));
                return;
            }
        }
        ways.add(way);
    }

    private static boolean isOnePress(Step step) {
        return !step.nothingBetween
                && step.buttonCount() == 1
                && Arrays.stream(step.keys).allMatch(Key::isButtonPress);
    }

    private boolean startAlike(StepList one, StepList other) {
        int last = one.steps().size() - 1;
        Buttons buttons = sequence.buttons();
        return other.steps().size() - 1 == last
                && (last == 0 || one.time() == other.time())
                && IntStream.range(0, last)
                        .allMatch(i -> one.steps()
                                .get(i)
                                .print(buttons)
                                .equals(other.steps().get(i).print(buttons)));
    }

    /** Returns whether it only asks what is held, and so is true on tick after tick. */
    public boolean isHoldOnly() {
        return sequence.ways().stream().allMatch(MugenCommand::isHoldOnly);
    }

    /** Returns the directions in which it is true, if that is all that it asks: 1, 2 and 3 for {@code /$D}. */
    public Optional<Set<Numpad>> heldDirections() {
        if (!isHoldOnly() || !isOneStep() || sequence.hasButton()) {
            return Optional.empty();
        }
        Set<Numpad> directions = EnumSet.noneOf(Numpad.class);
        for (StepList way : sequence.ways()) {
            Step step = way.last();
            int digits = Arrays.stream(step.keys)
                    .mapToInt(key -> key.digits)
                    .reduce((a, b) -> step.either ? a | b : a & b)
                    .orElseThrow();
            DigitSets.digits(digits).mapToObj(Numpad::ofDigit).forEach(directions::add);
        }
        return Optional.of(directions);
    }

    /** Returns its button, if all that it asks is that one be held. */
    public Optional<String> heldButton() {
        Step step = sequence.ways().get(0).last();
        return isHoldOnly() && isOneStep() && sequence.ways().size() == 1 && step.keys.length == 1
                ? Optional.of(sequence.buttons().print(step.buttons())).filter(name -> !name.isEmpty())
                : Optional.empty();
    }

    /** Returns it in numpad notation, such as {@code LP+MP} or {@code LP/MP}, if it is only buttons pressed at once. */
    public Optional<String> presses() {
        if (!isOneStep()
                || !sequence.ways().stream()
                        .flatMap(way -> Arrays.stream(way.last().keys))
                        .allMatch(Key::isButtonPress)) {
            return Optional.empty();
        }
        return Optional.of(sequence.ways().stream()
                .map(StepList::last)
                .map(step -> sequence.buttons().print(step.buttons()).replace('+', step.either ? '/' : '+'))
                .collect(Collectors.joining("/")));
    }

    private boolean isOneStep() {
        return sequence.ways().stream().allMatch(way -> way.steps().size() == 1);
    }

    @Override
    public String toString() {
        return sequence.print();
    }
}
