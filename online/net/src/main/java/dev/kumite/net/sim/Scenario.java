package dev.kumite.net.sim;

import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.NetSettings;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Real rooms and sessions, one player to a machine, on a simulated network. Each setter returns this object, and throws
 * {@link ProblemException} for a value that is out of range. Not thread-safe, and a run keeps every confirmed input.
 */
public final class Scenario {
    private static final int MAX_TICKS = 6 * 3600 * Simulation.TICKS_PER_SECOND;

    private final Function<Contestant.Order, Contestant> games;
    private long seed = 1;
    private int players = 2;
    private int ticks = 60 * Simulation.TICKS_PER_SECOND;
    private Conditions conditions = Conditions.PERFECT;
    private Consumer<NetSettings> settings = defaults -> {};
    private Runnable eachSecond = () -> {};
    private double slowness;
    private Duration blackout = Duration.ZERO;

    /** Makes a scenario of two players for a minute on a perfect network. Try {@code ToyGame::contestant}. */
    public Scenario(Function<Contestant.Order, Contestant> games) {
        this.games = games;
    }

    /** Sets the seed of every fault and input. */
    public Scenario seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Sets the number of players, from 2 to 4. */
    public Scenario players(int count) {
        players = (int) Conditions.within(count, 2, NetSettings.MAX_PLAYERS, "the number of players");
        return this;
    }

    /** Sets how many ticks are played, up to six hours' worth. */
    public Scenario ticks(int count) {
        ticks = (int) Conditions.within(count, 1, MAX_TICKS, "the number of ticks");
        return this;
    }

    /** Sets the conditions of every path. */
    public Scenario conditions(Conditions conditions) {
        this.conditions = conditions;
        return this;
    }

    /** Changes every machine's settings, such as its delay. */
    public Scenario settings(Consumer<NetSettings> change) {
        settings = change;
        return this;
    }

    /** Makes the last machine's clock slow by a share of up to a half: 0.01 is 1%. */
    public Scenario slowPeer(double share) {
        slowness = Conditions.within(share, 0, 0.5, "the share by which a clock is slow");
        return this;
    }

    /** Cuts the last machine off for up to two minutes, from half way through. It comes back on a new port. */
    public Scenario blackout(Duration length) {
        Conditions.within((double) length.toSeconds(), 0, 120, "a blackout in seconds");
        blackout = length;
        return this;
    }

    /** Sets what is run after each simulated second, such as a display of progress. */
    public Scenario eachSecond(Runnable action) {
        eachSecond = action;
        return this;
    }

    /** Plays it, and checks each machine against an offline run of its confirmed inputs. */
    public Outcome run() {
        var cluster = new Cluster(seed, ticks);
        cluster.games = games;
        cluster.network.setConditions(conditions);
        cluster.host(players, Nat.NONE);
        IntStream.range(1, players).forEach(guest -> cluster.guest(Nat.NONE));
        cluster.machines.forEach(machine -> settings.accept(machine.settings));
        SimulatedNode last = cluster.machines.get(players - 1).node;
        last.setClockRate(1 - slowness);
        if (!blackout.isZero()) {
            Duration halfWay = Duration.ofNanos(Machine.FRAME_NANOS * ticks / 2);
            cluster.after(halfWay, () -> last.setOffline(true));
            cluster.after(halfWay.plus(blackout), () -> {
                last.changePort();
                last.setOffline(false);
            });
        }
        scheduleSecond(cluster);
        cluster.runToEnd();
        return new Outcome(cluster);
    }

    private void scheduleSecond(Cluster cluster) {
        cluster.after(Duration.ofSeconds(1), () -> {
            eachSecond.run();
            scheduleSecond(cluster);
        });
    }
}
