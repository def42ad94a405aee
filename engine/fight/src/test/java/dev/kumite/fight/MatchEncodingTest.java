package dev.kumite.fight;

import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.fighter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Scalar;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A match that is built again from its encoding is the same match. */
class MatchEncodingTest {
    private static final Spec<MoveDef> TWO_STRENGTHS =
            JAB.with(MoveDef.STRENGTHS, List.of("light", "heavy")).withEach(MoveDef.INPUT, List.of("5LP", "5HP"));

    /** The line, under another id. */
    private record Rail(String id, int revision) implements Mover {
        @Override
        public Space attach(Match match, Scope scope) {
            return Extensions.builtIn().mover("line").attach(match, scope);
        }
    }

    private static MatchBuilder duel(Rules rules, Spec<FighterDef> spec) {
        Fighter fighter = Fighter.of(spec, rules);
        return Match.builder(rules, Stage.of(STAGE))
                .add(Entrant.of("a", fighter))
                .add(Entrant.of("b", fighter));
    }

    private static void assertDecodesToItself(Match original) {
        Match copy = Match.decode(original.encode(), Extensions.builtIn());
        assertThat(copy.encode()).isEqualTo(original.encode());
        assertThat(copy.fingerprint()).isEqualTo(original.fingerprint());
        while (original.tick() < 60) {
            long[] inputs = new long[original.playerCount()];
            inputs[0] = original.tick() == 1 ? original.rules().buttons().mask("LP") : 0;
            original.step(inputs, new Events());
            copy.step(inputs, new Events());
            assertThat(copy.state().checksum())
                    .as("tick %d", copy.tick())
                    .isEqualTo(original.state().checksum());
        }
    }

    static Stream<Spec<RulesDef>> resourcesThatSayTheDefault() {
        return Stream.of(
                RULES.plus(RulesDef.RESOURCES, "super", ResourceDef.BLANK.with(ResourceDef.CARRIES, false)),
                RULES.plus(RulesDef.RESOURCES, "guard", ResourceDef.BLANK.with(ResourceDef.START, 0)),
                RULES.plus(RulesDef.RESOURCES, "guard", ResourceDef.BLANK.with(ResourceDef.REGEN, 0)));
    }

    @ParameterizedTest
    @MethodSource("resourcesThatSayTheDefault")
    void aDefaultThatOverridesAUsualResourceSurvives(Spec<RulesDef> spec) {
        Rules rules = Rules.of(spec);

        assertThat(Rules.of(Encoding.decode(RulesDef.SHAPE, rules.encoding)).encoding)
                .isEqualTo(rules.encoding);
        assertDecodesToItself(duel(rules, JABBER).build());
    }

    @Test
    void anExpressionKeepsItsSpaces() {
        var hit = Kit.BLOW.with(HitDef.DAMAGE, new Scalar.Formula(" 100 "));

        assertDecodesToItself(duel(Rules.of(RULES), Kit.hitter(hit)).build());
    }

    @Test
    void aCueChangesNoField() {
        var move = action(
                        "5LP",
                        20,
                        WindowDef.of(2, 3).with(WindowDef.WHEN, "true").with(WindowDef.TRACK, true))
                .plus(MoveDef.TIMELINE, WindowDef.of(6, 6).with(WindowDef.CUE, List.of("shout")));

        assertDecodesToItself(duel(Rules.of(RULES), fighter("taunt", move)).build());
    }

    static Stream<Spec<FighterDef>> fightersOverTheRulesetsStrengths() {
        Spec<MoveDef> removed = MoveDef.BLANK.with(MoveDef.REMOVE, true);
        return Stream.of(
                fighter("own", TWO_STRENGTHS),
                fighter("poke", MoveDef.BLANK.with(MoveDef.EXTENDS, "poke").with(MoveDef.STARTUP, 9)),
                fighter("jab", removed).plus(FighterDef.MOVES, "poke", JAB),
                fighter("kick", TWO_STRENGTHS),
                DUMMY.plus(FighterDef.MOVES, "poke", removed));
    }

    @ParameterizedTest
    @MethodSource("fightersOverTheRulesetsStrengths")
    void resolvingMovesAgainChangesNothing(Spec<FighterDef> spec) {
        Rules rules = Rules.of(RULES.plus(RulesDef.MOVES, "jab", JAB)
                .plus(RulesDef.MOVES, "poke", TWO_STRENGTHS)
                .plus(RulesDef.MOVES, "kick-light", TWO_STRENGTHS));
        Fighter fighter = Fighter.of(spec, rules);

        Fighter again = Fighter.of(Encoding.decode(FighterDef.SHAPE, fighter.encoding), rules);

        assertThat(again.encoding).isEqualTo(fighter.encoding);
        assertThat(again.moves()).hasToString(fighter.moves().toString());
        assertDecodesToItself(duel(rules, spec).build());
    }

    @Test
    void aMoveReplacesOnlyTheStrengthsOfItsOwnName() {
        Rules rules = Rules.of(RULES.plus(RulesDef.MOVES, "kick-flip", TWO_STRENGTHS));

        assertThat(Fighter.of(fighter("kick", JAB), rules).moves())
                .map(Move::name)
                .containsExactly("kick", "kick-flip-light", "kick-flip-heavy");
    }

    @Test
    void onlyTheMoverThatWasUsedIsNeeded() {
        Extensions withRail = Extensions.builtIn().with(new Rail("rail", 1));
        Rules unusedFallback = Rules.of(RULES.with(RulesDef.FALLBACK_MOVER, "rail"), withRail);
        Spec<RulesDef> railOrLine = RULES.with(RulesDef.MOVER, "rail").with(RulesDef.FALLBACK_MOVER, "line");
        byte[] onTheRail = duel(Rules.of(railOrLine, withRail), JABBER).build().encode();
        byte[] onTheLine = duel(Rules.of(railOrLine), JABBER).build().encode();
        var decoder = new MatchDecoder(withRail);

        assertDecodesToItself(duel(unusedFallback, JABBER).build());
        assertThat(decoder.decode(onTheRail).moverId()).isEqualTo("rail");
        assertThat(decoder.decode(onTheLine).moverId()).isEqualTo("line");
        assertThatThrownBy(() -> Match.decode(onTheRail, Extensions.builtIn()))
                .hasMessageContaining("unknown mover \"rail\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\uD83D", "\uDE00a"})
    void halfACharacterIsRefusedBeforeAMatchIsPlayedWithIt(String text) {
        assertThatThrownBy(() -> Entrant.of(text)).hasMessageContaining("half of a character");
        assertThatThrownBy(() -> fighter(text, JAB)).hasMessageContaining("half of a character");
        assertThatThrownBy(() -> DUMMY.with(FighterDef.NAME, text)).hasMessageContaining("half of a character");
    }

    @Test
    void anIdThatCanPlayCanBeEncoded() {
        String longest = "😀".repeat(500);
        Rules rules = Rules.of(RULES);

        assertDecodesToItself(duel(rules, JABBER)
                .add(Entrant.of(longest, Fighter.of(JABBER, rules)))
                .build());
        assertThatThrownBy(() -> Entrant.of(longest + "!")).hasMessageContaining("the limit is 1000");
    }
}
