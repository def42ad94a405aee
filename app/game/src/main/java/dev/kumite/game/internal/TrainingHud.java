package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.lab.train.Damage;
import dev.kumite.lab.train.InputLog;
import dev.kumite.lab.train.Miss;
import dev.kumite.lab.train.Training;
import dev.kumite.view.internal.colour.Colours;

/** What training draws over the fight: the damage figures, the inputs, and the last missed command. */
final class TrainingHud {
    static final float TOP = 104;
    static final float NUMBERS_HEIGHT = 158;

    private static final float NUMBERS_WIDTH = 160;
    private static final float NUMBER_ROW = 25;
    private static final float MISS_WIDTH = 390;
    private static final int LETTERS_IN_A_LINE = 50;
    private static final int INPUT_ROWS = 11;

    private final Training training;
    private final InputRow inputRow;
    private final StringBuilder words = new StringBuilder();

    TrainingHud(Training training) {
        this.training = training;
        inputRow = new InputRow(training.match().rules().buttons());
    }

    /** Draws a card at the right, clear of where fighters jump. */
    void drawNumbers(Canvas canvas) {
        float right = canvas.width();
        Damage damage = training.damage();
        canvas.pen(Colours.INK, 0.8f).fill(right - NUMBERS_WIDTH, TOP, NUMBERS_WIDTH, NUMBERS_HEIGHT);
        number(canvas, right, 0, "Damage", Colours.WHITE, words().append(damage.lastHit()));
        number(canvas, right, 1, "Combo", Menu.GOLD, words().append(damage.combo()));
        number(canvas, right, 2, "Hits", Colours.WHITE, words().append(damage.hits()));
        words().append(damage.scalingPercent()).append('%');
        number(canvas, right, 3, "Scaling", Colours.WHITE, words);
        words().append(damage.juggleLeft()).append(" / ").append(damage.juggleBudget());
        number(canvas, right, 4, "Juggle", damage.juggleLeft() == 0 ? MeterStrip.BAD : Colours.WHITE, words);
        number(canvas, right, 5, "Best", Colours.WHITE, words().append(damage.best()));
    }

    private static void number(Canvas canvas, float right, int row, String label, int colour, CharSequence value) {
        float y = TOP + 4 + (row + 0.5f) * NUMBER_ROW;
        canvas.pen(Menu.QUIET).text(label, right - NUMBERS_WIDTH + 12, y, 19, Anchor.LEFT, 66);
        canvas.pen(colour).title(value, right - 12, y, 24, Anchor.RIGHT, 66);
    }

    /** Draws the history up from a height, at the left, and beside it why the last missed command failed. */
    void drawInputs(Canvas canvas, float bottom) {
        InputLog log = training.log();
        float top = bottom - INPUT_ROWS * InputRow.HEIGHT;
        int rows = Math.min(INPUT_ROWS, log.rows());
        canvas.pen(Colours.INK, 0.78f).fill(0, top - 3, InputRow.WIDTH, rows * InputRow.HEIGHT + 6);
        for (int row = 0; row < rows; row++) {
            float y = top + row * InputRow.HEIGHT;
            if (log.isMiss(row)) {
                canvas.pen(0xb3263a, 0.85f).fill(0, y, InputRow.WIDTH, InputRow.HEIGHT);
            }
            inputRow.draw(canvas, log.held(row), log.ticks(row), 0, y + InputRow.HEIGHT / 2);
        }
        Miss miss = training.miss();
        if (miss != null) {
            drawMiss(canvas, miss, bottom + 62);
        }
    }

    /** It fits between the two super meters. */
    private void drawMiss(Canvas canvas, Miss miss, float bottom) {
        boolean wraps = miss.reason().length() > LETTERS_IN_A_LINE;
        float high = wraps ? 74 : 54;
        float left = canvas.width() / 2 - MISS_WIDTH / 2;
        float top = bottom - high;
        canvas.pen(Colours.INK, 0.88f).fill(left, top, MISS_WIDTH, high);
        canvas.pen(MeterStrip.BAD).fill(left, top, 5, high);
        words().append("Missed ").append(miss.move()).append("  ·  ").append(miss.command());
        canvas.text(words, left + 16, top + 15, 19, Anchor.LEFT, MISS_WIDTH - 28);
        if (wraps) {
            canvas.pen(Colours.WHITE).paragraph(miss.reason(), left + 16, top + 37, 18, MISS_WIDTH - 28);
        } else {
            canvas.pen(Colours.WHITE).text(miss.reason(), left + 16, top + 38, 20, Anchor.LEFT, MISS_WIDTH - 28);
        }
    }

    /** Draws a word or two about what is going on, under the health bars. */
    static void drawStatus(Canvas canvas, CharSequence text, int colour) {
        float middle = canvas.width() / 2;
        float wide = Math.min(44 + 10.5f * text.length(), canvas.width() - 40);
        canvas.pen(colour, 0.92f).slant(middle - wide / 2 + 4, TOP - 14, wide, 30, -9);
        canvas.pen(Colours.WHITE).title(text, middle, TOP + 1, 21, Anchor.CENTRE, wide - 20);
    }

    private StringBuilder words() {
        words.setLength(0);
        return words;
    }
}
