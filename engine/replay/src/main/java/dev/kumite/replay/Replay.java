package dev.kumite.replay;

import dev.kumite.core.Hashes;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** A whole recorded match: its content, every input, and the outcome hashes along the way. Immutable. */
public final class Replay {
    private final Header header;
    private final byte[] content;
    private final List<Track> tracks;
    private final int ticks;
    final List<Checkpoint> checkpoints;
    final List<StoredState> snapshots;

    Replay(
            Header header,
            byte[] content,
            List<Track> tracks,
            int ticks,
            List<Checkpoint> checkpoints,
            List<StoredState> snapshots) {
        this.header = header;
        this.content = content;
        this.tracks = tracks;
        this.ticks = ticks;
        this.checkpoints = checkpoints;
        this.snapshots = snapshots;
    }

    /** Returns what is said about it. */
    public ReplayInfo info() {
        return header.info();
    }

    /** Returns a copy of the bytes from which its game builds the simulation. */
    public byte[] content() {
        return content.clone();
    }

    /** Returns the revision of the simulation that played it. */
    public int revision() {
        return header.revision();
    }

    /** Returns how many players it has. */
    public int playerCount() {
        return tracks.size();
    }

    /** Returns how many low bits of an input can be set. */
    public int inputBits() {
        return header.inputBits();
    }

    /** Returns its length in ticks. */
    public int ticks() {
        return ticks;
    }

    /** Returns what a player held on a tick, counted from 0. Allocates nothing. */
    public long input(int slot, int tick) {
        return tracks.get(slot).at(Objects.checkIndex(tick, ticks));
    }

    /** Returns a hash of its inputs and its content, which is the same whoever recorded it, when, and with what looks. */
    public long fingerprint() {
        return fingerprint(Hashes.fnv1a(content), inputHash());
    }

    /** Returns the outcome hash after its last tick. One made from an {@link Exchange} has none. */
    public OptionalLong lastHash() {
        return checkpoints.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(checkpoints.get(checkpoints.size() - 1).hash());
    }

    static long fingerprint(long contentHash, long inputHash) {
        return Hashes.add(Hashes.add(Hashes.START, contentHash), inputHash);
    }

    long inputHash() {
        return Track.hashOfAll(ticks, tracks.stream().mapToLong(Track::hash));
    }

    /** Fills an array with every player's input on a tick. */
    void inputs(int tick, long[] into) {
        for (int slot = 0; slot < into.length; slot++) {
            into[slot] = input(slot, tick);
        }
    }

    /** Refuses a simulation that cannot be the one that was recorded, at its start. */
    void requireStartOf(Simulation game) {
        if (game.tick() != 0) {
            throw new IllegalArgumentException("the simulation must be at tick 0, not " + game.tick());
        }
        if (game.playerCount() != playerCount()) {
            throw new ProblemException(
                    "the replay has " + playerCount() + " players and its content has " + game.playerCount());
        }
        if (game.revision() != revision()) {
            throw new ProblemException(
                    "the replay is of revision " + revision() + " and the simulation is of " + game.revision());
        }
        if (!checkpoints.isEmpty() && game.outcomeHash() != checkpoints.get(0).hash()) {
            throw new ProblemException(
                    "the match does not start as it was recorded to: its first state's hash differs");
        }
    }
}
