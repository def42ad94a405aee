package dev.kumite.game.internal;

import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.device.PadControl;

/** One of the game's screens. Only the current one ticks, draws and hears the devices. */
interface Screen extends Devices.Listener {
    /** Called on becoming the current screen. */
    void enter();

    /** Called 60 times a second. */
    default void tick() {}

    void draw(Display display);

    /** Hears keys and gamepad controls as a menu does, unless the screen reads them itself. */
    default void gesture(Gesture gesture) {}

    /** Returns whether a gesture or a click should now make a menu's sound. */
    default boolean blips() {
        return true;
    }

    /** Called when the window is minimised. */
    default void hidden() {}

    @Override
    default void key(int code) {
        gesture(Gesture.of(code));
    }

    @Override
    default void pad(PadControl control) {
        gesture(Gesture.of(control));
    }
}
