package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;

/** One line of text as it is typed. */
final class TypedLine {
    static final int MAX_LETTERS = 260;

    final StringBuilder letters = new StringBuilder();

    /** Returns whether a key is a letter or the space bar, which must not also work a menu while text is typed. */
    static boolean isText(int key) {
        return key == Keys.SPACE || (key >= Keys.A && key <= Keys.Z);
    }

    void set(String text) {
        letters.replace(0, letters.length(), text);
    }

    /** Adds a letter, or for a backspace takes the last away. */
    void type(char letter) {
        if (letter == '\b' && !letters.isEmpty()) {
            letters.setLength(letters.offsetByCodePoints(letters.length(), -1));
        } else {
            add(letter);
        }
    }

    void add(char letter) {
        // The space bar may be what opened the screen.
        boolean wanted = !Character.isISOControl(letter) && (letter != ' ' || !letters.isEmpty());
        if (wanted && letters.length() < MAX_LETTERS) {
            letters.append(letter);
        }
    }

    @Override
    public String toString() {
        return letters.toString();
    }
}
