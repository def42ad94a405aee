package dev.kumite.view.sprite;

import java.util.function.IntBinaryOperator;

/**
 * One drawn picture in its final colours. Its x runs right and its y down, in pixels. Renderers know it by identity.
 * Immutable.
 */
public final class Sprite {
    private final int width;
    private final int height;
    private final int originX;
    private final int originY;
    private final IntBinaryOperator pixels;

    /**
     * Makes one that stands on its origin, which is counted from its top left corner and may lie outside it.
     *
     * @param pixels gives the colour at an x and a y as {@code 0xAARRGGBB}, not premultiplied, and always the same on
     *     any thread
     */
    public Sprite(int width, int height, int originX, int originY, IntBinaryOperator pixels) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a sprite cannot be " + width + " by " + height + " pixels");
        }
        this.width = width;
        this.height = height;
        this.originX = originX;
        this.originY = originY;
        this.pixels = pixels;
    }

    /** Returns its width in pixels. */
    public int width() {
        return width;
    }

    /** Returns its height in pixels. */
    public int height() {
        return height;
    }

    /** Returns how many pixels its origin is from its left edge. */
    public int originX() {
        return originX;
    }

    /** Returns how many pixels its origin is below its top edge. */
    public int originY() {
        return originY;
    }

    /** Returns a pixel as {@code 0xAARRGGBB}. Those outside it are clear. */
    public int argb(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels.applyAsInt(x, y);
    }

    /** Returns a rectangle of it, which keeps its place about the origin. */
    public Sprite part(int left, int top, int wide, int high) {
        return new Sprite(wide, high, originX - left, originY - top, (x, y) -> argb(left + x, top + y));
    }

    /** Returns it without its clear margins. */
    public Sprite trimmed() {
        int left = width;
        int right = -1;
        int top = height;
        int bottom = -1;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (argb(x, y) >>> 24 != 0) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        return right < 0 ? part(0, 0, 1, 1) : part(left, top, right - left + 1, bottom - top + 1);
    }
}
