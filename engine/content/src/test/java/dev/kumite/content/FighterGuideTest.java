package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.internal.schema.NewFighter;
import dev.kumite.core.Event;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.input.ControlScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Follows docs/writing-a-fighter.md. */
class FighterGuideTest {
    private static final String PAGE = "writing-a-fighter.md";

    @TempDir
    Path folder;

    private Sparring mara(int meter) throws IOException {
        Path file = NewFighter.create("Mara", folder, false);
        String moves = "\nmoves:\n";
        Files.writeString(
                file, Files.readString(file).replace(moves, moves + String.join("", Manual.samples(PAGE, "yaml"))));
        Fighter mara =
                Library.bundled().fighter(file.toString(), Library.bundled().defaultRules());
        return new Sparring(
                Sparring.mirror(ControlScheme.CLASSIC, mara).meter(meter).build());
    }

    @Test
    void theNormalHitsOnItsEighthTick() throws IOException {
        Sparring played = mara(0).play("5HP 5*7");

        assertThat(played.events(FightEvents.HIT)).extracting(Event::tick).containsExactly(7);
        assertThat(played.body(0).move()).extracting(Move::duration).isEqualTo(28);
    }

    @ParameterizedTest
    @CsvSource({"LP, shoulder-light, 800", "HP, shoulder-heavy, 1000"})
    void theSpecialComesInTwoStrengths(String button, String move, int damage) throws IOException {
        Sparring played = mara(0).play("2 1 4" + button + " 5*40");

        assertThat(played.moves()).containsExactly(move);
        assertThat(played.damage()).containsExactly(damage);
    }

    @ParameterizedTest
    @CsvSource({"999, fireball, 1", "1000, barrage, 5"})
    void theSuperNeedsItsMeter(int meter, String move, int hits) throws IOException {
        Sparring played = mara(meter).play("2 3 6 2 3 6LP 5*120");

        assertThat(played.moves()).containsExactly(move);
        assertThat(played.damage()).hasSize(hits);
    }

    @Test
    void theComboDoesWhatThePageSays() throws IOException {
        String page = Manual.text(PAGE);
        String trace = Pattern.compile("--p1-trace \"(.*)\"")
                .matcher(page)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        Sparring played = mara(1000).play(trace);

        assertThat(played.moves()).containsExactly("straight", "shoulder-light", "barrage");
        assertThat(played.damage()).containsExactly(700, 720, 320, 280, 240, 200, 600);
        assertThat(page)
                .contains(String.format(
                        Locale.ROOT, "for %,d damage", 10_000 - played.body(1).health()));
    }
}
