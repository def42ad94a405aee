package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.gdx.device.Devices;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.view.avatar.Avatar;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What keys and gamepads do in the hall, and what the hints call them. Like a menu's, they are fixed. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
enum HallControl {
    USE("E", PadControl.A, Keys.E, Keys.ENTER, Keys.NUMPAD_ENTER),
    ACCEPT("Y", PadControl.Y, Keys.Y),
    DECLINE("N", PadControl.B, Keys.N),
    SPRINT("Shift", PadControl.RT, Keys.SHIFT_LEFT, Keys.SHIFT_RIGHT),
    WALK("Z", PadControl.LS, Keys.Z),
    SNEAK("C", PadControl.LT, Keys.C),
    SIT("X", PadControl.LB, Keys.X),
    EMOTE("Space", PadControl.X, Keys.SPACE),
    NEXT_EMOTE("Tab", PadControl.RB, Keys.TAB),
    MENU("Esc", PadControl.START, Keys.ESCAPE);

    private static final List<HallControl> ALL = List.of(values());

    /** A stick that is tilted less than this walks. */
    private static final float RUNNING_TILT = 0.8f;

    private final String keyName;
    private final PadControl button;
    private final int[] keys;

    HallControl(String keyName, PadControl button, int... keys) {
        this.keyName = keyName;
        this.button = button;
        this.keys = keys;
    }

    static @Nullable HallControl of(int key) {
        for (HallControl control : ALL) {
            for (int own : control.keys) {
                if (own == key) {
                    return control;
                }
            }
        }
        return null;
    }

    static @Nullable HallControl of(PadControl button) {
        return ALL.stream()
                .filter(control -> control.button == button)
                .findFirst()
                .orElse(null);
    }

    String label(boolean onPad) {
        return onPad ? button.name() : keyName;
    }

    private boolean isHeld(Devices devices) {
        boolean held = devices.holds(button);
        for (int key : keys) {
            held |= devices.holds(key);
        }
        return held;
    }

    /** Reads the way that the player pushes, with y toward the camera, and returns the speed that they ask for. */
    static float push(Devices devices, float deadZone, boolean walking, Vector2f way) {
        float tilt = devices.stick(way).length();
        if (tilt < deadZone) {
            tilt = 1;
            way.set(
                    held(devices, Keys.D, Keys.RIGHT, PadControl.RIGHT)
                            - held(devices, Keys.A, Keys.LEFT, PadControl.LEFT),
                    held(devices, Keys.S, Keys.DOWN, PadControl.DOWN) - held(devices, Keys.W, Keys.UP, PadControl.UP));
        }
        if (SPRINT.isHeld(devices)) {
            return Avatar.SPRINT_SPEED;
        }
        return walking || tilt < RUNNING_TILT ? Avatar.WALK_SPEED : Avatar.RUN_SPEED;
    }

    private static int held(Devices devices, int letter, int arrow, PadControl direction) {
        return devices.holds(letter) || devices.holds(arrow) || devices.holds(direction) ? 1 : 0;
    }
}
