package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.train.Advantage;
import dev.kumite.lab.train.FrameMeter;
import dev.kumite.lab.train.FrameMeter.Phase;
import dev.kumite.lab.train.Training;
import dev.kumite.view.internal.colour.Colours;
import java.util.Arrays;

/** Draws the frame meter: a row of cells for each fighter, their moves' figures, and the advantage. */
final class MeterStrip {
    static final float HEIGHT = 112;
    static final int GOOD = 0x5fd4ff;
    static final int BAD = 0xff6b5e;

    private static final float MARGIN = 20;
    private static final float ADVANTAGE_WIDTH = 130;
    private static final float CELL_HEIGHT = 24;
    private static final float KEY_STEP = 98;
    private static final Phase[] KEYED = {
        Phase.STARTUP, Phase.ACTIVE, Phase.RECOVERY, Phase.HITSTUN, Phase.BLOCKSTUN, Phase.DOWN, Phase.MOVEMENT
    };
    private static final String[] KEY_NAMES =
            Arrays.stream(KEYED).map(Settings::nameOf).toArray(String[]::new);

    private final StringBuilder words = new StringBuilder();

    static int colourOf(Phase phase) {
        return switch (phase) {
            case FREE -> 0x2a2640;
            case STARTUP -> 0x22c793;
            case ACTIVE -> 0xf0386b;
            case RECOVERY -> 0x2f7fe0;
            case MOVEMENT -> 0x7fdbe8;
            case BLOCKSTUN -> 0xf59a2e;
            case HITSTUN -> 0xf7e04a;
            case DOWN -> 0xa878e8;
            case FROZEN -> 0x7d7896;
        };
    }

    void draw(Canvas canvas, Training training, float top) {
        FrameMeter meter = training.meter();
        float wide = canvas.width() - 2 * MARGIN - ADVANTAGE_WIDTH;
        float step = wide / FrameMeter.COLUMNS;
        drawFigures(canvas, meter, Training.PLAYER, top + 16);
        drawRow(canvas, meter, Training.PLAYER, top + 31, step);
        drawRow(canvas, meter, Training.DUMMY, top + 34 + CELL_HEIGHT, step);
        drawFigures(canvas, meter, Training.DUMMY, top + 98);
        for (int i = 0; i < KEYED.length; i++) {
            float x = MARGIN + wide + 8 - (KEYED.length - i) * KEY_STEP;
            canvas.pen(colourOf(KEYED[i])).fill(x, top + 10, 9, 13);
            canvas.pen(Menu.QUIET).text(KEY_NAMES[i], x + 14, top + 16, 17, Anchor.LEFT, KEY_STEP - 20);
        }
        drawAdvantage(canvas, training.advantage(), canvas.width() - (ADVANTAGE_WIDTH + MARGIN) / 2, top);
    }

    private void drawRow(Canvas canvas, FrameMeter meter, int slot, float y, float step) {
        for (int column = 0; column < FrameMeter.COLUMNS; column++) {
            boolean filled = column < meter.columns();
            int colour = colourOf(filled ? meter.phase(slot, column) : Phase.FREE);
            float x = MARGIN + column * step;
            canvas.pen(colour)
                    .fadingTo(Colours.mix(colour, Colours.INK, 0.22f), 1)
                    .fill(x, y, step - 2, CELL_HEIGHT);
            if (filled && meter.isInvulnerable(slot, column)) {
                canvas.pen(Colours.WHITE).fill(x, y, step - 2, 6);
            }
        }
        int run = 0;
        for (int column = 0; column < meter.columns(); column++) {
            Phase phase = meter.phase(slot, column);
            boolean last = column + 1 == meter.columns();
            run++;
            if (last || meter.phase(slot, column + 1) != phase) {
                // A run that may have lost its start off the left edge has no count.
                boolean whole = run <= column || meter.columns() < FrameMeter.COLUMNS;
                if (whole && run > 1 && !(last && phase == Phase.FREE)) {
                    float wide = (run < 10 ? 1 : 2) * step - 2;
                    float left = MARGIN + (column + 1) * step - 2 - wide;
                    canvas.pen(Colours.mix(colourOf(phase), Colours.INK, 0.6f)).fill(left, y, wide, CELL_HEIGHT);
                    canvas.pen(Colours.WHITE)
                            .text(
                                    words().append(run),
                                    left + wide / 2,
                                    y + CELL_HEIGHT / 2,
                                    20,
                                    Anchor.CENTRE,
                                    wide + 2);
                }
                run = 0;
            }
        }
    }

    private void drawFigures(Canvas canvas, FrameMeter meter, int slot, float y) {
        canvas.pen(Colours.ofPlayer(slot)).title(slot == Training.PLAYER ? "P1" : "P2", MARGIN, y, 20, Anchor.LEFT, 30);
        figure(canvas, "Startup", meter.startup(slot), MARGIN + 36, 60, y);
        figure(canvas, "Active", meter.active(slot), MARGIN + 130, 50, y);
        figure(canvas, "Recovery", meter.recovery(slot), MARGIN + 212, 72, y);
        figure(canvas, "Total", meter.total(slot), MARGIN + 320, 42, y);
    }

    private void figure(Canvas canvas, String label, int ticks, float x, float labelWidth, float y) {
        canvas.pen(Menu.QUIET).text(label, x, y, 18, Anchor.LEFT, labelWidth - 4);
        canvas.pen(ticks > 0 ? Colours.WHITE : Menu.QUIET)
                .text(ticks > 0 ? words().append(ticks) : "-", x + labelWidth, y, 21, Anchor.LEFT, 30);
    }

    private void drawAdvantage(Canvas canvas, Advantage advantage, float x, float top) {
        canvas.pen(Menu.QUIET).text("Advantage", x, top + 16, 18, Anchor.CENTRE, ADVANTAGE_WIDTH);
        int ticks = advantage.ticks();
        words().append(ticks > 0 ? "+" : "").append(ticks);
        canvas.pen(!advantage.isKnown() ? Menu.QUIET : ticks > 0 ? GOOD : ticks < 0 ? BAD : Colours.WHITE)
                .title(advantage.isKnown() ? words : "-", x, top + 57, 54, Anchor.CENTRE, ADVANTAGE_WIDTH - 10);
    }

    private StringBuilder words() {
        words.setLength(0);
        return words;
    }
}
