package dev.kumite.game.internal;

import dev.kumite.core.Hashes;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.ReplayInfo;
import java.nio.file.Path;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Records matches as replays. It needs no window. Any thread may call it, and the recorder then belongs to the match's
 * thread.
 */
public final class MatchReplays {
    private MatchReplays() {}

    /**
     * Starts recording a match that is at its tick 0. {@code Library.match} builds it again from the replay's content.
     *
     * @param warn is told if the file cannot be written; the match can go on
     */
    public static Recorder record(Match match, Path file, Consumer<String> warn) {
        return Recorder.start(file, describe(match), match.encode(), match, warn);
    }

    private static ReplayInfo describe(Match match) {
        String build =
                Objects.requireNonNullElse(MatchReplays.class.getPackage().getImplementationVersion(), "");
        return ReplayInfo.builder(match.players().stream().map(Player::id).toList())
                .ids(
                        UUID.randomUUID().toString(),
                        match.rules().name(),
                        match.stage().name())
                .versions(build, Integer.toString(Encoding.version()))
                .cosmeticHash(cosmeticHash(match))
                .timestampMillis(System.currentTimeMillis())
                .seed(match.seed())
                .place(System.getProperty("os.name") + " " + System.getProperty("os.arch"), "")
                .build();
    }

    private static long cosmeticHash(Match match) {
        return Stream.concat(
                        Stream.of(match.stage().look()),
                        match.bodies().stream().map(body -> body.fighter().look()))
                .mapToLong(look -> Hashes.add(Hashes.START, new TreeMap<>(look).toString()))
                .reduce(Hashes.START, Hashes::add);
    }
}
