package dev.kumite.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.CRC32;

/** The file that a {@link Desync} is saved in: a magic word, a version, the report and a CRC-32. */
final class DesyncFile {
    static final int MAX_ATTACHMENT_BYTES = 16 << 20;

    private static final byte[] MAGIC = "KDSY".getBytes(UTF_8);
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 4 * MAX_ATTACHMENT_BYTES;
    private static final String TOO_LARGE = "it is over 64 MB";

    private DesyncFile() {}

    static Path save(Desync desync, Path folder) {
        try {
            Path temporary = Files.createTempFile(Files.createDirectories(folder), "desync", ".part");
            try {
                Files.write(temporary, encode(desync));
                return moveToFreeName(temporary, "tick-" + desync.tick());
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new ProblemException("cannot save the desync in " + folder + ": " + reasonOf(e));
        }
    }

    private static Path moveToFreeName(Path temporary, String stem) throws IOException {
        for (int copy = 1; ; copy++) {
            Path file = temporary.resolveSibling(stem + (copy == 1 ? "" : "-" + copy) + ".desync");
            try {
                // Taking the name first keeps two games on one machine from both moving onto it.
                Files.createFile(file);
            } catch (FileAlreadyExistsException taken) {
                continue;
            }
            return Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    static byte[] encode(Desync desync) {
        Desync.Evidence evidence = desync.evidence;
        BitWriter out = new BitWriter().raw(MAGIC).octet(VERSION);
        desync.terms.write(out);
        desync.setup.write(out);
        out.blob(desync.attachment).blob(desync.run);
        evidence.ours().write(out.text(evidence.other()));
        Fields theirs = evidence.theirs();
        out.octet(theirs == null ? 0 : 1);
        if (theirs != null) {
            theirs.write(out);
        }
        return out.bits(crcOf(out.array(), out.length()), Integer.SIZE).toBytes();
    }

    static Desync read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Malformed.unless(Files.size(file) <= MAX_BYTES, TOO_LARGE);
            byte[] bytes = in.readNBytes(MAX_BYTES);
            // A pipe has no size.
            Malformed.unless(in.read() < 0, TOO_LARGE);
            return decode(bytes);
        } catch (IOException e) {
            throw new ProblemException("cannot read " + file + ": " + reasonOf(e));
        } catch (Malformed e) {
            throw new ProblemException("cannot read " + file + ": " + e.getMessage());
        }
    }

    static Desync decode(byte[] bytes) {
        var in = new BitReader(bytes);
        Malformed.unless(
                bytes.length > MAGIC.length + Integer.BYTES && Arrays.equals(in.raw(MAGIC.length), MAGIC),
                "it is not a desync file");
        int version = in.octet();
        Malformed.unless(version == VERSION, "it is of version " + version + ", and this release reads " + VERSION);
        int body = bytes.length - Integer.BYTES;
        Malformed.unless(
                ByteBuffer.wrap(bytes).getInt(body) == crcOf(bytes, body), "it is damaged: its CRC does not match");
        Terms terms = Terms.read(in);
        Setup setup = Setup.read(in);
        byte[] attachment = in.raw(in.number(MAX_ATTACHMENT_BYTES, "its attachment is over 16 MB"));
        byte[] run = in.blob(MAX_BYTES);
        int ticks = new InputCode(terms.inputBits())
                .readRun(run, Terms.MAX_LOGGED_TICKS, new long[terms.playerCount()], inputs -> {});
        Malformed.unless(ticks > 0, "it has no inputs");
        String other = in.text(Profile.MAX_TEXT_BYTES);
        Fields ours = Fields.read(in);
        Fields theirs = in.octet() == 0 ? null : Fields.read(in);
        return new Desync(terms, setup, run, new Desync.Evidence(ticks - 1, other, ours, theirs), attachment);
    }

    private static int crcOf(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static String reasonOf(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        return e instanceof AccessDeniedException ? "permission is denied" : String.valueOf(e.getMessage());
    }
}
