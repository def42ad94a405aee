package dev.kumite.game;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.train.Training;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds the match that training is played in: the first two players of the line-up, with no timer. */
final class TrainingMatch {
    private TrainingMatch() {}

    /** Loads all that is chosen afresh, and throws {@link ProblemException} if any of it is broken. */
    static Match load(Shell shell, long seed) {
        Stage stage = shell.lineup.loadSetting();
        Spec<RulesDef> timed = shell.lineup.rules().definition();
        Rules rules = Rules.of(
                timed.with(RulesDef.ROUNDS, timed.get(RulesDef.ROUNDS).with(RoundsDef.TICKS, 0)),
                shell.library.extensions());
        var loaded = new HashMap<String, Fighter>();
        return Match.builder(rules, stage)
                .add(entrant(shell, Training.PLAYER, rules, loaded).withScheme(shell.settings.schemes[Training.PLAYER]))
                .add(entrant(shell, Training.DUMMY, rules, loaded))
                .seed(seed)
                .build();
    }

    private static Entrant entrant(Shell shell, int slot, Rules rules, Map<String, Fighter> loaded) {
        return Entrant.of(
                Lineup.id(slot),
                IntStream.range(0, rules.teamSize())
                        .mapToObj(place -> shell.lineup.fighter(slot, place).get())
                        .map(choice -> loaded.computeIfAbsent(choice, name -> shell.library.fighter(name, rules)))
                        .toArray(Fighter[]::new));
    }
}
