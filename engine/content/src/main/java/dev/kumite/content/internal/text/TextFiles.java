package dev.kumite.content.internal.text;

import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;

/** Reads and writes text files. Every failure is a {@link ProblemException} that names the file. */
public final class TextFiles {
    /** The size of the largest file that is read. */
    public static final int MAX_BYTES = 2 << 20;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int MAX_NAME = 60;
    private static final int SAMPLE_BYTES = 512;

    private TextFiles() {}

    /** Returns the path that a user typed. Backslashes separate folders on every system, unless a file has that name. */
    public static Path path(String typed) {
        try {
            Path exact = Path.of(typed);
            return Files.exists(exact) ? exact : Path.of(typed.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new ProblemException(Wording.quote(typed) + " cannot be the name of a file: " + e.getReason());
        }
    }

    /** Returns a file's name without its last extension. */
    public static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Makes a name fit for a file: {@code Iron Ox} gives {@code iron-ox}. */
    public static String slug(String name) {
        String slug = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
        if (slug.isEmpty() || name.length() > MAX_NAME) {
            throw new ProblemException(Wording.quote(name)
                    + " cannot be a name: it needs a letter or digit, and at most " + MAX_NAME + " characters");
        }
        return slug;
    }

    /** Returns the location of a whole file. */
    public static Location locate(Path file) {
        return Location.of(Wording.plain(file.toString()));
    }

    /** Reads a file as {@link #read(InputStream, Location)} does. */
    public static String read(Path file) {
        FileTrail.note(file);
        if (Files.isDirectory(file)) {
            throw new ProblemException(locate(file), "this is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, locate(file));
        } catch (IOException e) {
            throw refusal(file, "read", e);
        }
    }

    /** Reads UTF-8, UTF-16 or, failing those, Windows-1252. The result has no byte-order mark, and lines end in LF. */
    public static String read(InputStream in, Location file) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new ProblemException(file, "the file is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
        }
        return text(bytes, file);
    }

    /** Decodes bytes as {@link #read(InputStream, Location)} does, for a format that has its own limit on size. */
    public static String text(byte[] bytes, Location file) {
        String text = decode(bytes);
        int zero = text.indexOf('\0');
        if (zero >= 0) {
            int line = (int) text.substring(0, zero + 1).lines().count();
            throw new ProblemException(
                    new Location(file.file(), line, 0),
                    "this is not plain text (it has a zero byte); save it as text, or a spreadsheet as CSV");
        }
        return text.replace(BYTE_ORDER_MARK, "").replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Writes UTF-8 under a temporary name and moves it into place, making the folder if need be. */
    public static void write(Path file, String text) {
        Path temporary = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Path folder = file.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                Files.writeString(temporary, text);
                Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw refusal(file, "write", e);
        }
    }

    /** Says in plain words why a file could not be read, written or listed. */
    public static ProblemException refusal(Path file, String verb, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (cause instanceof FileAlreadyExistsException inTheWay) {
            reason = inTheWay.getFile() + " is a file, not a folder";
        } else {
            reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        }
        return new ProblemException(locate(file), "cannot " + verb + " it: " + Wording.plain(String.valueOf(reason)));
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & 0xFF) + (bytes[1] & 0xFF) == 0xFF + 0xFE) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        if (mostlyZero(bytes, 0) != mostlyZero(bytes, 1)) {
            return new String(bytes, mostlyZero(bytes, 0) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        // Bytes that are not UTF-8 become replacement characters, and then do not come back as they were.
        String text = new String(bytes, StandardCharsets.UTF_8);
        boolean isUtf8 = text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes);
        return isUtf8 ? text : new String(bytes, Charset.forName("windows-1252"));
    }

    /** In UTF-16, every other byte of ASCII text is zero. */
    private static boolean mostlyZero(byte[] bytes, int parity) {
        int pairs = Math.min(bytes.length, SAMPLE_BYTES) / 2;
        return IntStream.range(0, pairs).filter(i -> bytes[2 * i + parity] == 0).count() * 2 > pairs;
    }
}
