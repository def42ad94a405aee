package dev.kumite.view.picture;

import dev.kumite.view.Lighting;
import dev.kumite.view.internal.colour.Colours;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Pixels being drawn, each with its depth. It is twice the picture's size each way, which smooths edges. */
final class Surface {
    static final int SAMPLES = 2;

    final int width;
    final int height;
    final int[] colours;

    /** One over the distance along the camera's axis, which is linear across a triangle. The sky has 0. */
    final float[] nearness;

    /** Where the floor shows and no shadow has fallen yet. */
    final boolean[] litFloor;

    /** The light in the picture being drawn. */
    Cel cel = new Cel(Lighting.STUDIO);

    Surface(int pictureWidth, int pictureHeight) {
        width = pictureWidth * SAMPLES;
        height = pictureHeight * SAMPLES;
        colours = new int[width * height];
        nearness = new float[colours.length];
        litFloor = new boolean[colours.length];
    }

    void clear(int sky, float light, Lighting lighting) {
        cel = new Cel(lighting);
        Arrays.fill(colours, rgb(Colours.red(sky) * light, Colours.green(sky) * light, Colours.blue(sky) * light));
        Arrays.fill(nearness, 0);
        Arrays.fill(litFloor, false);
    }

    /** Sets a pixel of something that stands on the floor. */
    void cover(int at, float newNearness, int colour) {
        nearness[at] = newNearness;
        colours[at] = colour;
        litFloor[at] = false;
    }

    /** Lets a shadow fall on a pixel, if it is of the floor and has none yet. */
    void darken(int at) {
        if (litFloor[at]) {
            litFloor[at] = false;
            colours[at] = cel.shadowed(colours[at]);
        }
    }

    /** Packs parts from 0 to 1, clipping those beyond. */
    static int rgb(float red, float green, float blue) {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    private static int level(float part) {
        return Math.max(0, Math.min(255, (int) (part * 255 + 0.5f)));
    }

    /** Returns the picture, each of whose pixels is the mean of four. */
    BufferedImage picture() {
        var picture = new BufferedImage(width / SAMPLES, height / SAMPLES, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[picture.getWidth()];
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < row.length; x++) {
                int at = (y * width + x) * SAMPLES;
                row[x] = mean(at, 0xff00ff) | mean(at, 0x00ff00);
            }
            picture.getRaster().setDataElements(0, y, row.length, 1, row);
        }
        return picture;
    }

    private int mean(int at, int mask) {
        int upper = (colours[at] & mask) + (colours[at + 1] & mask);
        int lower = (colours[at + width] & mask) + (colours[at + width + 1] & mask);
        return (upper + lower) >> 2 & mask;
    }
}
