package dev.kumite.lobby;

/** The moment of an actor's life that is showing, on its owner's clock. It never goes back, and keeps its lag by pace. */
final class Playhead {
    /** Further behind than this, it skips. */
    static final int MOST_BEHIND_MILLIS = 600;

    /** An error is made good over about this long. */
    private static final double EASING_MILLIS = 1000;

    private static final double SLOWEST = 0.75;
    private static final double FASTEST = 1.1;

    private int whole;
    private double fraction;

    /** Starts where it should be, or at the first state if that is later. */
    void start(Trail trail, int now) {
        int first = trail.states()[0].time();
        int wanted = now - trail.lag();
        whole = wanted - first > 0 ? wanted : first;
        fraction = 0;
    }

    /** Skips to where a frame of this length should begin, if it is too far behind to catch up by pace. */
    void skipIfFarBehind(Trail trail, int now, double millis) {
        double behind = behind(trail, now, millis);
        if (behind > MOST_BEHIND_MILLIS) {
            pass(behind);
        }
    }

    void advance(Trail trail, int now, double millis) {
        double behind = behind(trail, now, millis);
        double pace = Math.max(SLOWEST, Math.min(1 + behind / EASING_MILLIS, FASTEST));
        // However long the frame, a change of pace makes good no more than the error.
        double gain = Math.copySign(Math.min(Math.abs((pace - 1) * millis), Math.abs(behind)), behind);
        pass(millis + gain);
    }

    private double behind(Trail trail, int now, double millis) {
        return -since(now - trail.lag()) - millis;
    }

    private void pass(double millis) {
        fraction += millis;
        long passed = (long) fraction;
        whole += (int) passed;
        fraction -= (double) passed;
    }

    /** Returns the milliseconds since a time, which are negative if that is still to come. */
    double since(int time) {
        return (whole - time) + fraction;
    }
}
