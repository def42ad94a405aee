package dev.kumite.net;

/** The short checksums of this machine's latest confirmed states, one for every 16 ticks. */
final class Checkpoints {
    static final int EVERY_TICKS = 16;

    private final int[] checksums = new int[2 * InputQueue.REACH / EVERY_TICKS];
    private int count;

    /** Returns the tick whose state a checkpoint is of. */
    static int tickOf(int index) {
        return (index + 1) * EVERY_TICKS - 1;
    }

    int count() {
        return count;
    }

    void add(long checksum) {
        checksums[count++ % checksums.length] = (int) (checksum ^ (checksum >>> Integer.SIZE));
    }

    boolean has(int index) {
        return index >= 0 && index < count && index >= count - checksums.length;
    }

    int get(int index) {
        return checksums[index % checksums.length];
    }
}
