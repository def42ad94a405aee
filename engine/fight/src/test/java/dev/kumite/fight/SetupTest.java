package dev.kumite.fight;

import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Snapshot;
import dev.kumite.core.State;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetupTest {
    private static final Rules BAKED = Rules.of(RULES);
    private static final Fighter FIGHTER = Fighter.of(JABBER, BAKED);

    @Test
    void slotsOrderEverythingWhateverOrderPlayersAreAddedIn() {
        Match one =
                builder(entrant("red").withSlot(0), entrant("blue").withSlot(1)).build();
        Match other =
                builder(entrant("blue").withSlot(1), entrant("red").withSlot(0)).build();

        assertThat(other.players()).extracting(Player::id).containsExactly("red", "blue");
        assertThat(other.fingerprint()).isEqualTo(one.fingerprint());
        assertThat(other.state().diff(one.state())).isEmpty();
    }

    @Test
    void playersWhoDoNotFitAreRefused() {
        assertThatThrownBy(builder(entrant("red"), entrant("red"))::build)
                .hasMessage("two players have the id \"red\"");
        assertThatThrownBy(builder(entrant("a").withSlot(1), entrant("b").withSlot(1))::build)
                .hasMessage("two players take slot 1");
        assertThatThrownBy(builder(entrant("a"), entrant("b").withSlot(2))::build)
                .hasMessageContaining("the last is 1");
        assertThatThrownBy(builder(entrant("a").withTeam(3), entrant("b").withTeam(3))::build)
                .hasMessageContaining("one team");
        assertThatThrownBy(builder(entrant("a"))::build).hasMessageContaining("2 to 4 players");
        assertThatThrownBy(builder(entrant("a"), Entrant.of("b", FIGHTER, FIGHTER))::build)
                .hasMessageContaining("these rules need 1");
        assertThatThrownBy(duel().distance(cm(900))::build).hasMessageContaining("do not fit");
        assertThatThrownBy(duel().distance(Integer.MAX_VALUE)::build).hasMessageContaining("do not fit");
    }

    @Test
    void aFighterBakedAgainstOtherRulesIsRefused() {
        Fighter stranger = Fighter.of(JABBER, Rules.of(rules(RulesDef.GUARD, GuardDef.AIR, true)));

        assertThatThrownBy(builder(entrant("a"), Entrant.of("b", stranger))::build)
                .hasMessageContaining("other rules");
    }

    @Test
    void aMatchCanStartTouchingInTheCornerWithMeter() {
        Match match = duel().distance(0).corner().meter(1500).build();

        assertThat(match.bodies()).extracting(Body::x).containsExactly(cm(715 - 56), cm(715));
        assertThat(match.bodies()).extracting(Body::facingRight).containsExactly(true, false);
        assertThat(match.bodies()).extracting(body -> Spar.meter(body, "super")).containsOnly(1500);
    }

    @Test
    void aBatchStepsByIdAndName() {
        Match named = duel().build();
        Match fast = duel().build();
        named.batch().hold("blue", "Left").hold("red", "down", "lp").step(new Events());
        fast.step(new long[] {Directions.DOWN | BAKED.buttons().mask("LP"), Directions.LEFT}, new Events());

        assertThat(named.state().diff(fast.state())).isEmpty();
        assertThat(named.bodies().get(0).move()).isNotNull();
    }

    @Test
    void aBadBatchIsRefusedAndNothingAdvances() {
        Match match = duel().build();
        long before = match.state().checksum();
        var events = new Events();

        assertThatThrownBy(() ->
                        match.batch().hold("red").hold("blue").hold("bleu").step(events))
                .hasMessageContaining("unknown player \"bleu\"");
        assertThatThrownBy(() -> match.batch().hold("red", "LP").step(events)).hasMessage("\"blue\" has no input");
        assertThatThrownBy(
                        () -> match.batch().hold("red").hold("red").hold("blue").step(events))
                .hasMessageContaining("two inputs");
        assertThatThrownBy(() -> match.batch().hold("red", "Kick").hold("blue").step(events))
                .hasMessageContaining("Kick");
        assertThatThrownBy(() -> match.batch()
                        .hold("red")
                        .hold("blue")
                        .world("red", "lava")
                        .step(events))
                .hasMessageContaining("lava");
        assertThatThrownBy(() -> match.step(new long[1], events)).hasMessageContaining("1 inputs");
        assertThat(match.state().checksum()).isEqualTo(before);
    }

    @Test
    void aPartialSnapshotOrOneOfOtherDefinitionsIsRefusedAndNothingChanges() {
        Match match = duel().build();
        Snapshot whole = Snapshot.of(match);
        match.batch().hold("red", "LP").hold("blue", "up").step(new Events());
        long before = match.state().checksum();
        var fewer = new TreeMap<>(whole.fields());
        fewer.remove("player1.body0.health");

        assertThatThrownBy(() -> new Snapshot(whole.revision(), whole.fingerprint(), 0, fewer).restore(match))
                .hasMessage("the field player1.body0.health is missing");
        assertThatThrownBy(() -> Snapshot.of(
                                builder(entrant("red"), entrant("green")).build())
                        .restore(match))
                .hasMessageContaining("other definitions");
        assertThat(match.state().checksum()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"raw", "held", "toggled"})
    void aSnapshotThatHoldsAnUndeclaredButtonIsRefusedAndNothingChanges(String field) {
        Match match = duel().build();
        Snapshot whole = Snapshot.of(match);
        long before = match.state().checksum();
        var fields = new TreeMap<>(whole.fields());
        fields.put("player1.input." + field, List.of(1 << match.inputBits(), 0));

        assertThatThrownBy(() -> new Snapshot(whole.revision(), whole.fingerprint(), 0, fields).restore(match))
                .hasMessageContaining("\"blue\" has a button that the ruleset does not declare");
        assertThat(match.state().checksum()).isEqualTo(before);
    }

    @Test
    void mechanicsRunInDeclaredOrderAndTheirFieldsRollBack() {
        Extensions both = Extensions.builtIn().with(digit("one", 1)).with(digit("two", 2));
        Rules rules = Rules.of(RULES.with(RulesDef.MECHANICS, List.of("two", "one")), both);
        Match match = duel(rules).build();
        State saved = match.state().copy();
        match.step(new long[2], new Events());

        assertThat(match.bodies().get(0).health()).isEqualTo(21);
        assertThat(match.state().diff(saved))
                .extracting(State.Difference::field)
                .contains("mechanic.one.ticks", "mechanic.two.ticks");
        match.state().copyFrom(saved);
        assertThat(match.state().diff(duel(rules).build().state())).isEmpty();
    }

    @Test
    void aStateFieldThatChangesNoOutcomeChangesNoOutcomeHash() {
        var idle = new TestMechanic("idle", (match, scope) -> {
            scope.field("spare", Role.VALUE);
            return new Mechanic.Hooks() {};
        });
        Match more = duel(Rules.of(
                        RULES.with(RulesDef.MECHANICS, List.of("idle")),
                        Extensions.builtIn().with(idle)))
                .build();

        assertThat(more.outcomeHash()).isEqualTo(duel().build().outcomeHash());
        assertThat(more.state().checksum()).isNotEqualTo(duel().build().state().checksum());
    }

    @Test
    void aMoverThatFailsTheSyncTestIsRefusedForRollbackAndTheFallbackIsUsed() {
        Extensions drifting = Extensions.builtIn().with(new Drifting());
        var spec = RULES.with(RulesDef.MOVER, "drifting");
        Rules withFallback = Rules.of(spec.with(RulesDef.FALLBACK_MOVER, "line"), drifting);

        assertThat(duel(withFallback).build().moverId()).isEqualTo("drifting");
        assertThat(duel(withFallback).buildForRollback().moverId()).isEqualTo("line");
        assertThatThrownBy(duel(Rules.of(spec, drifting))::buildForRollback)
                .hasMessageContainingAll("\"drifting\"", "player0.body0.z");
    }

    @Test
    void aMissingMoverGivesWayToItsFallback() {
        assertThat(Rules.of(RULES.with(RulesDef.MOVER, "orbit").with(RulesDef.FALLBACK_MOVER, "cage"))
                        .moverId())
                .isEqualTo("cage");
    }

    /** Writes its digit after the others' in the first body's health. */
    private static Mechanic digit(String id, int digit) {
        return new TestMechanic(id, (match, scope) -> {
            IntField ticks = scope.field("ticks", Role.CLOCK);
            return new Mechanic.Hooks() {
                @Override
                public void endOfTick(Events events) {
                    Body body = match.bodies().get(0);
                    body.setHealth(body.health() % 100 * 10 + digit);
                    ticks.add(1);
                }
            };
        });
    }

    /** A game's own mover, which wrongly counts ticks outside the state. */
    private static final class Drifting implements Mover {
        @Override
        public String id() {
            return "drifting";
        }

        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Space attach(Match match, Scope scope) {
            var ticks = new AtomicInteger();
            return new Space() {
                @Override
                public Stride stride(Numpad direction) {
                    return Stride.STAND;
                }

                @Override
                public void walk(Body body, Numpad direction) {}

                @Override
                public void face(Body body) {}

                @Override
                public void confine() {
                    match.bodies().get(0).moveTo(0, ticks.incrementAndGet());
                }

                @Override
                public int room(Body body, int directionX, int directionZ) {
                    return Integer.MAX_VALUE;
                }

                @Override
                public boolean isOut(Body body) {
                    return false;
                }
            };
        }
    }

    private static Entrant entrant(String id) {
        return Entrant.of(id, FIGHTER);
    }

    private static MatchBuilder duel() {
        return duel(BAKED);
    }

    private static MatchBuilder duel(Rules rules) {
        Fighter fighter = Fighter.of(JABBER, rules);
        return Match.builder(rules, Stage.of(STAGE))
                .add(Entrant.of("red", fighter))
                .add(Entrant.of("blue", fighter));
    }

    private static MatchBuilder builder(Entrant... entrants) {
        MatchBuilder builder = Match.builder(BAKED, Stage.of(STAGE));
        List.of(entrants).forEach(builder::add);
        return builder;
    }
}
