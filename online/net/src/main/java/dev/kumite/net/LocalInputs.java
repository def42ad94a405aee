package dev.kumite.net;

import java.util.Arrays;

/** Reads this machine's players ahead of the match by a delay, which can change without losing a press. */
final class LocalInputs {
    final InputQueue queue;
    private final int inputBits;
    private final long[] held;
    private int wantedDelay;
    private int delay;
    private int sampledTick = -1;

    LocalInputs(InputQueue queue, int inputBits, int delayTicks) {
        this.queue = queue;
        this.inputBits = inputBits;
        held = new long[queue.players];
        wantedDelay = delayTicks;
        delay = delayTicks;
    }

    int delayTicks() {
        return delay;
    }

    int wantedDelayTicks() {
        return wantedDelay;
    }

    void setDelayTicks(int ticks) {
        wantedDelay = NetSettings.checkedDelay(ticks);
    }

    /** Reads the players once for the tick that is about to be played, however long that tick is stalled. */
    void sample(InputSource source, int tick) {
        if (tick == sampledTick) {
            return;
        }
        if (sampledTick < 0) {
            delay = wantedDelay;
            Arrays.fill(held, 0);
            fillTo(delay);
        }
        for (int seat = 0; seat < held.length; seat++) {
            held[seat] = checked(source.read(queue.firstPlayer + seat));
        }
        sampledTick = tick;
        if (wantedDelay < delay && queue.endsWith(held)) {
            delay--;
        } else {
            delay = Math.max(delay, wantedDelay);
            fillTo(tick + delay + 1);
        }
    }

    private void fillTo(int ticks) {
        while (queue.ticks() < ticks) {
            queue.add(held);
        }
    }

    private long checked(long input) {
        if (inputBits < Long.SIZE && input >>> inputBits != 0) {
            throw new IllegalArgumentException(
                    "the input 0x" + Long.toHexString(input) + " has more than the game's " + inputBits + " bits");
        }
        return input;
    }
}
