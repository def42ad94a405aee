package dev.kumite.gdx.device;

import dev.kumite.input.Buttons;
import dev.kumite.input.Directions;
import java.util.List;
import java.util.stream.Stream;

/** The names of what a control can be bound to: the four directions and a ruleset's buttons. Thread-safe. */
public final class Actions {
    /** Up. */
    public static final String UP = "Up";

    /** Down. */
    public static final String DOWN = "Down";

    /** Left on the screen. */
    public static final String LEFT = "Left";

    /** Right on the screen. */
    public static final String RIGHT = "Right";

    private Actions() {}

    /** Returns the directions, then the buttons. */
    public static List<String> of(Buttons buttons) {
        return Stream.concat(Stream.of(UP, LEFT, DOWN, RIGHT), buttons.names().stream())
                .distinct()
                .toList();
    }

    /** Returns an action's bit, or 0 if these buttons have no such action. */
    static long mask(String action, Buttons buttons) {
        return switch (action) {
            case UP -> Directions.UP;
            case DOWN -> Directions.DOWN;
            case LEFT -> Directions.LEFT;
            case RIGHT -> Directions.RIGHT;
            default -> buttons.has(action) ? buttons.mask(action) : 0;
        };
    }
}
