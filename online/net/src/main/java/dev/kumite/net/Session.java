package dev.kumite.net;

import dev.kumite.core.Simulation;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One match in progress. Get one from {@link Room#play}, or from {@link #local} or {@link #syncTest} with no network,
 * and call {@link #update} once a frame. Not thread-safe. The history reuses its saved states. The log of inputs grows
 * with the match, and tagging a packet allocates a little.
 */
public abstract sealed class Session permits LocalSession, PeerSession, SpectatorSession {
    static final long TICK_NANOS = 1_000_000_000L / Simulation.TICKS_PER_SECOND;

    /** After a long hitch, the rest of the lost time is let go rather than raced through. */
    private static final int MAX_TICKS_AN_UPDATE = 8;

    /** How a session stands. Later releases may add statuses, so ask {@link #isOver()} rather than list them. */
    public enum Status {
        /** Waiting for the other machines to begin. */
        STARTING,
        /** Playing. */
        RUNNING,
        /** A machine is silent, or sends no inputs. The match goes on if it comes back. */
        INTERRUPTED,
        /** Confirmed inputs have ended the game, and it is in its last state. */
        FINISHED,
        /** Every other machine has gone, or this one has left, before the end. */
        ABANDONED,
        /** The games came apart. See {@link Session#desync()}. */
        DESYNCED,
        /** The machines built different matches, and none was played. A notice says how they differ. */
        REFUSED;

        /** Returns whether no more ticks will be played. */
        public boolean isOver() {
            return this != STARTING && this != RUNNING && this != INTERRUPTED;
        }
    }

    final Timeline<?> timeline;
    Status status = Status.RUNNING;

    @Nullable
    Desync desync;

    private final LongSupplier clock;
    private boolean scheduled;
    private long nextTickAt;

    Session(Timeline<?> timeline, LongSupplier clock) {
        this.timeline = timeline;
        this.clock = clock;
        nextTickAt = clock.getAsLong();
    }

    /** Begins a match whose players are all here, with no delay until one is set. */
    public static Session local(GameAdapter<?> game) {
        return new LocalSession(game, 0);
    }

    /**
     * Begins a local match that rolls back this many ticks, from 1 to 30, after every tick. It ends as {@link
     * Status#DESYNCED} if a replay ever gives another state, which shows that the game keeps something that it does not save.
     */
    public static Session syncTest(GameAdapter<?> game, int depthTicks) {
        return new LocalSession(
                game, NetSettings.within(depthTicks, 1, NetSettings.MAX_WINDOW_TICKS, "the depth of a sync test"));
    }

    /** Sets who hears of events and confirmed ticks. Call it before the first update. */
    public final Session listen(SessionListener listener) {
        timeline.herald.listen(listener);
        return this;
    }

    /**
     * Reads the network, corrects wrong guesses, and plays the ticks that are due at 60 a second. Never waits.
     *
     * @return how many new ticks were played
     */
    public final int update(InputSource inputs) {
        receive();
        long now = clock.getAsLong();
        if (!scheduled || status == Status.STARTING || status.isOver()) {
            scheduled = status == Status.RUNNING;
            nextTickAt = now;
        }
        if (now - nextTickAt >= MAX_TICKS_AN_UPDATE * TICK_NANOS) {
            nextTickAt = now - (MAX_TICKS_AN_UPDATE - 1) * TICK_NANOS;
        }
        int before = ticks();
        while (now - nextTickAt >= 0) {
            tick(inputs);
            nextTickAt += tickNanos();
        }
        send();
        timeline.herald.rethrow();
        return ticks() - before;
    }

    /** Returns how long a loop may sleep before the next {@link #update} has a tick to play. */
    public final long nanosToNextTick() {
        return Math.max(0, nextTickAt - clock.getAsLong());
    }

    /**
     * Does what {@link #update} does for exactly one tick, for a loop that keeps time itself. Such a loop must space its
     * calls by {@link #tickNanos()}.
     *
     * @return how many new ticks were played: none when stalled, and several when a spectator is catching up
     */
    public final int advance(InputSource inputs) {
        receive();
        int before = ticks();
        tick(inputs);
        send();
        timeline.herald.rethrow();
        return ticks() - before;
    }

    /** Returns how long the next tick should last: a sixtieth of a second, stretched or shrunk to keep machines level. */
    public long tickNanos() {
        return TICK_NANOS;
    }

    /** Returns how it stands. */
    public final Status status() {
        return status;
    }

    /** Returns how many ticks have been played, on guesses or not. */
    public final int ticks() {
        return timeline.hasEnded() ? timeline.confirmedTicks() : timeline.ticks();
    }

    /** Returns how many of those can no longer change. */
    public final int confirmedTicks() {
        return timeline.confirmedTicks();
    }

    /** Returns whether a player's input is read at this machine. */
    public abstract boolean isLocal(int player);

    /**
     * Returns whether a player's machine has gone. If the match goes on, the player holds nothing from an agreed tick.
     * Spectators are not told.
     */
    public boolean hasLeft(int player) {
        return false;
    }

    /** Returns the input delay that is in force, in ticks. */
    public abstract int delayTicks();

    /**
     * Sets the input delay, from 0 to 20 ticks. No press is lost: a rise holds the present input longer, and a fall waits for
     * ticks on which the input does not change. A spectator has no input to delay.
     */
    public abstract void setDelayTicks(int ticks);

    /** Lets the delay follow the worst ping, from 1 to 8 ticks, so that rollbacks stay near two ticks deep. With no network it is 0. */
    public void setAutomaticDelay() {
        setDelayTicks(0);
    }

    /** Returns its rollbacks and stalls. Each {@link Member} has its link's figures. */
    public final SessionStatistics statistics() {
        return timeline.statistics;
    }

    /** Returns the report, once the status is {@link Status#DESYNCED}. */
    public final Optional<Desync> desync() {
        return Optional.ofNullable(desync);
    }

    void receive() {}

    abstract void tick(InputSource inputs);

    void send() {}

    final void report(Setup setup, Desync.Evidence evidence) {
        byte[] run = timeline.log.encode(0, evidence.tick() + 1);
        desync = new Desync(timeline.terms, setup, run, evidence, new byte[0]);
        status = Status.DESYNCED;
    }
}
