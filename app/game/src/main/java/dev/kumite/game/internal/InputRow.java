package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.input.Buttons;
import dev.kumite.input.Numpad;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;

/** Draws one row of an input history: for how long, the direction and the buttons. */
final class InputRow {
    static final float WIDTH = 146;
    static final float HEIGHT = 26;

    private static final int MAX_COUNT = 99;

    private final List<String> names;
    private final long[] masks;
    private final StringBuilder words = new StringBuilder();

    InputRow(Buttons buttons) {
        names = buttons.names();
        masks = names.stream().mapToLong(buttons::mask).toArray();
    }

    void draw(Canvas canvas, long held, int ticks, float left, float y) {
        words.setLength(0);
        words.append(Math.min(ticks, MAX_COUNT)).append(ticks > MAX_COUNT ? "+" : "");
        canvas.pen(Menu.QUIET).text(words, left + 36, y, 19, Anchor.RIGHT, 32);
        Numpad direction = Numpad.of(held, true);
        if (direction.forward() == 0 && direction.up() == 0) {
            canvas.disc(left + 55, y, 3);
        } else {
            float reach = 10 / (float) Math.hypot(direction.forward(), direction.up());
            canvas.pen(Colours.WHITE).arrow(left + 55, y, direction.forward() * reach, -direction.up() * reach);
        }
        words.setLength(0);
        for (int i = 0; i < masks.length; i++) {
            if ((held & masks[i]) != 0) {
                words.append(words.isEmpty() ? "" : "+").append(names.get(i));
            }
        }
        canvas.pen(Menu.GOLD).text(words, left + 72, y, 20, Anchor.LEFT, WIDTH - 76);
    }
}
