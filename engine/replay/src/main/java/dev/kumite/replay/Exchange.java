package dev.kumite.replay;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A match's inputs without its content, and {@code V2RM}, their format for other tools. Of its {@link ReplayInfo} it keeps
 * the ids, versions, cosmetic hash, timestamp and seed. Immutable.
 */
public final class Exchange {
    private static final Comparator<SampleStream> ORDER = Comparator.comparingInt(SampleStream::slot)
            .thenComparing(stream -> stream.id().getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned);

    private final ReplayInfo info;
    private final long rulesHash;
    private final int ticks;
    private final List<SampleStream> streams;

    private Exchange(ReplayInfo info, long rulesHash, int ticks, List<SampleStream> streams) {
        Format.players(streams.size());
        for (int i = 0; i < streams.size(); i++) {
            if (i > 0 && ORDER.compare(streams.get(i - 1), streams.get(i)) >= 0) {
                throw new ProblemException("the players' streams are repeated, or not sorted by slot and id");
            }
            if (streams.get(i).end() > ticks) {
                throw new ProblemException(
                        "the samples of slot " + streams.get(i).slot() + " overrun the match's " + ticks + " ticks");
            }
        }
        this.info = info;
        this.rulesHash = rulesHash;
        this.ticks = Format.ticks(ticks);
        this.streams = streams;
    }

    /**
     * Gathers streams, which may come in any order.
     *
     * @param rulesHash the FNV-1a hash of the match's content
     * @throws ProblemException if there are not 2 to 16, two have one slot and id, or one runs past the last tick
     */
    public static Exchange of(ReplayInfo info, long rulesHash, int ticks, List<SampleStream> streams) {
        List<SampleStream> sorted = streams.stream().sorted(ORDER).toList();
        var match = new Sink();
        info.writeMatch(match);
        return new Exchange(
                describe(ReplayInfo.readMatch(new Source(match.toArray(), "the description")), sorted),
                rulesHash,
                ticks,
                sorted);
    }

    /**
     * Takes every player's samples from a replay.
     *
     * @throws ProblemException if they are more than a file can hold
     */
    public static Exchange of(Replay replay) {
        SampleStream.requireFitsAFile((long) replay.ticks() * replay.playerCount());
        List<SampleStream> streams = IntStream.range(0, replay.playerCount())
                .mapToObj(slot -> SampleStream.of(replay, slot))
                .toList();
        return of(replay.info(), Hashes.fnv1a(replay.content()), replay.ticks(), streams);
    }

    /**
     * Reads a {@code V2RM} file's bytes.
     *
     * @throws ProblemException if they are not one
     */
    public static Exchange decode(byte[] bytes) {
        Source in = Format.EXCHANGE.open(bytes);
        Function<List<String>, ReplayInfo.Builder> match = ReplayInfo.readMatch(in);
        long rulesHash = in.int64();
        int ticks = Format.ticks(in.int32());
        int players = Format.players(in.int32());
        List<SampleStream> streams =
                Stream.generate(() -> SampleStream.read(in)).limit(players).toList();
        in.requireCrc(0, "the match");
        in.requireEnd();
        return new Exchange(describe(match, streams), rulesHash, ticks, streams);
    }

    private static ReplayInfo describe(Function<List<String>, ReplayInfo.Builder> match, List<SampleStream> streams) {
        return match.apply(streams.stream().map(SampleStream::id).toList()).build();
    }

    /**
     * Returns it as a {@code V2RM} file.
     *
     * @throws ProblemException if that would be larger than a reader accepts
     */
    public byte[] encode() {
        SampleStream.requireFitsAFile(streams);
        Sink out = Format.EXCHANGE.begin();
        info.writeMatch(out);
        out.int64(rulesHash).int32(ticks).int32(streams.size());
        streams.forEach(stream -> stream.write(out));
        return out.sealed();
    }

    /** Returns what is said about it. */
    public ReplayInfo info() {
        return info;
    }

    /** Returns the FNV-1a hash of the content that it was played with. */
    public long rulesHash() {
        return rulesHash;
    }

    /** Returns its length in ticks. */
    public int ticks() {
        return ticks;
    }

    /** Returns each player's samples, by slot and then id. */
    public List<SampleStream> streams() {
        return streams;
    }

    /** Returns the same {@linkplain Replay#fingerprint fingerprint} as the match's replay has. */
    public long fingerprint() {
        return Replay.fingerprint(
                rulesHash,
                Track.hashOfAll(ticks, streams.stream().map(SampleStream::track).mapToLong(Track::hash)));
    }

    /**
     * Returns it as a replay that can be played, though it has no outcome hashes to be held against.
     *
     * @param revision that of the simulation which the content builds; likewise {@code inputBits}
     * @throws ProblemException if it was played with other content, or its slots are not one each from 0
     */
    public Replay withContent(byte[] content, int revision, int inputBits) {
        if (Hashes.fnv1a(content) != rulesHash) {
            throw new ProblemException("the match was played with other content: its rules hash is "
                    + Hashes.hex(rulesHash) + " and this content's is " + Hashes.hex(Hashes.fnv1a(content)));
        }
        var header = new Header(info, revision, Header.inputBits(inputBits), true, 0);
        for (int slot = 0; slot < streams.size(); slot++) {
            if (streams.get(slot).slot() != slot) {
                throw new ProblemException(
                        "to be played it needs one stream for each slot from 0, and slot " + slot + " has none or two");
            }
            if ((streams.get(slot).bitsUsed() & ~header.inputMask()) != 0) {
                throw new ProblemException("slot " + slot + " holds a button that its content does not declare");
            }
        }
        return new Replay(
                header,
                content.clone(),
                streams.stream().map(SampleStream::track).toList(),
                ticks,
                List.of(),
                List.of());
    }
}
