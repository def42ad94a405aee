package dev.kumite.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes the shortest trace that completes a command. */
final class Examples {
    private final List<Long> ticks = new ArrayList<>();

    private Examples() {}

    static Trace of(Command command, Buttons buttons) {
        if (command.shape instanceof Custom custom) {
            return custom.kind().example(buttons);
        }
        if (command.shape instanceof Sequence sequence) {
            return Trace.of(StepExamples.of(command, sequence), buttons);
        }
        var gesture = (Gesture) command.shape;
        var example = new Examples();
        example.moveStick(command, gesture);
        if (gesture.trigger != null) {
            example.pull(gesture.trigger);
        }
        return Trace.of(example.ticks.stream().mapToLong(Long::longValue).toArray(), buttons);
    }

    private void moveStick(Command command, Gesture gesture) {
        if (gesture.motions.length == 0) {
            ticks.add(command.direction().bits(true));
            return;
        }
        Stroke[] route = gesture.motions[0].routes(command)[0];
        if (route[0].digit() == DigitSets.NEUTRAL_DIGIT && route[0].since() == Stroke.Since.START) {
            ticks.add(Directions.DOWN);
        }
        for (Stroke stroke : route) {
            long direction = bits(stroke.digit());
            if (!ticks.isEmpty() && last() == direction) {
                ticks.add(0L);
            }
            hold(direction, stroke.isCharge() ? command.limits().get(Limit.CHARGE) : 1);
        }
    }

    private void pull(Trigger trigger) {
        hold(last(), Math.max(0, trigger.justFrame));
        long chord = trigger.chords[0].example();
        if (trigger.plinkFrom == chord) {
            chord = Long.highestOneBit(trigger.chords[0].mask);
        }
        long before = trigger.onRelease ? chord : Long.lowestOneBit(trigger.plinkFrom & ~chord);
        if (before != 0) {
            if (ticks.size() == 1) {
                ticks.add(0, trigger.justFrame == Trigger.ANY_TICK ? last() : 0);
            }
            add(ticks.size() - 2, before);
        }
        add(ticks.size() - 1, trigger.onRelease ? 0 : chord);
    }

    private static long bits(int digit) {
        return Numpad.ofDigit(digit).bits(true);
    }

    private void hold(long held, int count) {
        ticks.addAll(Collections.nCopies(count, held));
    }

    private void add(int tick, long buttons) {
        ticks.set(tick, ticks.get(tick) | buttons);
    }

    private long last() {
        return ticks.get(ticks.size() - 1);
    }
}
