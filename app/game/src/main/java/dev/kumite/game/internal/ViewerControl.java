package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.device.PadControl;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be done in the viewer, in the toolbar's order. As in menus, the keys and gamepad controls are fixed. */
enum ViewerControl {
    PLAY("Space · pad A", PadControl.A, Keys.SPACE),
    STEP_BACK("Q · LB", PadControl.LB, Keys.Q),
    STEP_ON("E · RB", PadControl.RB, Keys.E),
    REWIND("Left", PadControl.LEFT, Keys.LEFT, Keys.A),
    FORWARD("Right", PadControl.RIGHT, Keys.RIGHT, Keys.D),
    SLOWER("Down", PadControl.DOWN, Keys.DOWN, Keys.S),
    FASTER("Up", PadControl.UP, Keys.UP, Keys.W),
    BOXES("F1 · pad X", PadControl.X, MatchPicture.BOXES_KEY),
    INPUTS("F2 · pad Y", PadControl.Y, Keys.F2),
    TAKE_OVER("Enter · Start", PadControl.START, Keys.ENTER, Keys.NUMPAD_ENTER),
    LEAVE("Esc · pad B", PadControl.B, Keys.ESCAPE);

    final String hint;
    private final int key;
    private final int otherKey;
    private final PadControl pad;

    ViewerControl(String hint, PadControl pad, int key) {
        this(hint, pad, key, key);
    }

    ViewerControl(String hint, PadControl pad, int key, int otherKey) {
        this.otherKey = otherKey;
        this.hint = hint;
        this.key = key;
        this.pad = pad;
    }

    static Optional<ViewerControl> of(int key) {
        return Stream.of(values())
                .filter(control -> control.key == key || control.otherKey == key)
                .findFirst();
    }

    static Optional<ViewerControl> of(PadControl pad) {
        return Stream.of(values()).filter(control -> control.pad == pad).findFirst();
    }

    boolean isHeld(Devices devices) {
        return devices.holds(key) || devices.holds(otherKey) || devices.holds(pad);
    }
}
