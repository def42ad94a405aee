package dev.kumite.anim.matching;

/** The postures that a player has lately been through, across every jump that it made. Its time is that of the clips. */
final class History {
    private static final float SLOT_SECONDS = Layout.HISTORY_SECONDS / Layout.HISTORY_SAMPLES / 4;
    private static final int SLOTS = 4 * Layout.HISTORY_SAMPLES + 1;

    private final float[] ring = new float[SLOTS * Layout.POSTURE_SIZE];
    private int newest;
    private float sinceNewest;

    /** Takes the past to be the reel's own. */
    void start(Reel reel, float seconds) {
        sinceNewest = SLOTS * SLOT_SECONDS;
        record(reel, seconds, 0);
    }

    /** Notes that a reel has played for a time, up to a moment. */
    void record(Reel reel, float seconds, float played) {
        sinceNewest = Math.min(sinceNewest + played, (SLOTS + 0.5f) * SLOT_SECONDS);
        while (sinceNewest >= SLOT_SECONDS) {
            sinceNewest -= SLOT_SECONDS;
            newest = (newest + 1) % SLOTS;
            reel.posture(seconds - sinceNewest, ring, newest * Layout.POSTURE_SIZE);
        }
    }

    /** Writes the history of a row, with no scales. */
    void recall(float[] row) {
        for (int sample = 0; sample < Layout.HISTORY_SAMPLES; sample++) {
            int slot =
                    Math.floorMod(newest - Math.round((Layout.secondsAgo(sample) - sinceNewest) / SLOT_SECONDS), SLOTS);
            System.arraycopy(
                    ring,
                    slot * Layout.POSTURE_SIZE,
                    row,
                    Layout.HISTORY + sample * Layout.POSTURE_SIZE,
                    Layout.POSTURE_SIZE);
        }
    }
}
