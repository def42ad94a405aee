package dev.kumite.game.internal;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Match;
import dev.kumite.replay.Format;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the list says of one file.
 *
 * @param replay null if it cannot be played
 * @param problem what is wrong with the file, or empty. One that plays in spite of it was recovered
 */
record ReplayEntry(@Nullable Replay replay, String who, String mode, String date, String length, String problem) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd  HH:mm", Locale.ROOT);

    static ReplayEntry read(Path file, Extensions extensions) {
        try {
            byte[] bytes = Format.readFile(file);
            try {
                return of(file, ReplayFile.decode(bytes), "", extensions);
            } catch (ProblemException damage) {
                return of(file, recover(bytes, damage), cause(damage), extensions);
            }
        } catch (ProblemException refusal) {
            return unplayable(file, refusal);
        }
    }

    private static Replay recover(byte[] bytes, ProblemException damage) {
        Replay saved;
        try {
            saved = ReplayFile.recover(bytes);
        } catch (ProblemException hopeless) {
            throw damage;
        }
        if (saved.ticks() == 0) {
            throw damage;
        }
        return saved;
    }

    private static ReplayEntry of(Path file, Replay replay, String problem, Extensions extensions) {
        try {
            Match match = Match.decode(replay.content(), extensions);
            return new ReplayEntry(
                    replay,
                    whoFights(match),
                    match.rules().name(),
                    DATE.format(Instant.ofEpochMilli(replay.info().timestampMillis())
                            .atZone(ZoneId.systemDefault())),
                    Timeline.clock(new StringBuilder(), replay.ticks()).toString(),
                    problem);
        } catch (ProblemException refusal) {
            return unplayable(file, refusal);
        }
    }

    static ReplayEntry unplayable(Path file, ProblemException refusal) {
        return new ReplayEntry(null, TextFiles.stem(file), "", "", "", cause(refusal));
    }

    private static String cause(ProblemException refusal) {
        return refusal.problems().get(0).message();
    }

    /** Returns, for example, {@code Asha & Oso vs Bram & Ren}. */
    static String whoFights(Match match) {
        return match.bodies().stream()
                .collect(Collectors.groupingBy(
                        body -> body.player().team(),
                        TreeMap::new,
                        Collectors.mapping(body -> body.fighter().name(), Collectors.joining(" & "))))
                .values()
                .stream()
                .collect(Collectors.joining(" vs "));
    }

    boolean isRecovered() {
        return replay != null && !problem.isEmpty();
    }
}
