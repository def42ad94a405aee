package dev.kumite.content.watch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.CRC32C;

/** What tells one version of a file from another. Times alone would miss two saves within one tick of a disk's clock. */
record Stamp(long size, long mark) {
    /** Larger files, which are models, are told apart by their time and identity, and smaller ones by their bytes. */
    static final int MAX_COMPARED_BYTES = 2 << 20;

    /** Of a file that is missing or cannot be read. */
    static final Stamp NONE = new Stamp(-1, 0);

    static Stamp of(Path file) {
        try {
            BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
            if (!facts.isRegularFile()) {
                return NONE;
            }
            if (facts.size() > MAX_COMPARED_BYTES) {
                return new Stamp(facts.size(), (facts.lastModifiedTime() + " " + facts.fileKey()).hashCode());
            }
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(MAX_COMPARED_BYTES);
                var checksum = new CRC32C();
                checksum.update(bytes);
                return new Stamp(bytes.length, checksum.getValue());
            }
        } catch (IOException reportedOnLoading) {
            return NONE;
        }
    }
}
