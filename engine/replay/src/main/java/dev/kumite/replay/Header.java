package dev.kumite.replay;

import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a replay file says before its chunks. */
record Header(ReplayInfo info, int revision, int inputBits, boolean deflated, long firstHash) {
    byte[] encode() {
        var body = new Sink();
        body.text(info.platform()).text(info.region()).int32(info.tickRate());
        body.int8(deflated ? 1 : 0).int8(info.serverAuthoritative() ? 1 : 0).int64(firstHash);
        body.int32(revision).int8(inputBits);
        info.writeMatch(body);
        body.int32(info.playerIds().size());
        info.playerIds().forEach(body::text);
        return Format.REPLAY.begin().int32(body.size()).raw(body.toArray()).sealed();
    }

    static Header read(Source file) {
        var in = new Source(file.raw(file.count("bytes of header", 1)), "the header");
        file.requireCrc(0, "the header");
        String platform = in.text();
        String region = in.text();
        int tickRate = in.int32();
        boolean deflated = flag(in, "codec");
        boolean byServer = flag(in, "server flag");
        long firstHash = in.int64();
        int revision = in.int32();
        int inputBits = inputBits(in.int8());
        Function<List<String>, ReplayInfo.Builder> match = ReplayInfo.readMatch(in);
        int players = Format.players(in.int32());
        ReplayInfo info = match.apply(Stream.generate(in::text).limit(players).toList())
                .place(platform, region)
                .tickRate(tickRate)
                .serverAuthoritative(byServer)
                .build();
        in.requireEnd();
        return new Header(info, revision, inputBits, deflated, firstHash);
    }

    static int inputBits(int bits) {
        if (bits < 1 || bits > Long.SIZE) {
            throw new ProblemException("the input width is " + bits + " bits, outside 1 to " + Long.SIZE);
        }
        return bits;
    }

    /** Returns the bits that an input may have. */
    long inputMask() {
        return -1L >>> (Long.SIZE - inputBits);
    }

    private static boolean flag(Source in, String name) {
        int value = in.int8();
        if (value > 1) {
            throw new ProblemException("the header has the unknown " + name + " " + value);
        }
        return value == 1;
    }
}
