package dev.kumite.lab.internal.report;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.lab.FrameData;
import dev.kumite.lab.MoveFrames;
import dev.kumite.lab.Punishes;
import dev.kumite.lab.Punishes.Punish;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A fighter's measured frame data, as plain values. Immutable.
 *
 * @param against names the fighter whose punishes were tried
 * @param moves has each move with a command, in the fighter's order
 */
public record FrameReport(String fighter, String rules, String against, List<FrameReport.Row> moves) {
    /**
     * One move. {@link MoveFrames} gives the meaning and unit of each figure, and one that does not apply is null.
     *
     * @param guard has the heights of its hits in order, or {@code throw} or {@code unblockable}
     * @param punishes is empty if the move is safe, and null if it is not blocked
     */
    public record Row(
            String name,
            String input,
            List<String> tags,
            @Nullable Integer startup,
            @Nullable Integer active,
            @Nullable Integer recovery,
            @Nullable Integer total,
            @Nullable Integer damage,
            @Nullable Integer reach,
            List<String> guard,
            @Nullable Integer onHit,
            @Nullable Integer onBlock,
            boolean knockdown,
            List<Cancel> cancels,
            @Nullable List<Punish> punishes,
            String note) {}

    /**
     * A window in which other moves can cut a move short.
     *
     * @param into has names, families and tags of moves
     * @param on has {@code hit}, {@code block} or {@code whiff}
     * @param from is its first tick, counting the move's first as 1
     * @param to is its last tick
     * @param when is a condition that must hold as well
     */
    public record Cancel(
            List<String> into,
            List<String> on,
            int from,
            int to,
            @Nullable String when) {}

    /** Plays every move of a fighter, and every answer of an opponent that is baked against the same ruleset. */
    public static FrameReport measure(Fighter fighter, Fighter opponent) {
        var punishes = new Punishes(fighter, opponent);
        List<Row> rows = FrameData.measure(fighter).stream()
                .map(frames -> row(fighter, frames, punishes.of(frames).orElse(null)))
                .toList();
        return new FrameReport(fighter.name(), fighter.rules().name(), opponent.name(), rows);
    }

    private static Row row(Fighter fighter, MoveFrames frames, @Nullable List<Punish> punishes) {
        Move move = frames.move();
        return new Row(
                move.name(),
                move.command().map(Object::toString).orElse(""),
                move.tags(),
                orNull(frames.startup()),
                orNull(frames.active()),
                orNull(frames.recovery()),
                orNull(frames.total()),
                orNull(frames.damage()),
                orNull(frames.reach()),
                Declared.guard(fighter, move),
                orNull(frames.onHit()),
                orNull(frames.onBlock()),
                frames.knocksDown(),
                Declared.cancels(move),
                punishes,
                noteOn(frames));
    }

    private static @Nullable Integer orNull(OptionalInt figure) {
        return figure.isPresent() ? figure.getAsInt() : null;
    }

    private static String noteOn(MoveFrames frames) {
        var notes = new ArrayList<String>();
        if (!frames.wasPlayed()) {
            notes.add("did not come out: another move outranks it, or its condition was not met");
        }
        if (!frames.parents().isEmpty()) {
            notes.add(frames.parents().stream().map(Move::name).collect(Collectors.joining(", ", "after ", "")));
        }
        if (frames.inAir() && frames.damage().isPresent()) {
            notes.add("at the best height");
        }
        if (frames.startup().isPresent() && frames.damage().isEmpty()) {
            notes.add("missed the dummy");
        }
        return String.join("; ", notes);
    }

    /** Writes an advantage as players do: {@code +4}, {@code 0} or {@code -1}. Null gives nothing. */
    public static String signed(@Nullable Integer ticks) {
        return ticks == null ? "" : (ticks > 0 ? "+" : "") + ticks;
    }
}
