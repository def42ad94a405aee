package dev.kumite.game.internal;

import dev.kumite.game.internal.MoveStudy.Band;
import dev.kumite.game.internal.MoveStudy.Phase;
import dev.kumite.game.internal.MoveStudy.Sheet;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.train.FrameMeter;
import dev.kumite.view.internal.colour.Colours;

/** A move's timeline: a cell for each tick in the colour of its phase, and a bar under those for each window. */
final class MoveStrip {
    private static final float RULER = 24;
    private static final float CELLS = 34;
    private static final float TALLEST_BAND = 25;
    private static final float LEAST_NUMBER_WIDTH = 26;

    private final StringBuilder digits = new StringBuilder();
    private float left;
    private float top;
    private float width;
    private float height;

    static int colour(Phase phase) {
        return switch (phase) {
            case STARTUP -> MeterStrip.colourOf(FrameMeter.Phase.STARTUP);
            case ACTIVE -> MeterStrip.colourOf(FrameMeter.Phase.ACTIVE);
            case GAP -> 0x8a4a58;
            case RECOVERY -> MeterStrip.colourOf(FrameMeter.Phase.RECOVERY);
            case MOTION -> MeterStrip.colourOf(FrameMeter.Phase.MOVEMENT);
        };
    }

    static String name(Phase phase) {
        return switch (phase) {
            case STARTUP -> "Startup";
            case ACTIVE -> "Active";
            case GAP -> "Between hits";
            case RECOVERY -> "Recovery";
            case MOTION -> "";
        };
    }

    private static int colour(MoveStudy.Kind kind) {
        return switch (kind) {
            case CANCEL -> 0xb8860f;
            case INVULNERABLE -> 0x66709a;
            case ARMOR -> 0xc2601e;
            case PARRY -> 0x8a4fd0;
        };
    }

    boolean contains(float x, float y) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    /** Returns the tick under a place, which past either end is that end's. */
    int tickAt(float x, Sheet sheet) {
        return Math.max(1, Math.min(sheet.ticks(), 1 + (int) ((x - left) / width * sheet.ticks())));
    }

    void place(float x, float y, float wide, float high) {
        left = x;
        top = y;
        width = wide;
        height = high;
    }

    void draw(Canvas canvas, Sheet sheet, int shown) {
        float cell = width / sheet.ticks();
        float gap = cell > 5 ? 2 : 0;
        int numberEvery = cell >= LEAST_NUMBER_WIDTH ? 1 : 5 * (int) Math.ceil(LEAST_NUMBER_WIDTH / cell / 5);
        for (int tick = 1; tick <= sheet.ticks(); tick++) {
            float x = left + (tick - 1) * cell;
            canvas.pen(colour(sheet.phases().get(tick - 1))).fill(x + gap / 2, top + RULER, cell - gap, CELLS);
            if (tick == shown || (tick % numberEvery == 0 && Math.abs(tick - shown) * cell >= LEAST_NUMBER_WIDTH)) {
                digits.setLength(0);
                canvas.pen(tick == shown ? Menu.GOLD : Menu.QUIET)
                        .text(digits.append(tick), x + cell / 2, top + 10, tick == shown ? 19 : 15, Anchor.CENTRE, 40);
            }
        }
        float bandsTop = top + RULER + CELLS + 5;
        float row = Math.min(
                TALLEST_BAND,
                (top + height - bandsTop) / Math.max(1, sheet.bands().size()));
        float x = left + (shown - 1) * cell;
        canvas.pen(Colours.WHITE, 0.14f)
                .fill(x, bandsTop - 5, cell, sheet.bands().size() * row + 5);
        for (int i = 0; i < sheet.bands().size(); i++) {
            drawBand(canvas, sheet.bands().get(i), cell, bandsTop + i * row, row);
        }
        canvas.pen(Colours.WHITE).fill(x - 1, top + RULER - 3, cell + 2, 3);
        canvas.fill(x - 1, top + RULER + CELLS, cell + 2, 3);
        canvas.fill(x - 1, top + RULER, 2.5f, CELLS);
        canvas.fill(x + cell - 1.5f, top + RULER, 2.5f, CELLS);
    }

    /** Its label goes in the widest of the bar itself and the room on either side. */
    private void drawBand(Canvas canvas, Band band, float cell, float y, float row) {
        float from = (band.first() - 1) * cell;
        float to = band.last() * cell;
        canvas.pen(colour(band.kind())).fill(left + from + 1, y + 2, to - from - 2, row - 4);
        float size = Math.min(17, row * 0.75f);
        canvas.pen(Colours.WHITE);
        if (to - from >= Math.max(from, width - to)) {
            canvas.text(band.label(), left + from + 8, y + row / 2, size, Anchor.LEFT, to - from - 16);
        } else if (width - to >= from) {
            canvas.text(band.label(), left + to + 8, y + row / 2, size, Anchor.LEFT, width - to - 8);
        } else {
            canvas.text(band.label(), left + from - 8, y + row / 2, size, Anchor.RIGHT, from - 8);
        }
    }
}
