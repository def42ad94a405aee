package dev.kumite.game.internal;

import dev.kumite.anim.moveset.Coverage;
import dev.kumite.anim.moveset.Row;
import dev.kumite.assets.internal.moveset.CoverageChart;
import dev.kumite.assets.internal.moveset.MoveSetText;
import dev.kumite.game.internal.MoveSetAnswer.Fate;
import dev.kumite.game.internal.MoveSetAnswer.Line;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The two tables of the move-set panel: how each row fares, and the speeds that are covered. Each turns its pages. */
final class MoveSetBoard {
    private static final int ROWS_A_PAGE = 9;
    private static final int STRIPS_A_PAGE = 7;
    private static final float ROW = 27;
    private static final float STRIP = 41;
    private static final float NAME_WIDTH = 190;
    private static final int COVERED = 0x3d8bff;
    private static final int GAP = 0x9a6a2c;
    private static final int NOTHING = 0x34304a;

    final MoveSetAnswer answer;
    final List<Strip> strips;

    private final Coverage coverage;
    private final StringBuilder words = new StringBuilder();
    private int page;

    /** A line of the sweep, and whether it is the one for the query's required facets. */
    record Strip(String label, String gaps, List<Row> rows, boolean asked) {}

    /** The query's own line of the sweep comes first. */
    MoveSetBoard(MoveSetAnswer answer, Coverage coverage) {
        this.answer = answer;
        this.coverage = coverage;
        strips = coverage.lines().stream()
                .map(line -> new Strip(
                        CoverageChart.label(line),
                        line.gaps().isEmpty()
                                ? "never"
                                : line.gaps().stream()
                                        .map(MoveSetText::interval)
                                        .collect(Collectors.joining(", ")),
                        line.rows(),
                        line.required().size() == answer.required().size()
                                && line.required().containsAll(answer.required())))
                .sorted(Comparator.comparing(strip -> !strip.asked()))
                .toList();
    }

    void turnPage(int by) {
        int pages = Math.max(pages(answer.rows(), ROWS_A_PAGE), pages(strips, STRIPS_A_PAGE));
        page = Math.floorMod(page + by, pages);
    }

    private static int pages(List<?> all, int size) {
        return Math.max(1, (all.size() + size - 1) / size);
    }

    void draw(Canvas canvas, float left, float width) {
        canvas.pen(Colours.WHITE).text(answer.outcome(), left, 40, 30, Anchor.LEFT, width);
        canvas.pen(Menu.QUIET).text("Score", left + NAME_WIDTH + 60, 84, 17, Anchor.RIGHT, 60);
        canvas.text("Rate", left + NAME_WIDTH + 130, 84, 17, Anchor.RIGHT, 60);
        canvas.text("Why", left + NAME_WIDTH + 160, 84, 17, Anchor.LEFT, 60);
        int first = heading(canvas, "Row", answer.rows(), ROWS_A_PAGE, left, 84);
        for (int i = first; i < Math.min(answer.rows().size(), first + ROWS_A_PAGE); i++) {
            drawRow(canvas, answer.rows().get(i), left, 112 + (i - first) * ROW, width);
        }
        float top = 130 + ROWS_A_PAGE * ROW;
        float barWidth = width - NAME_WIDTH - 10;
        first = heading(canvas, "Requiring", strips, STRIPS_A_PAGE, left, top);
        for (int speed = (int) coverage.from(); speed <= coverage.to(); speed++) {
            words.setLength(0);
            canvas.text(
                    words.append(speed).append(speed == 0 ? " m/s" : ""),
                    left + NAME_WIDTH + share(speed) * barWidth,
                    top,
                    16,
                    Anchor.CENTRE,
                    50);
        }
        for (int i = first; i < Math.min(strips.size(), first + STRIPS_A_PAGE); i++) {
            drawStrip(canvas, strips.get(i), left, top + 26 + (i - first) * STRIP, barWidth);
        }
    }

    /** Returns the index of the first entry on the page. */
    private int heading(Canvas canvas, String title, List<?> all, int size, float x, float y) {
        int first = Math.min(page, pages(all, size) - 1) * size;
        words.setLength(0);
        words.append(title);
        if (all.size() > size) {
            words.append(" (").append(first + 1).append('-').append(Math.min(all.size(), first + size));
            words.append(" of ").append(all.size()).append(')');
        }
        canvas.pen(Menu.QUIET).text(words, x, y, 17, Anchor.LEFT, NAME_WIDTH - 16);
        return first;
    }

    private static void drawRow(Canvas canvas, Line line, float left, float y, float width) {
        if (line.fate() == Fate.PICKED) {
            Menu.highlight(canvas, left - 16, y - ROW / 2, width + 16, ROW);
        }
        canvas.pen(line.fate() == Fate.PICKED ? Menu.GOLD : line.fate() == Fate.ELIGIBLE ? Colours.WHITE : Menu.QUIET);
        canvas.text(line.name(), left, y, 20, Anchor.LEFT, NAME_WIDTH - 16);
        if (line.fate() == Fate.REPLACED) {
            canvas.fill(left - 2, y, canvas.lastTextWidth() + 4, 2);
        }
        canvas.text(line.score(), left + NAME_WIDTH + 60, y, 20, Anchor.RIGHT, 70);
        canvas.text(line.rate(), left + NAME_WIDTH + 130, y, 20, Anchor.RIGHT, 60);
        canvas.text(line.why(), left + NAME_WIDTH + 160, y, 19, Anchor.LEFT, width - NAME_WIDTH - 170);
    }

    private void drawStrip(Canvas canvas, Strip strip, float left, float y, float barWidth) {
        float barLeft = left + NAME_WIDTH;
        canvas.pen(strip.asked() ? Menu.GOLD : Colours.WHITE)
                .text(strip.label(), left, y, 19, Anchor.LEFT, NAME_WIDTH - 16);
        canvas.pen(Menu.QUIET).text("Falls back", barLeft, y + 18, 16, Anchor.LEFT, 64);
        canvas.text(strip.gaps(), barLeft + 68, y + 18, 16, Anchor.LEFT, barWidth - 68);
        canvas.pen(strip.rows().isEmpty() ? NOTHING : GAP).fill(barLeft, y - 8, barWidth, 16);
        canvas.pen(COVERED);
        for (int i = 0; i < strip.rows().size(); i++) {
            Row row = strip.rows().get(i);
            if (row.highestSpeed() >= coverage.from() && row.lowestSpeed() <= coverage.to()) {
                float from = share(row.lowestSpeed()) * barWidth;
                canvas.fill(barLeft + from, y - 8, Math.max(3, share(row.highestSpeed()) * barWidth - from), 16);
            }
        }
        if (answer.speed().isPresent()) {
            canvas.pen(Colours.WHITE)
                    .fill(barLeft + share(answer.speed().getAsDouble()) * barWidth - 1.5f, y - 11, 3, 22);
        }
    }

    private float share(double speed) {
        return (float) Math.max(0, Math.min(1, (speed - coverage.from()) / (coverage.to() - coverage.from())));
    }
}
