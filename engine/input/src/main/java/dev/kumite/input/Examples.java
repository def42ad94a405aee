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
        var example = new Examples();
        if (command.shape instanceof Gesture gesture) {
            example.moveStick(command, gesture);
            if (gesture.trigger != null) {
                example.pull(gesture.trigger);
            }
        } else if (command.shape instanceof Sequence sequence) {
            example.follow(sequence.steps());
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

    private void follow(List<Step> steps) {
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            List<Key> keys = step.either ? List.of(step.keys[0]) : List.of(step.keys);
            long before = ticks.isEmpty() ? 0 : last();
            boolean shares = i > 0 && steps.get(i - 1).sharesTickWith(step) && canJoin(keys);
            if (shares) {
                ticks.remove(ticks.size() - 1);
            } else {
                prepare(keys);
                before = ticks.isEmpty() ? 0 : last() & (step.nothingBetween ? -1 : Directions.ALL);
            }
            ticks.add(apply(keys, before));
        }
    }

    /** Returns whether the keys can be made true on the last tick, given the one before it. */
    private boolean canJoin(List<Key> keys) {
        long before = ticks.size() < 2 ? 0 : ticks.get(ticks.size() - 2);
        return keys.stream().noneMatch(key -> isDown(key, before));
    }

    /** Lets go of what the keys press, and holds what they release. */
    private void prepare(List<Key> keys) {
        for (Key key : keys) {
            long now = ticks.isEmpty() ? 0 : last();
            if (key.edge == Key.Edge.PRESS && isDown(key, now)) {
                ticks.add(key.isDirection() ? away(key, now) : now & ~key.buttons);
            } else if (key.edge == Key.Edge.RELEASE) {
                int more = Math.max(1, key.heldTicks) - (!ticks.isEmpty() && isDown(key, now) ? 1 : 0);
                hold(down(key, now), more);
            }
        }
    }

    private static long apply(List<Key> keys, long before) {
        long held = before;
        for (Key key : keys) {
            if (key.edge == Key.Edge.RELEASE) {
                held = key.isDirection() ? away(key, held) : held & ~key.buttons;
            }
        }
        for (Key key : keys) {
            if (key.edge != Key.Edge.RELEASE) {
                held = down(key, held);
            }
        }
        return held;
    }

    private static boolean isDown(Key key, long held) {
        return key.isDirection() ? Numpad.digitOf(held, true) == key.digit : (held & key.buttons) != 0;
    }

    private static long away(Key key, long held) {
        return (held & ~Directions.ALL) | (key.digit == DigitSets.NEUTRAL_DIGIT ? Directions.DOWN : 0);
    }

    private static long down(Key key, long before) {
        if (key.isDirection()) {
            return (before & ~Directions.ALL) | bits(key.digit);
        }
        long held = before;
        while (Long.bitCount(held & key.buttons) < key.count) {
            held |= Long.lowestOneBit(key.buttons & ~held);
        }
        return held;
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
