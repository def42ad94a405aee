package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds docs/fight-rules.md and docs/modes.md to what the code does. */
class RulesPagesTest {
    private static final Library LIBRARY = Library.bundled();

    @TempDir
    Path folder;

    private Fighter ashaUnder(String file) throws IOException {
        Path path = Files.writeString(folder.resolve(file), Manual.yaml("modes.md", file));
        return LIBRARY.fighter("asha", LIBRARY.rules(path.toString()));
    }

    @Test
    void everyStatusIsListed() throws IOException {
        assertThat(Manual.terms("fight-rules.md", "Status"))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(Status.values()).map(Key::spell).toList());
    }

    @Test
    void everyEventIsListed() throws IOException, IllegalAccessException {
        var types = new ArrayList<String>();
        for (var field : FightEvents.class.getFields()) {
            if (field.get(null) instanceof EventType type) {
                types.add(type.name());
            }
        }

        assertThat(Manual.terms("fight-rules.md", "Type")).containsExactlyInAnyOrderElementsOf(types);
    }

    @Test
    void everyBundledRulesetIsListed() throws IOException {
        assertThat(Manual.terms("modes.md", "Name")).isEqualTo(LIBRARY.rulesets());
        for (String name : LIBRARY.rulesets()) {
            Spec<RulesDef> rules = LIBRARY.rules(name).definition();
            assertThat(Manual.text("modes.md"))
                    .contains("| `" + name + "` | " + rules.get(RulesDef.PLAYERS) + " | `" + rules.get(RulesDef.MOVER)
                            + "` | `" + rules.get(RulesDef.STAGE) + "` |");
        }
    }

    @Test
    void doublesHasStocksAndTeamAttack() throws IOException {
        Fighter asha = ashaUnder("doubles.yaml");
        MatchBuilder builder = Match.builder(asha.rules(), LIBRARY.stageFor(asha.rules()));
        IntStream.range(0, 4)
                .forEach(slot -> builder.add(Entrant.of("p" + slot, asha).withTeam(slot / 2)));

        Arena arena = builder.build().arena();

        assertThat(arena.total(0)).isEqualTo(4);
        assertThat(arena.canHit(0, 1)).isTrue();
    }

    @Test
    void pairsAssistAndSwap() throws IOException {
        Fighter asha = ashaUnder("pairs.yaml");
        var played =
                new Sparring(Sparring.mirror(ControlScheme.CLASSIC, asha, asha).build());

        assertThat(played.play("5Assist 5*200").damage()).isNotEmpty();
        assertThat(played.play("2Assist 5*12").body(0).index()).isEqualTo(1);
    }

    @Test
    void lavaBurnsAndOutKnocksOut() throws IOException {
        Fighter asha = ashaUnder("volcano.yaml");
        Match match = Sparring.mirror(ControlScheme.CLASSIC, asha).build();

        match.batch()
                .hold("red")
                .world("red", "lava")
                .hold("blue")
                .world("blue", "out")
                .step(new Events());

        assertThat(match.bodies()).extracting(Body::health).containsExactly(asha.maxHealth() - 500, 0);
    }
}
