package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;

/** The screens that open over training, which waits meanwhile. The key that opens one also closes it. */
enum TrainingPanel {
    MOVES(Keys.F2, "Moves"),
    MOVE_SET(Keys.F3, "Move set");

    private final int toggleKey;
    private final String title;

    TrainingPanel(int toggleKey, String title) {
        this.toggleKey = toggleKey;
        this.title = title;
    }

    int toggleKey() {
        return toggleKey;
    }

    String title() {
        return title;
    }

    Screen open(Shell shell, LiveEditing live, Screen back) {
        return switch (this) {
            case MOVES -> new MovePanel(shell, live, back);
            case MOVE_SET -> new MoveSetPanel(shell, live.files(), back);
        };
    }
}
