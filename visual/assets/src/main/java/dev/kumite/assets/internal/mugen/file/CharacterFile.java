package dev.kumite.assets.internal.mugen.file;

import dev.kumite.assets.internal.Loading;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.zip.CRC32;

/** One of a character's files, on disk or in a zip. It can be read while its {@link CharacterFiles} are open. */
public final class CharacterFile {
    /** The size of the largest file other than one of sprites or sounds. */
    public static final int MAX_TEXT_BYTES = 16 << 20;

    private static final int MAX_BINARY_BYTES = 256 << 20;
    private static final byte[] BINARY_SIGNATURE = "Elecbyte".getBytes(StandardCharsets.US_ASCII);

    private final String name;
    private final long size;
    private final OptionalLong checksum;
    private final Opener opener;

    CharacterFile(String name, long size, OptionalLong checksum, Opener opener) {
        this.name = Wording.plain(name);
        this.size = size;
        this.checksum = checksum;
        this.opener = opener;
    }

    /** Returns a single file on disk. */
    public static CharacterFile of(Path file) {
        return of(file, file.toString());
    }

    static CharacterFile of(Path file, String name) {
        try {
            long size = Files.size(file);
            if (!Files.isRegularFile(file)) {
                throw new ProblemException(TextFiles.locate(file), "this is a folder or a device, not a file");
            }
            return new CharacterFile(name, size, OptionalLong.empty(), () -> Files.newInputStream(file));
        } catch (IOException e) {
            throw TextFiles.refusal(file, "read", e);
        }
    }

    /** Returns the name that problems show: its path from the character's folder, as it is really spelled. */
    public String name() {
        return name;
    }

    /** Returns how many bytes it says that it has. */
    public long size() {
        return size;
    }

    /** Reads it with one of this package's readers, such as {@code Air::read}. */
    public <T> T read(Reader<T> reader, Problems warnings) {
        return Loading.at(Location.of(name), () -> reader.read(name, bytes(), warnings));
    }

    /** Returns all of it. A file over the limit is refused before any room is made for it. */
    public byte[] bytes() {
        try (InputStream in = opener.open()) {
            byte[] start = in.readNBytes((int) Math.min(size, BINARY_SIGNATURE.length));
            int limit = Arrays.equals(start, BINARY_SIGNATURE) ? MAX_BINARY_BYTES : MAX_TEXT_BYTES;
            if (size > limit) {
                throw refusal("the file is larger than the limit of " + (limit >> 20) + " MB");
            }
            byte[] bytes = Arrays.copyOf(start, (int) size);
            int rest = bytes.length - start.length;
            if (in.readNBytes(bytes, start.length, rest) < rest || in.read() >= 0) {
                throw refusal("the file is damaged: it does not have the " + size + " bytes that it announces");
            }
            if (checksum.isPresent() && checksum.getAsLong() != checksumOf(bytes)) {
                throw refusal("the file is damaged: it does not match its checksum in the zip");
            }
            return bytes;
        } catch (IOException e) {
            throw refusal(
                    TextFiles.refusal(Path.of(""), "read", e).problems().get(0).message());
        }
    }

    private static long checksumOf(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes);
        return crc.getValue();
    }

    private ProblemException refusal(String message) {
        return new ProblemException(Location.of(name), message);
    }

    /** Turns a file's bytes into what they hold. */
    @FunctionalInterface
    public interface Reader<T> {
        /** Reads them, noting what is odd and refusing what cannot be loaded. */
        T read(String file, byte[] bytes, Problems warnings);
    }

    interface Opener {
        InputStream open() throws IOException;
    }
}
