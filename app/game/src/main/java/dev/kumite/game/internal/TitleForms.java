package dev.kumite.game.internal;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.game.Title;
import java.util.List;
import java.util.Locale;

/** A game's name as a command, a folder and the title screen have it. */
public final class TitleForms {
    private static final int MAX_UNBROKEN_LENGTH = 9;

    private TitleForms() {}

    /** Returns the name as a command's: {@code Iron Ox: II} gives {@code iron-ox-ii}. */
    public static String slug(Title title) {
        return TextFiles.slug(title.name());
    }

    /** Returns the name without what some system forbids in a file's: {@code Iron Ox: II} gives {@code Iron Ox II}. */
    public static String fileName(Title title) {
        return title.name().replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", " ").strip();
    }

    /** Returns the name in capitals, broken at the space nearest its middle if it is long. */
    static List<String> lines(Title title) {
        String text = title.name().toUpperCase(Locale.ROOT);
        int middle = text.length() / 2;
        int before = text.lastIndexOf(' ', middle);
        int after = text.indexOf(' ', middle);
        int space = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
        return space < 0 || text.length() <= MAX_UNBROKEN_LENGTH
                ? List.of(text)
                : List.of(text.substring(0, space), text.substring(space + 1));
    }
}
