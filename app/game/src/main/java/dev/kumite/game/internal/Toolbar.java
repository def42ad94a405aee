package dev.kumite.game.internal;

import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A row of buttons for the pointer. Each also says which key and gamepad control do the same. */
final class Toolbar {
    static final float HEIGHT = 48;

    private final List<Button> buttons = new ArrayList<>();
    private float left;
    private float top;
    private float step;

    private record Button(Supplier<String> label, String controls, Runnable action) {}

    void add(String label, String controls, Runnable action) {
        add(() -> label, controls, action);
    }

    void add(Supplier<String> label, String controls, Runnable action) {
        buttons.add(new Button(label, controls, action));
    }

    void pointer(float x, float y) {
        if (x >= left && x < left + step * buttons.size() && y >= top && y <= top + HEIGHT) {
            buttons.get(Math.min(buttons.size() - 1, (int) ((x - left) / step)))
                    .action()
                    .run();
        }
    }

    void draw(Canvas canvas, float x, float y, float wide) {
        left = x;
        top = y;
        step = wide / buttons.size();
        for (int i = 0; i < buttons.size(); i++) {
            Button button = buttons.get(i);
            float middle = left + (i + 0.5f) * step;
            canvas.pen(0x2e2946).fill(left + i * step + 2, top, step - 4, HEIGHT);
            canvas.pen(Colours.WHITE).text(button.label().get(), middle, top + 15, 19, Anchor.CENTRE, step - 14);
            canvas.pen(Menu.QUIET).text(button.controls(), middle, top + 36, 15, Anchor.CENTRE, step - 14);
        }
    }
}
