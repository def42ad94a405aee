package dev.kumite.input;

import java.util.Arrays;
import java.util.stream.Collectors;

/** What must be true on one tick of a command made by {@link Command#ofSteps}. Immutable. */
public final class Step {
    final Key[] keys;
    final boolean either;
    final boolean nothingBetween;

    private Step(Key[] keys, boolean either, boolean nothingBetween) {
        if (keys.length == 0) {
            throw new IllegalArgumentException("a step needs a key");
        }
        this.keys = keys.clone();
        this.either = either && keys.length > 1;
        this.nothingBetween = nothingBetween;
    }

    /** Needs all of these keys on one tick. */
    public static Step of(Key... keys) {
        return new Step(keys, false, false);
    }

    /** Needs any one of these keys. */
    public static Step either(Key... keys) {
        return new Step(keys, true, false);
    }

    /** Returns a step that also needs no other input to have changed since the step before. */
    public Step withNothingBetween() {
        return new Step(keys, either, true);
    }

    /** Returns whether the next step may be on the same tick: a direction then a press, or its release then another. */
    boolean sharesTickWith(Step next) {
        boolean released = true;
        for (Key key : keys) {
            if (!key.isDirection()) {
                return false;
            }
            released &= key.edge == Key.Edge.RELEASE;
        }
        for (Key key : next.keys) {
            if (key.edge == Key.Edge.RELEASE || (key.isDirection() && !released)) {
                return false;
            }
        }
        return true;
    }

    long buttons() {
        long buttons = 0;
        for (Key key : keys) {
            buttons |= key.buttons;
        }
        return buttons;
    }

    int buttonCount() {
        return either ? 1 : Arrays.stream(keys).mapToInt(key -> key.count).sum();
    }

    /** Returns buttons of which one must go down for the step to be true, or 0 if it can be true without. */
    long pressMask() {
        long mask = 0;
        for (Key key : keys) {
            if (key.isButtonPress()) {
                mask |= key.buttons;
            } else if (either) {
                return 0;
            }
        }
        return mask;
    }

    boolean hasDirection() {
        return Arrays.stream(keys).anyMatch(Key::isDirection);
    }

    /** Returns whether it can be true only on a tick when some input changes. */
    boolean hasEdge() {
        int holds = 0;
        for (Key key : keys) {
            holds += key.edge == Key.Edge.HOLD ? 1 : 0;
        }
        return either ? holds == 0 : holds < keys.length;
    }

    String print(Buttons buttons) {
        return (nothingBetween ? ">" : "")
                + Arrays.stream(keys).map(key -> key.print(buttons)).collect(Collectors.joining(either ? "|" : "+"));
    }
}
