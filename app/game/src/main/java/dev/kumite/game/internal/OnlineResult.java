package dev.kumite.game.internal;

import dev.kumite.fight.Match;
import dev.kumite.net.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How an online match ended, by its confirmed ticks. Immutable. */
public final class OnlineResult {
    private final Session.Status status;
    private final String words;
    private final int ticks;
    private final long outcomeHash;
    private final long fingerprint;
    private final int slot;
    private final List<String> names;
    private final List<Integer> winners;
    private final int rollbacks;
    private final @Nullable Path desyncFile;

    OnlineResult(OnlineBout bout, String words, @Nullable Path desyncFile) {
        this.words = words;
        this.desyncFile = desyncFile;
        Match match = bout.confirmed;
        status = bout.session.status();
        ticks = match.tick();
        outcomeHash = match.outcomeHash();
        fingerprint = match.fingerprint();
        slot = bout.localSlot();
        names = IntStream.range(0, match.playerCount())
                .mapToObj(bout.setup::name)
                .toList();
        winners = status == Session.Status.FINISHED ? bout.winners() : List.of();
        rollbacks = bout.session.statistics().rollbacks();
    }

    /** Returns whether it was finished, abandoned, desynced or refused. */
    public Session.Status status() {
        return status;
    }

    /** Returns one line: who won, who forfeited, or what went wrong. */
    public String words() {
        return words;
    }

    /** Returns how many ticks were confirmed. */
    public int ticks() {
        return ticks;
    }

    /** Returns the outcome hash after those ticks. */
    public long outcomeHash() {
        return outcomeHash;
    }

    /** Returns the hash of what the match was built from. */
    public long fingerprint() {
        return fingerprint;
    }

    /** Returns the slot that this machine played, which a spectator has not. */
    public OptionalInt slot() {
        return slot < 0 ? OptionalInt.empty() : OptionalInt.of(slot);
    }

    /** Returns the players' names, by slot. */
    public List<String> names() {
        return names;
    }

    /** Returns the slots of the winning team. It is empty for a draw, and for a match that was not finished. */
    public List<Integer> winners() {
        return winners;
    }

    /** Returns how often this machine rolled back. */
    public int rollbacks() {
        return rollbacks;
    }

    /** Returns where the report of a desync was saved. */
    public Optional<Path> desyncFile() {
        return Optional.ofNullable(desyncFile);
    }
}
