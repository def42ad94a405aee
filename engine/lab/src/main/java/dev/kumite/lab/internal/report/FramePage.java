package dev.kumite.lab.internal.report;

import dev.kumite.lab.Punishes.Punish;
import dev.kumite.lab.internal.report.FrameReport.Cancel;
import dev.kumite.lab.internal.report.FrameReport.Row;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Frame data as one self-contained web page, which sorts and filters. */
public final class FramePage {
    /** The punishes that show before a list is opened. */
    private static final int SHOWN_PUNISHES = 2;

    /** The ticks across a move's bar, unless it is longer. */
    private static final int BAR_TICKS = 60;

    private record Page(FrameReport report, List<Line> lines) {}

    private record Line(
            Row row,
            String picture,
            String tags,
            String guard,
            List<Advantage> advantages,
            @Nullable Bar bar,
            List<Window> windows,
            @Nullable Answers answers) {}

    private record Advantage(@Nullable Integer ticks, String text, String tone, boolean down) {}

    /** The ends of startup, of the active ticks and of recovery, and of the room for them. */
    private record Bar(int startup, int active, int recovery, int room) {}

    private record Window(Cancel cancel, String cases) {}

    private record Answers(int most, List<Punish> best, List<Punish> rest, int more) {}

    private FramePage() {}

    /**
     * Returns the page, in ASCII. Attacks come before other moves.
     *
     * @param jpegs has pictures by the names of moves. A move may have none
     */
    public static String html(FrameReport report, Map<String, byte[]> jpegs) {
        List<Line> lines = report.moves().stream()
                .sorted(Comparator.comparing(row -> row.startup() == null))
                .map(row -> line(row, jpegs.getOrDefault(row.name(), new byte[0])))
                .toList();
        return Html.page("frames", report.fighter() + ": frame data", new Page(report, lines));
    }

    private static Line line(Row row, byte[] jpeg) {
        return new Line(
                row,
                Base64.getEncoder().encodeToString(jpeg),
                String.join(", ", row.tags()),
                String.join(", ", row.guard()),
                List.of(advantage(row.onHit(), row.knockdown()), advantage(row.onBlock(), false)),
                bar(row),
                row.cancels().stream()
                        .map(cancel -> new Window(cancel, String.join(" or ", cancel.on())))
                        .toList(),
                row.punishes() == null ? null : answers(row.punishes()));
    }

    private static Advantage advantage(@Nullable Integer ticks, boolean down) {
        String tone = ticks == null || ticks == 0 ? "even" : ticks > 0 ? "plus" : "minus";
        return new Advantage(ticks, FrameReport.signed(ticks), tone, down);
    }

    private static @Nullable Bar bar(Row row) {
        if (row.startup() == null || row.active() == null) {
            return null;
        }
        int active = row.startup() - 1 + row.active();
        int end = Objects.requireNonNullElse(row.total(), active);
        return new Bar(row.startup() - 1, active, end, Math.max(BAR_TICKS, end));
    }

    private static Answers answers(List<Punish> punishes) {
        int shown = Math.min(SHOWN_PUNISHES, punishes.size());
        return new Answers(
                punishes.isEmpty() ? 0 : punishes.get(0).damage(),
                punishes.subList(0, shown),
                punishes.subList(shown, punishes.size()),
                punishes.size() - shown);
    }
}
