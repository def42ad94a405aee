package dev.kumite.gdx.device;

import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerListener;
import com.badlogic.gdx.controllers.ControllerMapping;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** A gamepad laid out as desktop ones are, with its triggers as axes. */
final class FakePad {
    static final int A = 0;
    static final int X = 2;
    static final int DPAD_DOWN = 12;
    static final int RIGHT_TRIGGER = 5;

    private static final ControllerMapping MAPPING =
            new ControllerMapping(0, 1, 2, 3, A, 1, X, 3, 4, 6, 9, -1, 10, -1, 7, 8, 11, DPAD_DOWN, 13, 14) {};

    private final Controller controller = (Controller)
            Proxy.newProxyInstance(FakePad.class.getClassLoader(), new Class<?>[] {Controller.class}, this::answer);
    private final ControllerListener listener;
    private final boolean[] buttons = new boolean[15];
    private final float[] axes = new float[6];

    FakePad(Devices devices) {
        listener = devices.padListener();
        listener.connected(controller);
    }

    void button(int code, boolean down) {
        buttons[code] = down;
        if (down) {
            listener.buttonDown(controller, code);
        } else {
            listener.buttonUp(controller, code);
        }
    }

    void stick(float x, float y) {
        axes[1] = y;
        axis(0, x);
        axis(1, y);
    }

    void axis(int code, float value) {
        axes[code] = value;
        listener.axisMoved(controller, code, value);
    }

    void unplug() {
        listener.disconnected(controller);
    }

    private Object answer(Object self, Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "getButton" -> buttons[(int) arguments[0]];
            case "getAxis" -> axes[(int) arguments[0]];
            case "getAxisCount" -> axes.length;
            case "getMapping" -> MAPPING;
            default -> throw new UnsupportedOperationException(method.getName());
        };
    }
}
