package dev.kumite.lab.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Stage;
import dev.kumite.lab.balance.Contender;
import dev.kumite.lab.balance.Score;
import dev.kumite.lab.balance.Tournament;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelsTest {
    @ParameterizedTest
    @CsvSource({"NORMAL, EASY", "HARD, NORMAL"})
    void eachLevelBeatsTheOneBelowInSevenOfTenMirrorMatches(Level upper, Level lower) {
        List<Fighter> roster = Bout.roster("versus");
        Stage stage = Bout.LIBRARY.stageFor(roster.get(0).rules());
        Score total = Score.NONE;
        for (Fighter fighter : roster) {
            var pair = List.of(new Contender(fighter, upper), new Contender(fighter, lower));
            Score score = new Tournament(pair, stage, 50, 0).play(2, () -> {}).total(0);
            System.out.println(upper + " against " + lower + ", as " + fighter + ": " + score);
            total = total.plus(score);
        }
        System.out.println(upper + " against " + lower + ": " + total);

        assertThat(total.matches()).isEqualTo(200);
        assertThat(total.wins()).isGreaterThanOrEqualTo(140);
    }
}
