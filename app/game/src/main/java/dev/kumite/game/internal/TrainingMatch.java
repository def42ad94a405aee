package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.Contest;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.Trial;
import java.util.List;

/** Builds the match that training is played in: the first two players of the line-up, with no timer, stocks or score. */
final class TrainingMatch {
    private TrainingMatch() {}

    /**
     * Loads all that is chosen afresh, and throws {@link ProblemException} if any of it is broken. With trials the
     * controls are classic, as their traces are.
     */
    static LiveEditing load(Shell shell, List<Trial> trials) {
        MatchRecipe recipe =
                shell.lineup.recipe(shell.settings, 2, slot -> slot == Training.PLAYER && trials.isEmpty());
        Extensions extensions = shell.library.extensions();
        long seed = shell.seed();
        return new LiveEditing(() ->
                recipe.load(rules -> untimed(rules, extensions)).seed(seed).build());
    }

    private static Rules untimed(Rules rules, Extensions extensions) {
        Spec<RulesDef> timed = rules.definition();
        return Rules.of(
                timed.with(RulesDef.ROUNDS, timed.get(RulesDef.ROUNDS).with(RoundsDef.TICKS, 0))
                        .with(RulesDef.ARENA, timed.get(RulesDef.ARENA).with(ArenaDef.CONTEST, Contest.HEALTH)),
                extensions);
    }
}
