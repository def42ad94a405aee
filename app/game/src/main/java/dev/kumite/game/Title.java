package dev.kumite.game;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import org.jspecify.annotations.Nullable;

/**
 * What a game is called. It heads the window and the title screen, names the folders of its settings and replays, and
 * keeps other games' players out of its online rooms. Immutable.
 */
public final class Title {
    /** The bundled game's. */
    public static final Title KUMITE = of("Kumite");

    private static final int MAX_LENGTH = 40;
    private static final int RED = 0xd8342c;

    private final String name;
    private final int colour;

    private Title(String name, int colour) {
        this.name = name;
        this.colour = colour;
    }

    /**
     * Returns a title in red. White space round the name is dropped.
     *
     * @throws ProblemException unless the name has a letter or digit, and at most 40 characters on one line
     */
    public static Title of(String name) {
        String kept = name.strip();
        if (kept.length() > MAX_LENGTH
                || kept.codePoints().noneMatch(Character::isLetterOrDigit)
                || kept.codePoints().anyMatch(Character::isISOControl)) {
            throw new ProblemException(
                    Wording.quote(kept) + " cannot be a title: it needs a letter or digit, and at most " + MAX_LENGTH
                            + " characters on one line");
        }
        return new Title(kept, RED);
    }

    /** Returns this title with another colour, as {@code 0xRRGGBB}. Higher bits are dropped. */
    public Title withColour(int rgb) {
        return new Title(name, rgb & 0xffffff);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns the colour of the sun behind the name on the title screen, as {@code 0xRRGGBB}. */
    public int colour() {
        return colour;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Title title && name.equals(title.name) && colour == title.colour;
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + colour;
    }

    @Override
    public String toString() {
        return name;
    }
}
