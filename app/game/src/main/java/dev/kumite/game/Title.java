package dev.kumite.game;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.Locale;

/**
 * What a game is called. It heads the window and the title screen, names the folders of its settings and replays, and
 * keeps other games' players out of its online rooms. Immutable and thread-safe.
 *
 * @param name has a letter or digit, and up to 40 characters on one line
 * @param colour is that of the sun behind the name, as {@code 0xRRGGBB}
 */
public record Title(String name, int colour) {
    /** The bundled game's. */
    public static final Title KUMITE = new Title("Kumite", 0xd8342c);

    private static final int MAX_LENGTH = 40;
    private static final int MAX_UNBROKEN_LENGTH = 9;

    /** Throws {@link ProblemException} for a name that cannot be a title. */
    public Title {
        name = name.strip();
        if (name.length() > MAX_LENGTH
                || name.codePoints().noneMatch(Character::isLetterOrDigit)
                || name.codePoints().anyMatch(Character::isISOControl)) {
            throw new ProblemException(
                    Wording.quote(name) + " cannot be a title: it needs a letter or digit, and at most " + MAX_LENGTH
                            + " characters on one line");
        }
    }

    /** Returns the name as a command's: {@code Iron Ox: II} gives {@code iron-ox-ii}. */
    public String slug() {
        return TextFiles.slug(name);
    }

    /** Returns the name without what some system forbids in a file's: {@code Iron Ox: II} gives {@code Iron Ox II}. */
    public String fileName() {
        return name.replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", " ").strip();
    }

    /** Returns the name in capitals, broken at the space nearest its middle if it is long. */
    List<String> lines() {
        String text = name.toUpperCase(Locale.ROOT);
        int middle = text.length() / 2;
        int before = text.lastIndexOf(' ', middle);
        int after = text.indexOf(' ', middle);
        int space = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
        return space < 0 || text.length() <= MAX_UNBROKEN_LENGTH
                ? List.of(text)
                : List.of(text.substring(0, space), text.substring(space + 1));
    }
}
