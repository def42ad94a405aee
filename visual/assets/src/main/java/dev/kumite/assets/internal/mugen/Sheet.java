package dev.kumite.assets.internal.mugen;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** Rectangles packed in rows, tallest first, with a gap that makes them easy to tell apart in an editor. */
record Sheet<T>(int width, int height, List<Cell<T>> cells) {
    /** A rectangle, by its top left corner. */
    record Cell<T>(T item, int x, int y) {}

    /** The side of a sheet, unless a rectangle needs more. Every graphics card takes a texture of this size. */
    static final int SIDE = 2048;

    static final int MAX_CELLS = 1024;

    private static final int GAP = 1;

    static <T> List<Sheet<T>> pack(List<T> items, ToIntFunction<T> width, ToIntFunction<T> height) {
        var sheets = new ArrayList<Sheet<T>>();
        var cells = new ArrayList<Cell<T>>();
        int x = 0;
        int y = 0;
        int right = 0;
        int bottom = 0;
        for (T item : items.stream()
                .sorted(Comparator.comparingInt(height).reversed())
                .toList()) {
            if (x > 0 && x + width.applyAsInt(item) > SIDE) {
                x = 0;
                y = bottom + GAP;
            }
            if (cells.size() == MAX_CELLS || (y > 0 && y + height.applyAsInt(item) > SIDE)) {
                sheets.add(new Sheet<>(right, bottom, List.copyOf(cells)));
                cells.clear();
                x = 0;
                y = 0;
                right = 0;
                bottom = 0;
            }
            cells.add(new Cell<>(item, x, y));
            right = Math.max(right, x + width.applyAsInt(item));
            bottom = Math.max(bottom, y + height.applyAsInt(item));
            x += width.applyAsInt(item) + GAP;
        }
        if (!cells.isEmpty()) {
            sheets.add(new Sheet<>(right, bottom, List.copyOf(cells)));
        }
        return sheets;
    }
}
