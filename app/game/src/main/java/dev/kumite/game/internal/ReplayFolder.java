package dev.kumite.game.internal;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.replay.ReplayFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder of recorded matches. A file's name starts with its time, so listing them opens none. */
final class ReplayFolder {
    /** In UTC, so that names stay in order when the clocks change. */
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd_HHmmss.SSS'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

    private static final Pattern STAMPED = Pattern.compile("\\d{4}-\\d\\d-\\d\\d_\\d{6}\\.\\d{3}Z");

    /** At four bytes each, these leave a name under the 255 bytes that file systems allow. */
    private static final int MAX_NAME_LETTERS = 52;

    private final Path path;
    private long lastMillis;

    private record Dated(Path file, String stamp) {}

    ReplayFolder(Path path) {
        this.path = path;
    }

    Path path() {
        return path;
    }

    /** Returns a name for a match that starts now, such as {@code 2026-03-14_201502.117Z_asha-vs-bram.kumite}. */
    Path newFile(Match match, String ending) {
        lastMillis = Math.max(lastMillis + 1, System.currentTimeMillis());
        String stamp = STAMP.format(Instant.ofEpochMilli(lastMillis));
        String who = ReplayEntry.whoFights(match)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .codePoints()
                .limit(MAX_NAME_LETTERS)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
        try {
            return path.resolve(stamp + "_" + who + ending + ReplayFile.EXTENSION);
        } catch (InvalidPathException unspellable) {
            return path.resolve(stamp + ending + ReplayFile.EXTENSION);
        }
    }

    /**
     * Returns the replays, newest first. One that the game did not name goes by when it was last changed.
     *
     * @throws ProblemException if the folder is there and cannot be listed
     */
    List<Path> list() {
        if (!Files.exists(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(ReplayFile.EXTENSION))
                    .map(ReplayFolder::dated)
                    .sorted(Comparator.comparing(Dated::stamp)
                            .thenComparing(Dated::file)
                            .reversed())
                    .map(Dated::file)
                    .toList();
        } catch (IOException e) {
            throw TextFiles.refusal(path, "list", e);
        } catch (UncheckedIOException e) {
            throw TextFiles.refusal(path, "list", Objects.requireNonNull(e.getCause()));
        }
    }

    private static Dated dated(Path file) {
        var stamp = STAMPED.matcher(String.valueOf(file.getFileName()));
        return new Dated(
                file,
                stamp.lookingAt()
                        ? stamp.group()
                        : STAMP.format(Instant.ofEpochMilli(file.toFile().lastModified())));
    }
}
