package dev.kumite.gdx.device;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import dev.kumite.input.Buttons;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One person in a match: their bindings as tables of bits, their gamepad and their latch. */
final class Seat {
    final int slot;
    final Latch latch = new Latch();

    @Nullable
    Controller pad;

    boolean lostPad;

    private final long[] keyMasks = new long[Keys.MAX_KEYCODE + 1];
    private final long[] padMasks = new long[PadControl.ALL.size()];
    private int deadZonePercent;

    Seat(int slot) {
        this.slot = slot;
    }

    void bind(Controls controls, Buttons buttons) {
        Controls fitted = controls.fittedTo(buttons);
        Arrays.setAll(keyMasks, key -> fitted.keys().mask(key, buttons));
        Arrays.setAll(padMasks, i -> fitted.pad().mask(PadControl.ALL.get(i), buttons));
        deadZonePercent = controls.deadZonePercent();
    }

    /** Gives the latch what all this person's devices hold between them. */
    void refresh(boolean[] keysDown, long touched) {
        long held = touched;
        for (int key = 0; key < keyMasks.length; key++) {
            held |= keysDown[key] ? keyMasks[key] : 0;
        }
        int controls = pad == null ? 0 : Gamepad.read(pad, deadZonePercent);
        for (int i = 0; i < padMasks.length; i++) {
            held |= (controls & PadControl.ALL.get(i).bit()) == 0 ? 0 : padMasks[i];
        }
        latch.hold(held);
    }
}
