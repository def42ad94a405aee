package dev.kumite.lab.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Stage;
import dev.kumite.lab.balance.Contender;
import dev.kumite.lab.balance.Score;
import dev.kumite.lab.balance.Standings;
import dev.kumite.lab.balance.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

/** Compiles and runs the sample of docs/bots.md. */
class BotsPageTest {
    private static final Path ROOT = Path.of(System.getProperty("kumite.root"));

    @Test
    void theSampleIsThatOfThisTest() throws IOException {
        String sample = Files.readString(ROOT.resolve("docs/bots.md")).split("```java", -1)[1];

        assertThat(ROOT.resolve("engine/lab/src/test/java/dev/kumite/lab/bot/BotsPageTest.java"))
                .content()
                .containsIgnoringWhitespaces(sample.substring(0, sample.indexOf("```")));
    }

    @Test
    void aBotBeatsAnIdlePlayerAndATournamentIsPlayed() {
        Match match = new Bout("versus", Level.EASY, 0, 0).match;
        Fighter asha = match.bodies().get(0).fighter();
        Fighter bram = match.bodies().get(1).fighter();
        Stage stage = match.stage();
        LongSupplier player = () -> 0;
        var events = new Events();
        long seed = 1;
        int threads = 2;

        Bot bot = new Bot(match, 1, Level.HARD, seed);
        while (!match.isOver()) {
            match.step(new long[] {player.getAsLong(), bot.nextInput()}, events);
        }

        List<Contender> contenders = List.of(new Contender(asha, Level.NORMAL), new Contender(bram, Level.NORMAL));
        Standings standings = new Tournament(contenders, stage, 10, seed).play(threads, () -> {});
        Score ashaAgainstBram = standings.score(0, 1);

        assertThat(match.rounds().winner()).isEqualTo(1);
        assertThat(ashaAgainstBram.matches()).isEqualTo(10);
    }
}
