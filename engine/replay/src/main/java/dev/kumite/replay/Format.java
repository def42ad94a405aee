package dev.kumite.replay;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;

/** The kinds of file. Each opens with four letters and a version word. A later release may add kinds. Immutable. */
public enum Format {
    /** One player's samples: a {@link SampleStream}. */
    SAMPLES("V2IN"),
    /** A match's inputs, for other tools: an {@link Exchange}. */
    EXCHANGE("V2RM"),
    /** A whole replay: a {@link ReplayFile}. */
    REPLAY("V2RF");

    /** The largest file of any kind. */
    static final int MAX_BYTES = 32 << 20;

    /** The most ticks in a match: over 19 hours. */
    static final int MAX_TICKS = 1 << 22;

    static final int VERSION = 1;
    static final int MIN_PLAYERS = 2;
    static final int MAX_PLAYERS = 16;
    static final int TAG_BYTES = 4;

    private final String magic;

    Format(String magic) {
        this.magic = magic;
    }

    /** Returns the four letters that open such a file. */
    public String magic() {
        return magic;
    }

    /**
     * Returns the kind of a file.
     *
     * @throws ProblemException if it is none of them
     */
    public static Format of(byte[] bytes) {
        String magic = new Source(bytes, "the file").tag();
        return Arrays.stream(values())
                .filter(format -> format.magic.equals(magic))
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "this is no replay: its magic is " + Wording.quote(magic) + ", not V2RF, V2RM or V2IN"));
    }

    /**
     * Reads a file of any of these kinds, without decoding it.
     *
     * @throws ProblemException if it cannot be read or is larger than 32 MB
     */
    public static byte[] readFile(Path file) {
        Location where = Location.of(Wording.plain(file.toString()));
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Files.size(file) > MAX_BYTES ? null : in.readNBytes(MAX_BYTES + 1);
            if (bytes == null || bytes.length > MAX_BYTES) {
                throw new ProblemException(where, tooLarge());
            }
            return bytes;
        } catch (IOException e) {
            throw new ProblemException(where, "cannot be read: " + reason(e));
        }
    }

    static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return Wording.plain(String.valueOf(exists.getFile())) + " is in the way";
        }
        return e instanceof AccessDeniedException
                ? "permission is denied"
                : Wording.plain(String.valueOf(e.getMessage()));
    }

    static String tooLarge() {
        return "it is larger than the limit of " + (MAX_BYTES >> 20) + " MB";
    }

    /** Starts writing a file of this kind. */
    Sink begin() {
        return new Sink().tag(magic).int32(VERSION);
    }

    /** Starts reading a file of this kind. */
    Source open(byte[] bytes) {
        Format found = of(bytes);
        if (found != this) {
            throw new ProblemException("its magic is " + found.magic + ", where " + magic + " is needed");
        }
        if (bytes.length > MAX_BYTES) {
            throw new ProblemException(tooLarge());
        }
        var in = new Source(bytes, "the file");
        in.skip(TAG_BYTES);
        int version = in.int32();
        if (version != VERSION) {
            throw new ProblemException("it has the unknown version " + Integer.toUnsignedString(version)
                    + ", and this build reads version " + VERSION + (version > VERSION ? "; use a later Kumite" : ""));
        }
        return in;
    }

    static int players(int count) {
        if (count < MIN_PLAYERS || count > MAX_PLAYERS) {
            throw new ProblemException(
                    "the player count is " + count + ", outside " + MIN_PLAYERS + " to " + MAX_PLAYERS);
        }
        return count;
    }

    static int ticks(long count) {
        if (count < 0 || count > MAX_TICKS) {
            throw new ProblemException("the tick count is " + count + ", outside 0 to " + MAX_TICKS);
        }
        return (int) count;
    }
}
