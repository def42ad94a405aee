package dev.kumite.game;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.device.PadControl;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be done in the viewer, in the toolbar's order. As in menus, the keys and gamepad controls are fixed. */
enum ViewerControl {
    PLAY("Space · A", Keys.SPACE, PadControl.A),
    STEP_BACK("Q · LB", Keys.Q, PadControl.LB),
    STEP_ON("E · RB", Keys.E, PadControl.RB),
    REWIND("Left", Keys.LEFT, PadControl.LEFT),
    FORWARD("Right", Keys.RIGHT, PadControl.RIGHT),
    SLOWER("Down", Keys.DOWN, PadControl.DOWN),
    FASTER("Up", Keys.UP, PadControl.UP),
    BOXES("F1 · X", MatchPicture.BOXES_KEY, PadControl.X),
    INPUTS("F2 · Y", Keys.F2, PadControl.Y),
    TAKE_OVER("Enter · Start", Keys.ENTER, PadControl.START),
    LEAVE("Esc · B", Keys.ESCAPE, PadControl.B);

    final String hint;
    private final int key;
    private final PadControl pad;

    ViewerControl(String hint, int key, PadControl pad) {
        this.hint = hint;
        this.key = key;
        this.pad = pad;
    }

    static Optional<ViewerControl> of(int key) {
        return Stream.of(values()).filter(control -> control.key == key).findFirst();
    }

    static Optional<ViewerControl> of(PadControl pad) {
        return Stream.of(values()).filter(control -> control.pad == pad).findFirst();
    }

    boolean isHeld(Devices devices) {
        return devices.holds(key) || devices.holds(pad);
    }
}
