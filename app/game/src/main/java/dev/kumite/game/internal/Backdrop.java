package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.view.internal.colour.Colours;

/** What is behind the screens that show no stage. */
final class Backdrop {
    static final int USUAL = 0x5a48a8;

    private Backdrop() {}

    /** Fills the canvas with a dark wash of a colour, crossed by slanting bands. */
    static void draw(Canvas canvas, int colour) {
        float high = canvas.height();
        canvas.pen(Colours.mix(Colours.INK, colour, 0.3f))
                .fadingTo(Colours.INK, 1)
                .fill(0, 0, canvas.width(), high);
        for (int band = 0; band * 230 < canvas.width(); band++) {
            canvas.pen(colour, 0.1f).fadingTo(colour, 0).slant(band * 230 + 120, 0, 20 + band % 3 * 36, high, -150);
        }
    }
}
