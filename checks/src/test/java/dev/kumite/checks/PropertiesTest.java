package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Encoding;
import java.util.Collections;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PropertiesTest {
    private static final int TICKS = 3000;

    /** Enough seeds to put every fighter in every slot. */
    static Stream<Card> cards() {
        return Card.modes().stream()
                .flatMap(mode -> LongStream.range(
                                0,
                                mode.equals("versus")
                                        ? 16
                                        : Card.LIBRARY.fighters().size())
                        .mapToObj(seed -> Card.draw(mode, seed)));
    }

    @ParameterizedTest
    @MethodSource("cards")
    void restoringAndReplayingAnySpanGivesTheSameState(Card card) {
        Properties.replays(card, TICKS);
    }

    @ParameterizedTest
    @MethodSource("cards")
    void swappingSlotsAndSidesGivesTheMirroredMatch(Card card) {
        Properties.mirrors(card, TICKS);
    }

    @ParameterizedTest
    @MethodSource("cards")
    void noFighterLeavesTheStageOrSticksInAState(Card card) {
        Properties.staysInPlay(card, TICKS);
    }

    @Test
    void theRandomInputReachesEveryKindOfContact() {
        var seen = new TreeSet<String>();
        var events = new Events();
        cards().forEach(card -> {
            Match match = card.match();
            var masher = new Masher(match, card.seed());
            while (match.tick() < TICKS) {
                match.step(masher.next(), events);
                IntStream.range(0, events.size())
                        .forEach(i -> seen.add(events.get(i).type().name()));
            }
        });

        assertThat(seen)
                .contains(
                        "hit",
                        "block",
                        "throw",
                        "throwBreak",
                        "parry",
                        "armor",
                        "clash",
                        "superFreeze",
                        "bounce",
                        "enter",
                        "ko",
                        "roundEnd");
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.checks.Card#modes")
    void everyMoverPassesTheSyncTestAndEveryFighterSurvivesItsEncoding(String mode) {
        Rules rules = Card.rules(mode);
        Rules decoded = Rules.of(
                Encoding.decode(RulesDef.SHAPE, Encoding.encode(rules.definition())),
                Extensions.load(getClass().getClassLoader()));
        Stage stage = Card.LIBRARY.stageFor(rules);
        for (String name : Card.LIBRARY.fighters()) {
            Fighter fighter = Card.fighter(name, rules);
            Fighter again =
                    Fighter.of(Encoding.decode(FighterDef.SHAPE, Encoding.encode(fighter.definition())), decoded);
            Match original = mirrorMatch(rules, stage, fighter);
            Match copy = mirrorMatch(decoded, stage, again);
            var masher = new Masher(original, 1);
            var events = new Events();
            while (original.tick() < 500) {
                long[] inputs = masher.next();
                original.step(inputs, events);
                copy.step(inputs, events);
            }

            assertThat(original.moverId()).isEqualTo(rules.moverId());
            assertThat(copy.fingerprint()).isEqualTo(original.fingerprint());
            assertThat(copy.state().diff(original.state())).isEmpty();
        }
    }

    private static Match mirrorMatch(Rules rules, Stage stage, Fighter fighter) {
        Fighter[] team = Collections.nCopies(rules.teamSize(), fighter).toArray(Fighter[]::new);
        return Match.builder(rules, stage)
                .add(Entrant.of("a", team))
                .add(Entrant.of("b", team))
                .buildForRollback();
    }
}
