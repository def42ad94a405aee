package dev.kumite.content.internal.yaml;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;

/**
 * Counts what one load has read. A file shares it with those that it extends and with its marker files, and an alias
 * counts as all that it stands for, so that no small file can stand for a vast one. Not thread-safe.
 */
public final class Allowance {
    private static final int MAX_VALUES = 200_000;
    private static final int MAX_CHARACTERS = 8_000_000;

    private int values;
    private int characters;

    /** Counts some more, and refuses them if they pass a limit. */
    void spend(int moreValues, int moreCharacters, Location where) {
        values += moreValues;
        characters += moreCharacters;
        if (isSpent()) {
            String limit = values > MAX_VALUES ? MAX_VALUES + " values" : MAX_CHARACTERS + " characters";
            throw new ProblemException(
                    where, "the file has over " + limit + ", counting each use of an alias, a base or a marker file");
        }
    }

    /** Returns whether a limit has been passed. */
    public boolean isSpent() {
        return values > MAX_VALUES || characters > MAX_CHARACTERS;
    }
}
