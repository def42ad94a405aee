package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.input.Trace;
import dev.kumite.lab.Playout;
import dev.kumite.lab.bot.Level;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kumite simulate}. */
@Command(
        name = "simulate",
        description = "Runs a match with no window, from traces or between bots.",
        footer = {"", "Example:", "  kumite simulate --p1 asha --p2 bram --p1-trace \"2 3 6LP\""})
final class SimulateCommand implements Callable<Integer> {
    /** How long a match with no timer, or a move that loops, is waited for: an hour. */
    private static final int PATIENCE_TICKS = 216_000;

    @Mixin
    Invocation invocation = new Invocation();

    @Mixin
    Seats seats = new Seats();

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description =
                    "Stops after N ticks. By default, when the match is over, or the traces have ended and all is at rest.")
    @Nullable
    Integer ticks;

    @Option(
            names = "--distance",
            paramLabel = "CM",
            description = "The starting gap between push boxes. 0 is touching.")
    @Nullable
    String distance;

    @Option(
            names = "--position",
            paramLabel = "WHERE",
            description = "centre (the default), or corner for the last player's back to the wall.")
    String position = "centre";

    @Option(names = "--meter", paramLabel = "N", description = "The super meter that each player starts with.")
    @Nullable
    Integer meter;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the match and its bots. The default is 0.")
    long seed;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "The bots' level: easy, normal (the default) or hard.")
    Level level = Level.NORMAL;

    @Mixin
    SettingOptions setting = new SettingOptions();

    @Option(
            names = "--content",
            paramLabel = "FILE",
            description =
                    "Starts the match as a replay or an exported content file starts, in place of --p1, --mode and the like.")
    @Nullable
    String content;

    @Option(names = "--record", paramLabel = "FILE", description = "Records the match as a replay.")
    @Nullable
    String replayFile;

    @Option(names = "--force", description = "Lets --record replace a file.")
    boolean force;

    @Option(names = "--json", description = "Prints the result and every event as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (ticks != null) {
            new Range("--ticks", 0, Trace.MAX_TICKS).check(invocation, ticks);
        }
        if (force && replayFile == null) {
            throw invocation.wrongCall("--force needs --record");
        }
        Match match = content == null ? build(invocation.rules(setting.mode)) : load(TextFiles.path(content));
        List<Trace> traces = seats.traces(match, invocation);
        if (!traces.isEmpty()) {
            invocation.refuseAny(List.of("--level"), "is for bots, which do not play when there is a trace");
        }
        Playout playout = traces.isEmpty() ? Playout.ofBots(match, level, seed) : Playout.ofTraces(match, traces);
        int limit = ticks != null
                ? ticks
                : PATIENCE_TICKS + traces.stream().mapToInt(Trace::length).max().orElse(0);
        play(match, playout, limit);
        if (ticks == null && !playout.isDone()) {
            invocation.err().println("Stopped after " + limit + " ticks with no end in sight. --ticks sets the limit.");
        }

        return Kumite.OK;
    }

    private void play(Match match, Playout playout, int limit) throws IOException {
        Recording recording =
                replayFile == null ? null : new Recording(match, TextFiles.path(replayFile), force, invocation.err());
        Commentary commentary = json ? new MatchJson(match, invocation.out()) : new EventLog(match, invocation.out());
        while (match.tick() < limit && !(ticks == null ? playout.isDone() : match.isOver())) {
            commentary.add(playout.step());
            if (recording != null) {
                recording.add(playout);
            }
        }
        if (recording != null) {
            recording.finish();
        }
        commentary.finish();
    }

    private Match load(Path file) {
        String reason = "cannot go with --content, which settles it";
        invocation.refuseAny(seats.lineUpOptions(), reason);
        invocation.refuseAny(List.of("--mode", "--stage", "--distance", "--position", "--meter"), reason);
        return new ReplayOpener(invocation.library(), null).start(file);
    }

    private Match build(Rules rules) {
        MatchBuilder builder =
                Match.builder(rules, setting.stage(invocation.library(), rules)).seed(seed);
        seats.entrants(rules, invocation).forEach(builder::add);
        Optional.ofNullable(distance)
                .ifPresent(gap -> Arguments.parse(invocation, "--distance", () -> builder.distance(Fixed.parse(gap))));
        Optional.ofNullable(meter)
                .ifPresent(amount -> Arguments.parse(invocation, "--meter", () -> builder.meter(amount)));
        if (Arguments.isCorner(invocation, position)) {
            builder.corner();
        }
        return distance == null ? builder.build() : Arguments.parse(invocation, "--distance", builder::build);
    }
}
