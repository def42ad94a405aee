package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.gdx.internal.hud.Hud;
import dev.kumite.view.MatchView;
import org.jspecify.annotations.Nullable;

/** A match as it is shown, played or replayed: the scene, its boxes and the HUD. */
final class MatchPicture {
    static final int BOXES_KEY = Keys.F1;

    private final MatchView view;
    private @Nullable Hud hud;
    private boolean boxes;

    MatchPicture(MatchView view) {
        this.view = view;
    }

    boolean showsBoxes() {
        return boxes;
    }

    void toggleBoxes() {
        boxes = !boxes;
    }

    /** Draws above a margin at the window's bottom, and leaves the display's canvas for the caller to add to and end. */
    Hud draw(Display display, float bottom) {
        display.drawScene(view, 0, bottom, boxes);
        display.overlay(bottom);
        if (hud == null) {
            hud = new Hud(display.canvas, display.portraits, view);
        }
        hud.draw();
        return hud;
    }
}
