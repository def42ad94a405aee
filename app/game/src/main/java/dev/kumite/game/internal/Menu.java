package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** A column of rows that keys, a gamepad or a pointer can work. It scrolls when there are too many. */
final class Menu {
    static final int GOLD = 0xffd23f;
    static final int QUIET = 0xa9a4c2;
    static final int WARNING = 0xff9a7a;
    static final int PANEL = 0x1b1828;

    private static final float TALLEST_ROW = 40;
    private static final float SHORTEST_ROW = 30;
    private static final float VALUE_STARTS = 0.42f;

    private final List<Row> rows = new ArrayList<>();
    private int selected;
    private int first;
    private float left;
    private float top;
    private float width;
    private float rowHeight = TALLEST_ROW;
    private int visible;

    /** Only a row that {@code steps} answers to left and right. Its action gets -1 for left, and otherwise 1. */
    private record Row(String label, int colour, String value, boolean steps, IntConsumer action) {}

    /** Drops the rows and keeps the selection, so that a screen can list them again after a change. */
    void clear() {
        rows.clear();
    }

    void selectFirst() {
        selected = 0;
    }

    /** Selects the row with this label, if there is one. */
    void select(String label) {
        IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).label().equals(label))
                .findFirst()
                .ifPresent(index -> selected = index);
    }

    /** Returns the selected row's label. */
    String selection() {
        return rows.get(Math.min(selected, rows.size() - 1)).label();
    }

    void action(String label, Runnable action) {
        action(label, "", action);
    }

    void action(String label, String value, Runnable action) {
        rows.add(new Row(label, Colours.WHITE, value, false, step -> action.run()));
    }

    void choice(String label, String value, IntConsumer step) {
        choice(label, Colours.WHITE, value, step);
    }

    void choice(String label, int colour, String value, IntConsumer step) {
        rows.add(new Row(label, colour, value, true, step));
    }

    void gesture(Gesture gesture) {
        selected = Math.min(selected, rows.size() - 1);
        Row row = rows.get(selected);
        switch (gesture) {
            case UP, DOWN -> selected = Math.floorMod(selected + (gesture == Gesture.UP ? -1 : 1), rows.size());
            case LEFT, RIGHT -> {
                if (row.steps()) {
                    row.action().accept(gesture == Gesture.LEFT ? -1 : 1);
                }
            }
            case CONFIRM -> row.action().accept(1);
            default -> {}
        }
    }

    void pointer(float x, float y) {
        int place = (int) Math.floor((y - top) / rowHeight);
        int index = first + place;
        if (x < left || x > left + width || place < -1 || place > visible || index < 0 || index >= rows.size()) {
            return;
        }
        selected = index;
        // Just past either end are the arrows that scroll.
        if (place >= 0 && place < visible) {
            float share = (x - left) / width;
            boolean back = rows.get(index).steps() && Math.abs(share - VALUE_STARTS) < 0.1f;
            gesture(back ? Gesture.LEFT : Gesture.CONFIRM);
        }
    }

    /** Returns the height in which all its rows are at their tallest. */
    float height() {
        return rows.size() * TALLEST_ROW;
    }

    void draw(Canvas canvas, float x, float y, float wide, float high) {
        left = x;
        top = y;
        width = wide;
        rowHeight = Math.max(SHORTEST_ROW, Math.min(TALLEST_ROW, high / rows.size()));
        visible = Math.min(rows.size(), (int) (high / rowHeight + 0.01f));
        selected = Math.min(selected, rows.size() - 1);
        first = Math.max(Math.min(first, Math.min(selected, rows.size() - visible)), selected - visible + 1);
        for (int place = 0; place < visible; place++) {
            drawRow(canvas, first + place, top + place * rowHeight);
        }
        canvas.pen(QUIET).text(first > 0 ? "· · ·" : "", left + width / 2, top - 8, 22, Anchor.CENTRE, width);
        canvas.text(
                first + visible < rows.size() ? "· · ·" : "",
                left + width / 2,
                top + visible * rowHeight + 8,
                22,
                Anchor.CENTRE,
                width);
    }

    /** Draws the bar behind a selected row. */
    static void highlight(Canvas canvas, float x, float y, float wide, float high) {
        canvas.pen(0x4a3f78).slant(x + 5, y + 1, wide, high - 2, -10);
        canvas.pen(GOLD).slant(x + 5, y + 1, 6, high - 2, -10);
    }

    private void drawRow(Canvas canvas, int index, float y) {
        Row row = rows.get(index);
        float middle = y + rowHeight / 2;
        if (index == selected) {
            highlight(canvas, left, y, width, rowHeight);
        }
        float valueLeft = left + width * VALUE_STARTS;
        float valueWidth = left + width - 18 - valueLeft;
        canvas.pen(row.colour())
                .text(
                        row.label(),
                        left + 20,
                        middle,
                        23,
                        Anchor.LEFT,
                        row.value().isEmpty() ? width - 40 : valueLeft - left - 28);
        canvas.pen(index == selected ? GOLD : Colours.WHITE)
                .text(row.value(), valueLeft + valueWidth / 2, middle, 23, Anchor.CENTRE, valueWidth - 24);
        if (row.steps()) {
            canvas.pen(index == selected ? GOLD : QUIET).text("‹", valueLeft, middle - 2, 30, Anchor.CENTRE, 20);
            canvas.text("›", valueLeft + valueWidth, middle - 2, 30, Anchor.CENTRE, 20);
        }
    }
}
