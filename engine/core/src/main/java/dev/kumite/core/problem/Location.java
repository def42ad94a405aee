package dev.kumite.core.problem;

/**
 * A place in a user's file. Immutable.
 *
 * @param file the file as the user named it, or empty for something built in Java
 * @param line counted from 1, or 0 when the whole file is meant
 * @param column counted from 1, or 0 when the whole line is meant
 */
public record Location(String file, int line, int column) {
    /** The place of values that come from no file. */
    public static final Location NOWHERE = new Location("", 0, 0);

    /** Returns the location of a whole file. */
    public static Location of(String file) {
        return new Location(file, 0, 0);
    }

    @Override
    public String toString() {
        return Wording.plain(file) + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
    }
}
