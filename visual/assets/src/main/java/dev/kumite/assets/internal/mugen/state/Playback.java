package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Action;

/** A place in an action. The clock reaches the action's length, where AnimTime is 0, before it goes round. */
record Playback(Action action, int clock) {
    Playback next() {
        int length = action.ticks();
        return new Playback(
                action,
                length != Action.ENDLESS && clock >= length
                        ? Math.min(length, action.startOf(action.loopStart()) + 1)
                        : clock + 1);
    }

    /** Returns the frame on show, counted from 0. */
    int element() {
        return elementAt(clock);
    }

    int elementAt(int time) {
        int length = action.ticks();
        int loop = action.startOf(action.loopStart());
        return action.frameAt(
                length == Action.ENDLESS || time < length ? time : loop + (time - length) % Math.max(1, length - loop));
    }

    Action.Frame frame() {
        return action.frames().get(element());
    }

    int animTime() {
        return clock - action.ticks();
    }

    /** Returns the ticks since a frame, counted from 1, began. One that does not exist never begins. */
    int since(int element) {
        return element < 1 || element > action.frames().size()
                ? -Integer.MAX_VALUE
                : clock - action.startOf(element - 1);
    }
}
