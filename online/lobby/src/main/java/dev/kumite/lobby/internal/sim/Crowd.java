package dev.kumite.lobby.internal.sim;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.sim.Conditions;
import java.time.Duration;

/**
 * Real clients and the real server rules on a simulated network. Every actor walks, runs, stops and acts, and all are near one
 * another, which is the most that a lobby has to carry. Each setter returns this object, and throws {@link ProblemException} for
 * a value that is out of range. Not thread-safe.
 */
public final class Crowd {
    /** The most actors: no more than a pool of puppets can show. Time and memory grow with the square of their number. */
    public static final int MAX_ACTORS = 256;

    private static final Duration SHORTEST = Duration.ofMillis(100);
    private static final Duration LONGEST = Duration.ofHours(6);
    private static final Duration LONGEST_BLACKOUT = Duration.ofMinutes(2);

    final int actors;
    long seed = 1;
    Conditions conditions = Conditions.PERFECT;
    Duration length = Duration.ofMinutes(1);
    Duration blackout = Duration.ZERO;
    double slowness;
    Runnable eachSecond = () -> {};

    /** Makes a crowd of 2 to {@value #MAX_ACTORS} actors, for a minute on a perfect network. */
    public Crowd(int actors) {
        require(actors >= 2 && actors <= MAX_ACTORS, "a crowd has from 2 to " + MAX_ACTORS + " actors, not " + actors);
        this.actors = actors;
    }

    /** Sets the seed of every fault and step. */
    public Crowd seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Sets the conditions between each client and the server. */
    public Crowd conditions(Conditions conditions) {
        this.conditions = conditions;
        return this;
    }

    /** Sets how long it is measured, in simulated time, once everyone has arrived. */
    public Crowd length(Duration time) {
        require(
                time.compareTo(LONGEST) <= 0 && time.compareTo(SHORTEST) >= 0,
                "a crowd lasts from 100 ms to six hours");
        length = time;
        return this;
    }

    /** Makes the last client's clock slow by a share of up to a half: 0.01 is 1%. */
    public Crowd slowPeer(double share) {
        require(share >= 0 && share <= 0.5, "a clock is slow by a share from 0 to 0.5, not " + share);
        slowness = share;
        return this;
    }

    /** Cuts the last client off for up to two minutes, from half way through. It comes back on a new port. */
    public Crowd blackout(Duration time) {
        require(!time.isNegative() && time.compareTo(LONGEST_BLACKOUT) <= 0, "a blackout lasts up to two minutes");
        blackout = time;
        return this;
    }

    /** Sets what is run after each measured second, such as a display of progress. */
    public Crowd eachSecond(Runnable action) {
        eachSecond = action;
        return this;
    }

    /** Plays it, and compares the actions that each client played with those that the others made. */
    public CrowdOutcome run() {
        return new Gathering(this).run();
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new ProblemException(problem);
        }
    }
}
