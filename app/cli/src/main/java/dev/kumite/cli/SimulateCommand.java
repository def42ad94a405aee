package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.input.Trace;
import dev.kumite.lab.Playout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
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

    @Option(names = "--mode", paramLabel = "RULES", description = "The ruleset: a bundled name or a file.")
    @Nullable
    String mode;

    @Option(
            names = "--stage",
            paramLabel = "STAGE",
            description = "A bundled name or a file. By default, the ruleset's stage.")
    @Nullable
    String stage;

    @Option(names = "--json", description = "Prints the result and every event as JSON.")
    boolean json;

    @Override
    public Integer call() {
        if (ticks != null && (ticks < 0 || ticks > Trace.MAX_TICKS)) {
            throw invocation.wrongCall("--ticks is from 0 to " + Trace.MAX_TICKS + ", not " + ticks);
        }
        Rules rules = invocation.rules(mode);
        List<Trace> traces = seats.traces(rules.buttons(), invocation);
        Match match = build(rules);
        Playout playout = traces.isEmpty() ? Playout.ofBots(match, seed) : Playout.ofTraces(match, traces);
        int limit = ticks != null
                ? ticks
                : PATIENCE_TICKS + traces.stream().mapToInt(Trace::length).max().orElse(0);
        var seen = new ArrayList<Event>();
        while (match.tick() < limit && !(ticks == null ? playout.isDone() : match.isOver())) {
            Events events = playout.step();
            IntStream.range(0, events.size())
                    .forEach(i -> seen.add(events.get(i).copy()));
        }
        if (ticks == null && !playout.isDone()) {
            invocation.err().println("Stopped after " + limit + " ticks with no end in sight. --ticks sets the limit.");
        }
        if (json) {
            invocation.printJson(MatchReport.of(match, seen));
        } else {
            new EventLog(match, invocation.out()).print(seen);
        }
        return Kumite.OK;
    }

    private Match build(Rules rules) {
        Library library = invocation.library();
        MatchBuilder builder = Match.builder(rules, stage == null ? library.stageFor(rules) : library.stage(stage))
                .seed(seed);
        seats.entrants(rules, invocation).forEach(builder::add);
        Optional.ofNullable(distance)
                .ifPresent(gap -> Arguments.parse(invocation, "--distance", () -> builder.distance(Fixed.parse(gap))));
        Optional.ofNullable(meter)
                .ifPresent(amount -> Arguments.parse(invocation, "--meter", () -> builder.meter(amount)));
        switch (position.toLowerCase(Locale.ROOT)) {
            case "centre", "center" -> {}
            case "corner" -> builder.corner();
            default -> throw invocation.wrongCall("--position is centre or corner, not " + Wording.quote(position));
        }
        return distance == null ? builder.build() : Arguments.parse(invocation, "--distance", builder::build);
    }
}
