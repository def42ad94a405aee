package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.fight.contact.Combatant;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.ContactResolver;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.contact.Verdict;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.part.ComboLedger;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.part.Rounds;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each part, used with no match around it. */
class PartsAloneTest {
    private static final Hit HIT = Hit.of(BLOW, RULES, 9);

    @Test
    void theControllerIsToldGroundedAndAnswersWithMovementAndTags() {
        var lunge = WindowDef.of(1, 2)
                .with(WindowDef.VELOCITY, VelocityDef.of(5, 0))
                .with(WindowDef.INVULNERABLE, List.of("throw"));
        Fighter fighter = Fighter.of(
                fighter("jab", JAB.with(MoveDef.TAGS, List.of("light")).plus(MoveDef.TIMELINE, lunge)),
                Rules.of(RULES));
        Move jab = fighter.moves().get(0);
        Scope scope = Scope.root();
        var controller = new Controller(scope, fighter, 2);
        scope.allocate();

        controller.setGrounded(false);
        assertThat(controller.tryStart(jab)).isFalse();
        controller.setGrounded(true);
        assertThat(controller.movement()).isEqualTo(Controller.Movement.LOCKED);
        IntStream.range(0, 4).forEach(tick -> controller.advance());
        assertThat(controller.tryStart(jab)).isTrue();
        assertThat(controller.movement()).isEqualTo(Controller.Movement.SCRIPTED);
        assertThat(controller.hasTag("light")).isTrue();
        assertThat(controller.scriptedSpeed(0)).isEqualTo(5000);
        assertThat(controller.isInvulnerableTo(HitKind.THROW)).isTrue();

        IntStream.range(0, 3).forEach(tick -> controller.advance());
        assertThat(List.of(controller.moveTick(), controller.scriptedSpeed(-1))).containsExactly(4, -1);
        assertThat(controller.isInvulnerableTo(HitKind.THROW)).isFalse();
        assertThat(controller.activeHit(1)).isSameAs(jab.hits().get(0));
        controller.connect(1, true);
        controller.freeze(1);
        assertThat(controller.activeHit(1)).isNull();
        assertThat(controller.movement()).isEqualTo(Controller.Movement.FROZEN);
        assertThat(controller.advance()).isFalse();

        controller.interrupt(Status.HITSTUN, 1);
        assertThat(controller.move()).isNull();
        assertThat(controller.hasTag("light")).isFalse();
        controller.advance();
        controller.advance();
        assertThat(controller.movement()).isEqualTo(Controller.Movement.FREE);
    }

    @Test
    void aMalformedContactIsRefusedAndNothingIsAdded() {
        var resolver = new ContactResolver<Post>(RULES, 1);
        var a = new Post();
        var b = new Post();

        assertThatThrownBy(() -> resolver.add(a, a, HIT)).hasMessage("a fighter cannot hit itself");
        assertThatThrownBy(() -> resolver.add(a, b, null)).hasMessage("hit");
        assertThat(resolver.size()).isZero();
        Contact<Post> contact = resolver.add(a, b, HIT);
        assertThatThrownBy(() -> contact.withPower(-1)).hasMessageContaining("negative");
        assertThatThrownBy(() -> resolver.add(b, a, HIT)).hasMessageContaining("capacity");
        resolver.resolve();
        assertThat(contact.verdict()).isEqualTo(Verdict.HIT);
        assertThat(contact.damage()).isEqualTo(100);
    }

    @Test
    void theLedgerClearsAPairAnAttackerATargetOrAll() {
        Scope scope = Scope.root();
        var ledger = new ComboLedger(scope, ComboDef.BLANK.with(ComboDef.STEP, 0), 4);
        State state = scope.allocate();
        for (int attacker : List.of(0, 1)) {
            ledger.on(2).land(attacker, HIT, 10);
            ledger.on(3).land(attacker, HIT, 10);
        }
        State both = state.copy();
        Function<Runnable, List<Integer>> after = clearing -> {
            state.copyFrom(both);
            clearing.run();
            return List.of(ledger.on(2).damage(), ledger.on(3).damage());
        };

        assertThat(after.apply(() -> ledger.on(2).clear(0))).containsExactly(10, 20);
        assertThat(after.apply(() -> ledger.clearAttacker(0))).containsExactly(10, 10);
        assertThat(after.apply(() -> ledger.on(2).clear())).containsExactly(0, 20);
        assertThat(after.apply(ledger::clear)).containsExactly(0, 0);
    }

    @Test
    void metersClampGainsAndSpendAllOrNothing() {
        Scope scope = Scope.root();
        var meters = new Meters(scope, Map.of("heat", ResourceDef.BLANK.with(ResourceDef.MAX, 100)));
        scope.allocate();
        meters.gain(0, Integer.MAX_VALUE);

        assertThat(meters.spend(0, 101)).isFalse();
        assertThat(meters.spend(0, 60)).isTrue();
        assertThat(meters.value(0)).isEqualTo(40);
    }

    @Test
    void roundsAreToldHealthAndSayWhenToReset() {
        Scope scope = Scope.root();
        var rounds = new Rounds(scope, RoundsDef.BLANK, 2);
        scope.allocate();
        rounds.restart(false);
        var events = new Events();
        int[] health = {10, 0};
        int ticks = 0;
        while (!rounds.advance(health, events)) {
            ticks++;
        }

        assertThat(ticks).isEqualTo(45 + 100);
        assertThat(IntStream.range(0, events.size())
                        .mapToObj(i -> events.get(i).type().name()))
                .containsExactly("ko", "roundStart", "fight", "roundEnd");
        assertThat(List.of(rounds.wins(0), rounds.round())).containsExactly(1, 2);
    }

    @Test
    void bothRedsTargetTheFirstBlueAndBothBluesTheSecondRed() {
        Arena.Position[] at = {new Spot(0, 0, 1), new Spot(2, 0, 1), new Spot(8, 1, -1), new Spot(12, 0, -1)};
        var arena = new Arena(Scope.root(), ArenaDef.BLANK, 0, 0, 1, 1);

        assertThat(IntStream.range(0, 4).map(slot -> arena.chooseTarget(slot, Arena.NOBODY, at)))
                .containsExactly(2, 2, 1, 1);
    }

    @Test
    void onATieAFighterKeepsItsTargetElseTakesTheOneItFacesElseTheLowerSlot() {
        var arena = new Arena(Scope.root(), ArenaDef.BLANK, 0, 1, 2);
        Arena.Position[] between = {new Spot(0, 0, 1), new Spot(-5, 0, 1), new Spot(5, 0, 1)};
        Arena.Position[] abreast = {new Spot(0, 0, 1), new Spot(5, 3, 1), new Spot(5, -3, 1)};

        assertThat(arena.chooseTarget(0, 1, between)).isEqualTo(1);
        assertThat(arena.chooseTarget(0, Arena.NOBODY, between)).isEqualTo(2);
        assertThat(arena.chooseTarget(0, Arena.NOBODY, abreast)).isEqualTo(1);
    }

    @Test
    void aFighterKeepsItsFacingWhenLevelOrAlone() {
        var ghost = fighter("fade", action("5HP", 50, WindowDef.BLANK.with(WindowDef.PASS_THROUGH, true)));
        Spar level = new Spar.Setup(Seat.LAST_ON_THE_RIGHT, RULES)
                .add(DUMMY)
                .add(ghost)
                .start()
                .play("5", "5HP");
        level.b().moveTo(level.a().x(), 0);
        Spar alone = new Spar.Setup(Seat.LAST_ON_THE_RIGHT, RULES)
                .add(DUMMY)
                .add(DUMMY)
                .start();
        alone.b().setHealth(0);
        alone.b().moveTo(alone.a().x() + cm(200), 0);

        assertThat(level.idle(5).a().facingRight()).isFalse();
        assertThat(alone.idle(5).a().facingRight()).isFalse();
        assertThat(alone.a().target()).isNull();
    }

    private record Spot(int x, int z, int headingX) implements Arena.Position {
        @Override
        public int headingZ() {
            return 0;
        }

        @Override
        public boolean isTargetable() {
            return true;
        }
    }

    /** Stands there and takes it. */
    private static final class Post implements Combatant {
        @Override
        public Posture posture() {
            return Posture.STANDING;
        }

        @Override
        public Exposure exposure() {
            return Exposure.NONE;
        }

        @Override
        public boolean isThrowable() {
            return true;
        }

        @Override
        public @Nullable Posture guardAgainst(Contact<?> contact) {
            return null;
        }
    }

    @Test
    void anEditedStateCannotMakeATeamThatDoesNotExistWinARound() {
        Scope scope = Scope.root();
        var rounds = new Rounds(scope, RoundsDef.BLANK.with(RoundsDef.KO_FREEZE, 0), 2);
        State state = scope.allocate();
        rounds.restart(false);
        state.set(state.layout().find("contenders").orElseThrow(), 0, 1 << 5);
        rounds.advance(new int[] {1, 1}, new Events());

        assertThat(rounds.phase()).isEqualTo(Rounds.Phase.REST);
        assertThat(rounds.roundWinner()).isEqualTo(Rounds.NOBODY);
    }
}
