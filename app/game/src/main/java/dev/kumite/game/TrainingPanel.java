package dev.kumite.game;

import dev.kumite.gdx.device.Devices;

/**
 * A panel at the right of the training screen. One is open at a time, and play goes on beside it. It hears typed
 * characters and the pointer as a screen does, in the canvas's coordinates.
 */
interface TrainingPanel extends Devices.Listener {
    /** Returns the key that opens and closes it. */
    int toggleKey();

    /** Returns its name for the legend and the menu, in a word or two. */
    String title();

    /** Called when it opens, and while it is open whenever the match has been replaced. */
    default void refresh() {}

    /** Called 60 times a second while it is open, paused or not. */
    default void tick() {}

    /** Returns whether it is taking text. The fighter then gets no input, and only Esc and the panels' keys work. */
    default boolean takesKeyboard() {
        return false;
    }

    /** Hears a key before the screen does, and returns whether it used it. */
    default boolean usesKey(int code) {
        return false;
    }

    /** Draws over a dark backing, on the display's canvas, which is started. */
    void draw(Display display, float left, float top, float wide, float high);
}
