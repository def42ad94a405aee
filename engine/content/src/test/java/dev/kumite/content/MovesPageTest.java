package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each sample of docs/moves.md. */
class MovesPageTest {
    private static final String PAGE = "moves.md";
    private static final Rules RULES = Rules.of(RulesDef.BLANK
            .with(RulesDef.NAME, "Plain")
            .with(RulesDef.INPUT, InputDef.BLANK.with(InputDef.WORLD, List.of("lava"))));

    @TempDir
    Path folder;

    private Fighter load(String sample) throws IOException {
        Path file =
                Files.writeString(folder.resolve("sample.yaml"), "kumite: 1\nname: Sample\nextends: human\n" + sample);
        return Library.bundled().fighter(file.toString(), RULES);
    }

    private Fighter sample(String title) throws IOException {
        return load(Manual.yaml(PAGE, title));
    }

    private Sparring start(String title, ControlScheme scheme, int centimetresApart) throws IOException {
        return new Sparring(Sparring.mirror(scheme, sample(title))
                .distance(Fixed.of(centimetresApart))
                .meter(500)
                .build());
    }

    @Test
    void everySampleLoads() throws IOException {
        for (String sample : Manual.samples(PAGE, "yaml")) {
            assertThat(load(sample).moves()).isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "shared-hit, CLASSIC, 0, 5HP, swing, 800",
        "shared-hit, CLASSIC, 80, 5HP, swing, 600",
        "strengths, CLASSIC, 0, 2 3 6HP, palm-heavy, 900",
        "strengths, CLASSIC, 0, 2 3 6LP+HP, palm-ex, 1100",
        "follow-ups, CLASSIC, 0, 5HP 5*20 5LP 5*6 5HP, one two three, 300 360 480",
        "follow-ups, CLASSIC, 300, 5LP 5*6 5HP, one two, ''",
        "held, CLASSIC, 0, 5HP, haymaker, 520",
        "held, CLASSIC, 0, 5HP*60, haymaker, 1100",
        "movement, CLASSIC, 400, 8*6 6 5 6 5*14 6 5 6, air-dash, ''",
        "entities, CLASSIC, 200, 2 1 4LP, lob, 700",
        "script, CLASSIC, 0, 6 3 2 1 4LP, piledriver drop, 500 1350",
        "stances, CLASSIC, 0, 5LK 5*9 2LP+HP 5*20 5LK 5*60 5LK, enter-crane crane-kick, 900",
        "resources, CLASSIC, 0, 5HP 5*50 5HP 5*9 2 5 2LP 5*40 5HP, shoot reload shoot, 500 500",
        "schemes, MODERN, 0, 2Special, palm, 800",
        "schemes, DYNAMIC, 0, 5HP, jab, 240",
        "schemes, DYNAMIC, 100, 5HP, palm, 800",
        "schemes, EASY_COMBO, 0, 5LP 5*5 5LP, jab palm, 300 720",
        "expressions, CLASSIC, 0, 5HK 5*12 6 2 3LP, feint uppercut, 1000"
    })
    void aSampleDoesWhatThePageSays(
            String title, ControlScheme scheme, int apart, String trace, String moves, String damage)
            throws IOException {
        Sparring played = start(title, scheme, apart).play(trace + " 5*120");

        assertThat(String.join(" ", played.moves())).isEqualTo(moves);
        assertThat(played.damage().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .isEqualTo(damage);
    }

    @Test
    void theShortFormIsThreeWindows() throws IOException {
        Fighter fighter = sample("short-form");

        assertThat(generalForm(fighter, "short")).isEqualTo(generalForm(fighter, "general"));
    }

    private static byte[] generalForm(Fighter fighter, String name) {
        Move move = fighter.move(name).orElseThrow();
        return Encoding.encode(MoveDef.BLANK
                .with(MoveDef.DURATION, move.duration())
                .with(MoveDef.TIMELINE, move.definition().get(MoveDef.TIMELINE)));
    }

    @Test
    void theRunLastsWhileForwardIsHeld() throws IOException {
        Sparring played = start("movement", ControlScheme.CLASSIC, 500);

        assertThat(played.play("6 5 6*40").body(0).status()).isEqualTo(Status.DASH);
        assertThat(played.play("5*7").body(0).status()).isEqualTo(Status.STAND);
    }

    @Test
    void everyWordOfTheReferenceCompiles() throws IOException {
        Spec<FighterDef> base =
                sample("stances").definition().over(sample("entities").definition());

        assertThat(Manual.terms(PAGE, "Word")).hasSizeGreaterThan(40).allSatisfy(word -> {
            Spec<MoveDef> probe = MoveDef.BLANK.with(MoveDef.DURATION, 1).with(MoveDef.WHEN, word);
            assertThat(Fighter.of(base.plus(FighterDef.MOVES, "probe", probe), RULES)
                            .move("probe"))
                    .isPresent();
        });
    }
}
