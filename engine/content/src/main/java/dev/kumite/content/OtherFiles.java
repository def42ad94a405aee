package dev.kumite.content;

import dev.kumite.core.problem.ProblemException;
import java.nio.file.Path;

/** Files that are no fighter, stage or ruleset, which the caller of {@link Library#check} checks itself, on its own thread. */
public interface OtherFiles {
    /** Claims no file. */
    OtherFiles NONE = new OtherFiles() {};

    /** Returns whether a file is one of these. */
    default boolean claims(Path file) {
        return false;
    }

    /** Returns whether a file that it claims is wanted when only its folder is named. */
    default boolean seeks(Path file) {
        return false;
    }

    /**
     * Checks a file that it claims.
     *
     * @throws ProblemException with what is wrong
     */
    default void check(Path file) {}
}
