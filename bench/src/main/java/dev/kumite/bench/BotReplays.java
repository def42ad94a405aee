package dev.kumite.bench;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.lab.Playout;
import dev.kumite.lab.bot.Level;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.ReplayFile;
import dev.kumite.replay.ReplayInfo;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Fills a folder with whole matches between bots, for {@code bench/verify}. It runs as a single source file. */
public final class BotReplays {
    private BotReplays() {}

    /** Takes the folder and how many. Each has its own seed, and the bundled fighters meet in every pairing in turn. */
    public static void main(String[] args) {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        Stage stage = library.stageFor(rules);
        List<Fighter> fighters = library.fighters().stream()
                .map(name -> library.fighter(name, rules))
                .toList();
        long ticks = IntStream.range(0, Integer.parseInt(args[1]))
                .parallel()
                .mapToLong(seed -> record(
                        Match.builder(rules, stage)
                                .seed(seed)
                                .add(Entrant.of("p1", fighters.get(seed % fighters.size())))
                                .add(Entrant.of("p2", fighters.get(seed / fighters.size() % fighters.size())))
                                .build(),
                        Path.of(args[0], seed + ReplayFile.EXTENSION)))
                .sum();
        System.out.println(args[1] + " replays, " + ticks + " ticks in all");
    }

    private static int record(Match match, Path file) {
        Playout playout = Playout.ofBots(match, Level.NORMAL, match.seed());
        long[] inputs = new long[match.playerCount()];
        ReplayInfo info = ReplayInfo.builder(List.of("p1", "p2")).build();
        try (Recorder recorder = Recorder.start(file, info, match.encode(), match, warning -> {
            throw new ProblemException(warning);
        })) {
            while (!playout.isDone()) {
                playout.step();
                Arrays.setAll(inputs, playout::input);
                recorder.record(inputs);
            }
        }
        return match.tick();
    }
}
