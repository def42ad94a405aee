package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.gdx.device.PadControl;

/** What a key or a gamepad control means in a menu. These are fixed, so that no rebinding can lock a player out. */
enum Gesture {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    CONFIRM,
    BACK,
    PAUSE,
    NONE;

    static Gesture of(int key) {
        return switch (key) {
            case Keys.UP, Keys.W -> UP;
            case Keys.DOWN, Keys.S -> DOWN;
            case Keys.LEFT, Keys.A -> LEFT;
            case Keys.RIGHT, Keys.D -> RIGHT;
            case Keys.ENTER, Keys.NUMPAD_ENTER, Keys.SPACE -> CONFIRM;
            case Keys.ESCAPE -> PAUSE;
            default -> NONE;
        };
    }

    static Gesture of(PadControl control) {
        return switch (control) {
            case UP -> UP;
            case DOWN -> DOWN;
            case LEFT -> LEFT;
            case RIGHT -> RIGHT;
            case A -> CONFIRM;
            case B -> BACK;
            case START -> PAUSE;
            default -> NONE;
        };
    }

    boolean leaves() {
        return this == BACK || this == PAUSE;
    }
}
