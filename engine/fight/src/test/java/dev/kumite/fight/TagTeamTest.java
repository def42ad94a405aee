package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.TeamDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

class TagTeamTest extends InEverySeat {
    private static final Spec<StageDef> OPEN = STAGE.with(StageDef.WALLS, false).with(StageDef.MAX_APART, 0);
    private static final Spec<RulesDef> PAIRS = rules(RulesDef.TEAM, TeamDef.SIZE, 2)
            .plus(RulesDef.MOVES, "swap", action("2Assist", 1, WindowDef.BLANK.with(WindowDef.TEAM, TeamAction.SWAP)))
            .plus(
                    RulesDef.MOVES,
                    "call",
                    action("5Assist", 1, WindowDef.BLANK.with(WindowDef.TEAM, TeamAction.ASSIST)));
    private static final Spec<RulesDef> TAG = rules(RulesDef.TEAM, TeamDef.SIZE, 3)
            .with(RulesDef.ROUNDS, RoundsDef.BLANK.with(RoundsDef.WINS, 1))
            .plus(RulesDef.MOVES, "swap", action("2Assist", 1, WindowDef.BLANK.with(WindowDef.TEAM, TeamAction.SWAP)))
            .plus(
                    RulesDef.MOVES,
                    "call",
                    action("5Assist", 1, WindowDef.BLANK.with(WindowDef.TEAM, TeamAction.ASSIST)));
    private static final Spec<FighterDef> MEMBER = JABBER.with(FighterDef.ASSIST, "jab")
            .plus(FighterDef.MOVES, "finisher", strike("5HP", BLOW.with(HitDef.DAMAGE, 5000)));

    @Test
    void threeOnThreeIsTwoPlayersAndSixBodies() {
        Match match = teams().match;

        assertThat(match.playerCount()).isEqualTo(2);
        assertThat(match.bodies()).hasSize(6).filteredOn(Body::onStage).hasSize(2);
    }

    @Test
    void aSwapBringsTheNextBodyToTheSameSpotAndHasACooldown() {
        Spar spar = teams().play("2Assist 5*30 2Assist");

        assertThat(spar.a()).isSameAs(spar.player(0).bodies().get(1));
        assertThat(spar.x(spar.a())).isEqualTo(cm(-28));
        assertThat(spar.play("5*100 2Assist").a())
                .isSameAs(spar.player(0).bodies().get(2));
    }

    @Test
    void anAssistDoesItsMoveLeavesAndHasACooldown() {
        Spar spar = teams().play("5Assist 5*99 5Assist 5*69 5Assist 5*20");

        assertThat(spar.hits()).containsExactly("4 a jab", "174 a jab");
        assertThat(spar.a()).isSameAs(spar.player(0).bodies().get(0));
        assertThat(spar.player(0).bodies().get(1).onStage()).isFalse();
    }

    @Test
    void anAssistCanBeHit() {
        Spar spar = teams().play("5 5Assist 4*9", "5LP");

        assertThat(spar.player(0).bodies()).extracting(Body::health).containsExactly(1000, 880, 1000);
    }

    @Test
    void aBenchedBodyRegainsOnlyItsRecoverableHealth() {
        Spar spar = teams().play("5*30", "5LP");
        Body hurt = spar.a();

        assertThat(List.of(hurt.health(), hurt.recoverable())).containsExactly(900, 40);
        assertThat(spar.play("2Assist 5*5").player(0).bodies().get(0).health()).isEqualTo(910);
        assertThat(spar.idle(100).player(0).bodies().get(0).health()).isEqualTo(940);
    }

    @Test
    void theTeamSharesItsSuperMeter() {
        assertThat(Spar.meter(teams().play("5LP 5*20 2Assist").a(), "super")).isEqualTo(30);
    }

    @Test
    void theNextBodyEntersAfterAKoAndTheLastKoEndsTheMatch() {
        Spar spar = teams();
        for (int beaten = 0; beaten < 3; beaten++) {
            assertThat(spar.b()).isSameAs(spar.player(1).bodies().get(beaten));
            assertThat(spar.match.isOver()).isFalse();
            spar.at(-28, 28).play("5HP 5*120");
        }

        assertThat(spar.match.rounds().winner()).isEqualTo(spar.player(0).team());
    }

    @Test
    void aDoubleKoWithReservesOnOneSideIsThatSidesWin() {
        Spar spar = teams().play("5HP 5*120")
                .at(-28, 28)
                .play("5HP 5*120")
                .cornered()
                .play("5HP 5*60", "5HP");

        assertThat(spar.all(FightEvents.KO)).hasSize(4);
        assertThat(spar.match.rounds().winner()).isEqualTo(spar.player(0).team());
    }

    @Test
    void aTeammateDoesNotFollowARingOutOverTheEdge() {
        List<Spec<FighterDef>> team = List.of(MEMBER, MEMBER, MEMBER);
        Spar spar = under(TAG)
                .on(STAGE.with(StageDef.WALLS, false))
                .add(team, entrant -> entrant)
                .add(team, entrant -> entrant)
                .start();

        assertThat(spar.at(600, 740).play("5*200", "4*9").all(FightEvents.KO)).hasSize(1);
    }

    @Test
    void aCooldownOutlastsASpellOnTheBench() {
        var member = fighter("jab", Kit.JAB.with(MoveDef.COOLDOWN, 1000));
        Spar spar = pairs(STAGE, member).play("5LP 5*20 2Assist 5*130 2Assist 5*5 5LP 5*5");

        assertThat(spar.moves()).filteredOn(move -> move.endsWith("jab")).hasSize(1);
    }

    @Test
    void anAssistCalledAtAnOpenEdgeAppearsBesideItsCaller() {
        Spar spar = pairs(OPEN, JABBER.with(FighterDef.ASSIST, "jab"))
                .at(-730, -600)
                .play("5Assist 5");

        assertThat(spar.x(spar.player(0).bodies().get(1))).isLessThan(Kit.cm(-700));
    }

    private Spar pairs(Spec<StageDef> stage, Spec<FighterDef> member) {
        return under(PAIRS)
                .on(stage)
                .add(List.of(member, member), entrant -> entrant)
                .add(List.of(member, member), entrant -> entrant)
                .start();
    }

    private Spar teams() {
        List<Spec<FighterDef>> team = List.of(MEMBER, MEMBER, MEMBER);
        return under(TAG)
                .add(team, entrant -> entrant)
                .add(team, entrant -> entrant)
                .start()
                .at(-28, 28);
    }
}
