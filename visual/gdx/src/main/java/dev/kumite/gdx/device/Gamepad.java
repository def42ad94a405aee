package dev.kumite.gdx.device;

import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerMapping;

/** Reads a controller as a set of {@link PadControl} bits. */
final class Gamepad {
    /** Where desktop controllers report their triggers, which their mapping leaves out. */
    private static final int LEFT_TRIGGER_AXIS = 4;

    private static final int RIGHT_TRIGGER_AXIS = 5;
    private static final float TRIGGER_PULLED = 0.4f;

    /** The sine of 22.5 degrees, which gives each of the eight directions an equal slice. */
    private static final float SLICE = 0.3827f;

    private Gamepad() {}

    static int read(Controller pad, int deadZonePercent) {
        int held = stick(pad, deadZonePercent / 100f);
        for (int i = 0; i < PadControl.ALL.size(); i++) {
            PadControl control = PadControl.ALL.get(i);
            int code = code(control, pad.getMapping());
            if (code == ControllerMapping.UNDEFINED ? pulled(pad, control) : pad.getButton(code)) {
                held |= control.bit();
            }
        }
        return held;
    }

    private static int stick(Controller pad, float deadZone) {
        float x = pad.getAxis(pad.getMapping().axisLeftX);
        float y = pad.getAxis(pad.getMapping().axisLeftY);
        float tilt = (float) Math.sqrt(x * x + y * y);
        if (tilt < deadZone) {
            return 0;
        }
        int across = Math.abs(x) < tilt * SLICE ? 0 : (x < 0 ? PadControl.LEFT : PadControl.RIGHT).bit();
        int along = Math.abs(y) < tilt * SLICE ? 0 : (y < 0 ? PadControl.UP : PadControl.DOWN).bit();
        return across | along;
    }

    private static boolean pulled(Controller pad, PadControl control) {
        int axis = control == PadControl.LT ? LEFT_TRIGGER_AXIS : RIGHT_TRIGGER_AXIS;
        return (control == PadControl.LT || control == PadControl.RT)
                && axis < pad.getAxisCount()
                && pad.getAxis(axis) > TRIGGER_PULLED;
    }

    private static int code(PadControl control, ControllerMapping mapping) {
        return switch (control) {
            case UP -> mapping.buttonDpadUp;
            case LEFT -> mapping.buttonDpadLeft;
            case DOWN -> mapping.buttonDpadDown;
            case RIGHT -> mapping.buttonDpadRight;
            case A -> mapping.buttonA;
            case B -> mapping.buttonB;
            case X -> mapping.buttonX;
            case Y -> mapping.buttonY;
            case LB -> mapping.buttonL1;
            case RB -> mapping.buttonR1;
            case LT -> mapping.buttonL2;
            case RT -> mapping.buttonR2;
            case LS -> mapping.buttonLeftStick;
            case RS -> mapping.buttonRightStick;
            case BACK -> mapping.buttonBack;
            case START -> mapping.buttonStart;
        };
    }
}
