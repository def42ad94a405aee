package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.FIREBALL;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.hitter;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Rounds;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoundTest extends InEverySeat {
    private static final Spec<FighterDef> KILLER =
            hitter(BLOW.with(HitDef.DAMAGE, 5000).with(HitDef.BOX, List.of(BoxDef.of(0, 0, 400, 170))));
    private static final Spec<RoundsDef> ROUNDS = RoundsDef.BLANK
            .with(RoundsDef.TICKS, 3600)
            .with(RoundsDef.KO_FREEZE, 45)
            .with(RoundsDef.WINS, 2);
    private static final String WINS_A_ROUND = "5LP 5*238";

    @Test
    void healthZeroRaisesKoAtOnceAndTheRoundIsSettledFortyFiveTicksLater() {
        Spar spar = touching(rounds(ROUNDS), KILLER, DUMMY).play("5LP 5*47");

        assertThat(spar.log(FightEvents.KO)).containsExactly("3 a");
        assertThat(spar.match.rounds().wins(spar.player(0).team())).isZero();
        assertThat(spar.idle(1).log(FightEvents.ROUND_END)).containsExactly("48");
        assertThat(spar.match.rounds().wins(spar.player(0).team())).isOne();
    }

    @Test
    void theFirstToTwoWinsAndEachStepHasAnEvent() {
        Spar spar = under(rounds(ROUNDS))
                .add(KILLER)
                .add(DUMMY)
                .start()
                .play(WINS_A_ROUND)
                .play(WINS_A_ROUND);

        assertThat(spar.order(
                        FightEvents.ROUND_START,
                        FightEvents.FIGHT,
                        FightEvents.KO,
                        FightEvents.ROUND_END,
                        FightEvents.MATCH_END))
                .containsExactly(
                        "roundStart", "fight", "ko", "roundEnd", "roundStart", "fight", "ko", "roundEnd", "matchEnd");
        assertThat(spar.match.isOver()).isTrue();
        assertThat(spar.match.rounds().winner()).isEqualTo(spar.player(0).team());
    }

    @Test
    void aNewRoundRestoresHealthAndKeepsSuperMeter() {
        Spar spar = touching(rounds(ROUNDS), KILLER, DUMMY).play("5LP 5*160");

        assertThat(spar.match.rounds().round()).isEqualTo(2);
        assertThat(spar.b().health()).isEqualTo(1000);
        assertThat(spar.b().status()).isEqualTo(Status.STAND);
        assertThat(Math.abs(spar.b().x())).isEqualTo(cm(120));
        assertThat(Spar.meter(spar.a(), "super")).isEqualTo(1500);
    }

    @Test
    void nobodyActsOrIsHitOutsideTheFight() {
        var slowBall = KILLER.plus(FighterDef.MOVES, "fireball", FIREBALL);
        Spar spar = touching(rounds(ROUNDS), KILLER, slowBall)
                .at(-180, 180)
                .play("5*8 5LP 5*20 5LP 5*150 5LP 5*9", "2 3 6LP");

        assertThat(spar.hits()).containsExactly("11 a jab");
        assertThat(spar.moves()).containsExactly("2 b fireball", "8 a jab");
    }

    @Test
    void aDoubleKoDrawsTheRound() {
        Spar spar = touching(rounds(ROUNDS), KILLER, KILLER).play("5LP 5*60", "5LP");

        assertThat(spar.log(FightEvents.KO)).containsExactly("3 a", "3 b");
        assertThat(spar.all(FightEvents.ROUND_END)).extracting(Event::amount).containsExactly(Rounds.NOBODY);
    }

    @Test
    void atTimeOutTheGreaterShareOfHealthWins() {
        Spar spar = touching(rounds(ROUNDS), JABBER, JABBER.with(FighterDef.HEALTH, 5000))
                .play("5LP 5*3599", "5LP");

        assertThat(spar.log(FightEvents.TIME_OUT)).containsExactly("3599");
        assertThat(spar.match.rounds().roundWinner()).isEqualTo(spar.player(1).team());
    }

    @Test
    void equalHealthAtTimeOutDrawsTheRound() {
        Spar spar = touching(rounds(ROUNDS), DUMMY, DUMMY.with(FighterDef.HEALTH, 7))
                .idle(3650);

        assertThat(spar.all(FightEvents.ROUND_END)).extracting(Event::amount).containsExactly(Rounds.NOBODY);
    }

    @Test
    void aKoOnTheLastTickIsAKo() {
        Spar spar = touching(rounds(ROUNDS), KILLER, DUMMY).play("5*3596 5LP 5*9");

        assertThat(spar.log(FightEvents.KO)).containsExactly("3599 a");
        assertThat(spar.all(FightEvents.TIME_OUT)).isEmpty();
    }

    @Test
    void aMatchCannotDrawForEver() {
        Spar spar =
                touching(rounds(ROUNDS.with(RoundsDef.TICKS, 10)), DUMMY, DUMMY).idle(2000);

        assertThat(spar.all(FightEvents.ROUND_END)).hasSize(3);
        assertThat(spar.all(FightEvents.MATCH_END)).extracting(Event::amount).containsExactly(Rounds.NOBODY);
    }

    @Test
    void aRematchStartsAgainWithAnEvent() {
        Spar spar = under(rounds(ROUNDS)).add(KILLER).add(DUMMY).start();
        long fresh = new Spar.Setup(Seat.FIRST_ON_THE_LEFT, rounds(ROUNDS))
                .add(KILLER)
                .add(DUMMY)
                .start()
                .match
                .outcomeHash();
        var events = new Events();
        spar.play(WINS_A_ROUND).match.rematch(events);

        assertThat(events.get(0).type()).isSameAs(FightEvents.REMATCH);
        assertThat(spar.match.outcomeHash()).isEqualTo(fresh);
    }

    private static Spec<RulesDef> rounds(Spec<RoundsDef> section) {
        return RULES.with(RulesDef.ROUNDS, section);
    }
}
