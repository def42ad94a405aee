package dev.kumite.assets.internal.moveset;

import dev.kumite.anim.moveset.Coverage;
import dev.kumite.anim.moveset.Coverage.Gap;
import dev.kumite.anim.moveset.Coverage.Line;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Row;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.picture.Painter;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;

/** Draws a set's coverage, with speed across: a strip for each line of the sweep, and under those a bar for each row. */
public final class CoverageChart {
    /** The most lines, and the most rows, that are drawn. */
    public static final int MAX_STRIPS = 150;

    private static final int WIDTH = 1200;
    private static final int MARGIN = 24;
    private static final int LEFT = 310;
    private static final int RIGHT = WIDTH - 2 * MARGIN;
    private static final int STRIP = 30;
    private static final int BAR = 20;
    private static final int HEADER_STRIPS = 3;
    private static final int MAX_MARKS = 16;
    private static final int MAX_LETTERS = 200;

    // Blue and orange stay apart for colour-blind readers.
    private static final Color COVERED = new Color(0x2b6cb0);
    private static final Color GAP = new Color(0xfbd9a5);
    private static final Color NOTHING = new Color(0xe4e7ec);
    private static final Color INK = new Color(0x1d2430);
    private static final Color FAINT = new Color(0x7a8494);

    private final Graphics2D pen;
    private final Coverage coverage;
    private final boolean writes = Painter.canWrite();
    private int top = MARGIN;

    private CoverageChart(Graphics2D pen, Coverage coverage) {
        this.pen = pen;
        this.coverage = coverage;
    }

    /** Returns the picture. It has no words on a machine that {@linkplain Painter#canWrite has no font}. */
    public static BufferedImage draw(MoveSet set, Coverage coverage) {
        List<Line> lines = first(coverage.lines());
        List<Row> rows = first(coverage.lines().get(0).rows());
        List<Row> replaced = first(set.replaced());
        int strips = HEADER_STRIPS + lines.size() + 1 + rows.size() + replaced.size();
        var picture = new BufferedImage(WIDTH, 2 * MARGIN + strips * STRIP, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, WIDTH, picture.getHeight());
        var chart = new CoverageChart(pen, coverage);
        chart.header(set.name(), picture.getHeight());
        lines.forEach(chart::line);
        chart.heading("Rows");
        rows.forEach(chart::row);
        replaced.forEach(chart::replaced);
        pen.dispose();
        return picture;
    }

    /** Returns what a line requires, as tables and charts name it. */
    public static String label(Line line) {
        return line.required().isEmpty()
                ? "anything"
                : Wording.plain(line.required().stream().map(Facet::toString).collect(Collectors.joining(" ")));
    }

    private static <T> List<T> first(List<T> all) {
        return all.subList(0, Math.min(all.size(), MAX_STRIPS));
    }

    private void header(String name, int height) {
        heading("Coverage of " + name);
        double at = LEFT;
        List<Color> colours = List.of(COVERED, GAP, NOTHING);
        List<String> meanings = List.of("a row matches", "falls back", "no row");
        for (int i = 0; i < colours.size(); i++) {
            pen.setColor(colours.get(i));
            pen.fill(new Rectangle2D.Double(at, top, BAR, BAR));
            write(meanings.get(i), at + BAR + 6, INK);
            at += 160;
        }
        top += STRIP;
        write("Requiring, at m/s", MARGIN, FAINT);
        double step = markStep();
        for (long mark = (long) Math.ceil(coverage.from() / step); mark * step <= coverage.to() + step / 1e3; mark++) {
            double x = x(mark * step);
            pen.setColor(NOTHING);
            pen.fill(new Rectangle2D.Double(Math.floor(x), top + BAR, 1, height - MARGIN - top - BAR));
            write(figure(mark * step), x - widthOf(figure(mark * step)) / 2.0, FAINT);
        }
        top += STRIP;
    }

    /** Returns 1, 2 or 5 times a power of ten. */
    private double markStep() {
        double least = Math.max(1e-3, (coverage.to() - coverage.from()) / MAX_MARKS);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    private void heading(String text) {
        if (writes) {
            pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 16));
            write(shortened(text, WIDTH - 2 * MARGIN), MARGIN, INK);
            pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
        }
        top += STRIP;
    }

    private void line(Line line) {
        write(shortened(label(line), LEFT - 2 * MARGIN), MARGIN, INK);
        pen.setColor(line.rows().isEmpty() ? NOTHING : GAP);
        pen.fill(new Rectangle2D.Double(LEFT, top, RIGHT - LEFT, BAR));
        line.rows().forEach(row -> bar(row, COVERED, 0));
        for (Gap gap : line.gaps()) {
            String text = line.rows().isEmpty() ? "no row" : figure(gap.from()) + " to " + figure(gap.to());
            if (widthOf(text) + BAR / 2.0 < x(gap.to()) - x(gap.from())) {
                write(text, (x(gap.from()) + x(gap.to()) - widthOf(text)) / 2, INK);
            }
        }
        top += STRIP;
    }

    private void row(Row row) {
        write(shortened(row.name(), LEFT - 2 * MARGIN), MARGIN, INK);
        bar(row, COVERED, BAR / 2.0);
        String range = figure(row.lowestSpeed())
                + (row.highestSpeed() > row.lowestSpeed() ? " to " + figure(row.highestSpeed()) : "");
        beside(row, range);
        top += STRIP;
    }

    private void replaced(Row row) {
        String name = shortened(row.name(), LEFT - 2 * MARGIN);
        write(name, MARGIN, FAINT);
        pen.fillRect(MARGIN, top + BAR / 2, widthOf(name), 1);
        bar(row, NOTHING, BAR / 2.0);
        beside(row, "replaced, from " + row.where().toString().replaceFirst(".*[/\\\\]", ""));
        top += STRIP;
    }

    private void beside(Row row, String text) {
        double after = x(row.highestSpeed()) + BAR / 2.0;
        double before = x(row.lowestSpeed()) - BAR / 2.0;
        boolean fitsAfter = after + widthOf(text) < WIDTH || WIDTH - after > before - LEFT;
        String shown = shortened(text, fitsAfter ? WIDTH - after : before - LEFT);
        write(shown, fitsAfter ? after : before - widthOf(shown), FAINT);
    }

    /** A row that matches one speed only is a dot. */
    private void bar(Row row, Color colour, double rounding) {
        if (row.highestSpeed() >= coverage.from() && row.lowestSpeed() <= coverage.to()) {
            double left = x(row.lowestSpeed());
            double width = x(row.highestSpeed()) - left;
            pen.setColor(colour);
            pen.fill(
                    width < 1
                            ? new Ellipse2D.Double(left - BAR / 4.0, top + BAR / 4.0, BAR / 2.0, BAR / 2.0)
                            : new RoundRectangle2D.Double(
                                    Math.rint(left),
                                    top,
                                    Math.rint(left + width) - Math.rint(left),
                                    BAR,
                                    rounding,
                                    rounding));
        }
    }

    private double x(double speed) {
        double share = (speed - coverage.from()) / (coverage.to() - coverage.from());
        return LEFT + (RIGHT - LEFT) * Math.max(0, Math.min(1, share));
    }

    private static String figure(double value) {
        return BigDecimal.valueOf(value)
                .setScale(4, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private String shortened(String text, double width) {
        String shown = Wording.plain(text);
        for (int end = Math.min(shown.length(), MAX_LETTERS); end > 0 && widthOf(shown) > width; end--) {
            shown = Wording.plain(text).substring(0, end - 1) + "...";
        }
        return shown;
    }

    private int widthOf(String text) {
        return writes ? pen.getFontMetrics().stringWidth(text) : 0;
    }

    private void write(String text, double x, Color colour) {
        pen.setColor(colour);
        if (writes) {
            pen.drawString(text, (float) x, top + BAR * 0.75f);
        }
    }
}
