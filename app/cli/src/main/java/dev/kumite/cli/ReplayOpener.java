package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchDecoder;
import dev.kumite.replay.Exchange;
import dev.kumite.replay.Format;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens the files that can be played. Thread-safe. */
final class ReplayOpener {
    private final MatchDecoder decoder;
    private final @Nullable Function<Exchange, Replay> lender;

    /** The content file is for V2RM files, which have none of their own. */
    ReplayOpener(Library library, @Nullable Path contentFile) {
        decoder = new MatchDecoder(library.extensions());
        lender = contentFile == null ? null : Failures.about(contentFile, () -> lenderOf(contentFile));
    }

    /** Returns the match that a replay or a file of content alone holds, at tick 0. */
    Match start(Path file) {
        return Failures.about(file, () -> decoder.decode(contentOf(file)));
    }

    private byte[] contentOf(Path file) {
        byte[] bytes = Format.readFile(file);
        String opening = new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1);
        if (opening.equals(Format.REPLAY.magic())) {
            return ReplayFile.decode(bytes).content();
        }
        if (opening.equals(Format.EXCHANGE.magic()) || opening.equals(Format.SAMPLES.magic())) {
            throw new ProblemException(
                    "it has no content; name a replay, or what `replay export --format content` wrote");
        }
        try {
            decoder.decode(bytes);
            return bytes;
        } catch (ProblemException refusal) {
            throw new ProblemException(
                    "this is neither a replay nor exported content that can be played: " + Failures.reason(refusal));
        }
    }

    private Function<Exchange, Replay> lenderOf(Path file) {
        byte[] bytes = contentOf(file);
        Match match = decoder.decode(bytes);
        return exchange -> exchange.withContent(bytes, match.revision(), match.inputBits());
    }

    Replay read(Path file) {
        return Failures.about(file, () -> decode(Format.readFile(file)));
    }

    private Replay decode(byte[] bytes) {
        return switch (Format.of(bytes)) {
            case REPLAY -> whole(bytes);
            case EXCHANGE -> withContent(Exchange.decode(bytes));
            case SAMPLES -> throw new ProblemException("a V2IN file holds one player's input, not a match");
        };
    }

    private static Replay whole(byte[] bytes) {
        try {
            return ReplayFile.decode(bytes);
        } catch (ProblemException refusal) {
            int saved = new Problems()
                    .attempt(Location.NOWHERE, () -> ReplayFile.recover(bytes).ticks())
                    .orElse(0);
            throw saved == 0
                    ? refusal
                    : new ProblemException(Failures.reason(refusal) + "; `replay export --recover` saves its first "
                            + saved + " ticks");
        }
    }

    private Replay withContent(Exchange exchange) {
        if (lender == null) {
            throw new ProblemException(
                    "a V2RM file has no fighters or rules of its own; name them with --content FILE");
        }
        return lender.apply(exchange);
    }

    /** Returns a replay's match at tick 0, with no looks. */
    Match start(Path file, Replay replay) {
        return Failures.about(file, () -> decoder.decode(replay.content()));
    }
}
