package dev.kumite.content;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Stage;
import java.nio.file.Path;

/**
 * A game's own checks, which {@link Library#check} runs beside its own, on the thread that called it. A check reports what is
 * wrong by throwing {@link ProblemException}, and the others still run. By default nothing is checked.
 */
public interface ExtraChecks {
    /** Checks a fighter that has loaded. */
    default void checkFighter(Fighter fighter) {}

    /** Checks a stage that has loaded, or that a ruleset is played on. */
    default void checkStage(Stage stage) {}

    /** Returns whether a file is of the game's own kind, and is not to be loaded as a fighter, stage or ruleset. */
    default boolean claims(Path file) {
        return false;
    }

    /** Returns whether a file that it claims, and that is not YAML, is wanted when only its folder is named. */
    default boolean seeks(Path file) {
        return false;
    }

    /** Checks a file that it claims. */
    default void checkFile(Path file) {}
}
