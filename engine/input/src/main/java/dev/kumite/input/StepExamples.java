package dev.kumite.input;

import dev.kumite.core.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes a shortest trace that completes a command of steps. */
final class StepExamples {
    private final List<Long> ticks = new ArrayList<>();

    /** The digit to end on where the steps leave a choice, or 0 for whichever they lead to. */
    private final int ending;

    private StepExamples(StepList way, int ending, boolean lastStepApart) {
        this.ending = ending;
        List<Step> steps = way.steps();
        for (int i = 0; i < steps.size(); i++) {
            boolean apart = i == 0 || (lastStepApart && i == steps.size() - 1);
            enter(steps.get(i), !apart && steps.get(i - 1).sharesTickWith(steps.get(i)));
        }
        if (ending != 0) {
            ticks.set(ticks.size() - 1, aimed(last(), ending));
        }
    }

    /** Returns the first attempt that the matcher accepts, or the plainest if it accepts none. */
    static long[] of(Command command, Sequence sequence) {
        var endings = new ArrayList<>(List.of(0, DigitSets.plainest(sequence.directions())));
        DigitSets.digits(sequence.directions()).forEach(endings::add);
        for (boolean apart : new boolean[] {false, true}) {
            for (StepList way : sequence.ways()) {
                for (int ending : endings) {
                    var example = new StepExamples(way, ending, apart);
                    if (example.completes(command, sequence)) {
                        return example.words();
                    }
                }
            }
        }
        return new StepExamples(sequence.ways().get(0), 0, false).words();
    }

    private boolean completes(Command command, Sequence sequence) {
        Scope scope = Scope.root();
        int length = Math.max(History.MIN_TICKS, sequence.historyTicks(command.limits()));
        var history = new History(scope.child("history"), sequence.buttons(), Opposites.NEUTRAL, length);
        scope.allocate();
        ticks.forEach(held -> history.record(held, true, false));
        return new SequenceSearch(history).find(command, sequence, history.now(), 0);
    }

    private long[] words() {
        return ticks.stream().mapToLong(Long::longValue).toArray();
    }

    private void enter(Step step, boolean mayShare) {
        List<Key> keys = step.either ? List.of(step.keys[0]) : List.of(step.keys);
        long before;
        if (mayShare && keys.stream().noneMatch(key -> isDown(key, ago(1)))) {
            before = ticks.remove(ticks.size() - 1);
        } else {
            keys.forEach(this::prepare);
            before = last() & (step.nothingBetween ? -1 : Directions.ALL);
        }
        ticks.add(apply(keys, before));
    }

    /** Lets go of what a key presses, or holds what it releases. */
    private void prepare(Key key) {
        if (key.edge == Key.Edge.PRESS && isDown(key, last())) {
            ticks.add(away(key, last()));
        } else if (key.edge == Key.Edge.RELEASE) {
            int more = Math.max(1, key.heldTicks) - (!ticks.isEmpty() && isDown(key, last()) ? 1 : 0);
            ticks.addAll(Collections.nCopies(more, down(key, last())));
        }
    }

    private long apply(List<Key> keys, long before) {
        long held = before;
        int digits = DigitSets.ALL;
        for (Key key : keys) {
            held = key.edge == Key.Edge.RELEASE ? away(key, held) : held;
        }
        for (Key key : keys) {
            if (key.edge != Key.Edge.RELEASE) {
                held = down(key, held);
                digits &= key.isDirection() ? key.digits : DigitSets.ALL;
            }
        }
        if (digits == DigitSets.ALL || digits == DigitSets.NONE) {
            return held;
        }
        return aimed(held, DigitSets.has(digits, ending) ? ending : DigitSets.plainest(digits));
    }

    private static boolean isDown(Key key, long held) {
        return key.isDirection() ? Numpad.digitOf(held, true) == key.digit : (held & key.buttons) != 0;
    }

    private static long away(Key key, long held) {
        if (!key.isDirection()) {
            return held & ~key.buttons;
        }
        return aimed(held, key.digit == DigitSets.NEUTRAL_DIGIT ? Numpad.DOWN.digit() : DigitSets.NEUTRAL_DIGIT);
    }

    private static long down(Key key, long before) {
        if (key.isDirection()) {
            return aimed(before, key.digit);
        }
        long held = before;
        while (Long.bitCount(held & key.buttons) < key.count) {
            held |= Long.lowestOneBit(key.buttons & ~held);
        }
        return held;
    }

    private static long aimed(long held, int digit) {
        return (held & ~Directions.ALL) | Numpad.ofDigit(digit).bits(true);
    }

    private long last() {
        return ago(0);
    }

    private long ago(int count) {
        return count < ticks.size() ? ticks.get(ticks.size() - 1 - count) : 0;
    }
}
