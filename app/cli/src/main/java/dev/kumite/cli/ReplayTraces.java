package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import dev.kumite.lab.Playout;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A replay's inputs as traces, and what the user must know to play them. */
final class ReplayTraces {
    private final List<String> texts;
    private final List<String> remarks = new ArrayList<>();
    private final int ticks;

    /** The supplier gives the replay's match at tick 0, afresh each time. */
    ReplayTraces(Replay replay, Supplier<Match> start) {
        Match match = start.get();
        List<Trace> traces = match.players().stream()
                .map(player -> trace(replay, match, player))
                .toList();
        texts = traces.stream().map(ReplayTraces::wrapped).toList();
        ticks = replay.ticks();
        if (match.rounds().phase() == Rounds.Phase.INTRO) {
            remarks.add("The traces begin with the round's intro, which simulate plays only with --content.");
        }
        if (texts.stream().anyMatch(text -> text.length() > TextFiles.MAX_BYTES)) {
            remarks.add("A trace is larger than the " + (TextFiles.MAX_BYTES >> 20) + " MB that simulate reads.");
        }
        remarks.add(outcome(replay, start.get(), match, traces));
    }

    private static Trace trace(Replay replay, Match match, Player player) {
        boolean facingRight = player.body().facingRight();
        return Trace.of(
                IntStream.range(0, replay.ticks())
                        .mapToLong(tick -> replay.input(player.slot(), tick))
                        .map(held -> facingRight ? held : Directions.mirror(held))
                        .toArray(),
                match.rules().buttons());
    }

    private static String wrapped(Trace trace) {
        return trace.toString().replaceAll("(.{80}\\S*) ", "$1\n") + "\n";
    }

    /** Plays the traces beside the replay, since only that shows whether what they cannot say mattered. */
    private static String outcome(Replay replay, Match original, Match copy, List<Trace> traces) {
        var playback = new Playback(replay, original);
        Playout playout = Playout.ofTraces(copy, traces);
        var events = new Events();
        String loss = "";
        while (!copy.isOver() && playback.step(events)) {
            int tick = copy.tick();
            playout.step();
            for (int slot = 0; slot < traces.size() && loss.isEmpty(); slot++) {
                long lost = playback.input(slot) ^ playout.input(slot);
                if (lost != 0) {
                    loss = "on tick " + tick + " p" + (slot + 1)
                            + ((lost & Directions.ALL) != 0 ? " holds opposite directions" : " has a world event");
                }
            }
            if (copy.outcomeHash() != original.outcomeHash()) {
                return "These traces do not reproduce the match: " + loss + ", which a trace cannot say."
                        + " They part from it on tick " + tick + ".";
            }
        }
        return copy.tick() == replay.ticks()
                ? "These traces reproduce the match."
                : "These traces reproduce the match to its end, after " + copy.tick() + " of the replay's "
                        + replay.ticks() + " ticks. simulate stops there, so its hash is not the replay's.";
    }

    String text(int slot) {
        return texts.get(slot);
    }

    /** Returns lines on how well the traces serve, and last the command that plays them. */
    List<String> advice(String contentFile, List<Path> files) {
        String call = IntStream.range(0, files.size())
                .mapToObj(slot -> " --p" + (slot + 1) + "-trace " + ShellWords.quote("@" + files.get(slot)))
                .collect(Collectors.joining(
                        "", "  kumite simulate --content " + ShellWords.quote(contentFile), " --ticks " + ticks));
        return Stream.concat(remarks.stream(), Stream.of("To play them:", call)).toList();
    }
}
