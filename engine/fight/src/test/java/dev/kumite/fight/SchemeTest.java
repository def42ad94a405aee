package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.into;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.SchemesDef;
import dev.kumite.fight.define.ShortcutDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchemeTest extends InEverySeat {
    private static final Spec<FighterDef> FIGHTER = SHOOTER.plus(
                    FighterDef.MOVES, "jab", JAB.plus(MoveDef.CANCEL, into("kick")))
            .plus(FighterDef.MOVES, "kick", strike("5HK", BLOW).plus(MoveDef.CANCEL, into("special")));

    @Test
    void underModernDownAndSpecialIsAQuarterCircleAtEightTenths() {
        Spar spar = with(ControlScheme.MODERN, SchemesDef.BLANK).play("2Special 5*20");

        assertThat(spar.damages()).containsExactly(80);
        assertThat(spar.all(FightEvents.MOVE)).extracting(Event::flags).containsExactly(FightEvents.EMULATED);
    }

    @ParameterizedTest
    @EnumSource(ControlScheme.class)
    void aRealMotionAlwaysDealsFullDamage(ControlScheme scheme) {
        var schemes = SchemesDef.BLANK
                .plus(SchemesDef.DYNAMIC, shortcut("5LP", "kick"))
                .with(SchemesDef.EASY_ROUTE, List.of("kick"));
        Spar spar = with(scheme, schemes).play("2 3 6LP 5*20");

        assertThat(spar.damages()).containsExactly(100);
        assertThat(spar.all(FightEvents.MOVE)).extracting(Event::flags).containsExactly(0);
    }

    @Test
    void classicHasNoShortcuts() {
        assertThat(with(ControlScheme.CLASSIC, SchemesDef.BLANK)
                        .play("2Special 5*20")
                        .moves())
                .isEmpty();
    }

    @Test
    void aFighterCanChooseItsOwnModernInputs() {
        var schemes = SchemesDef.BLANK.plus(SchemesDef.MODERN, shortcut("4Special", "fireball"));

        assertThat(with(ControlScheme.MODERN, schemes)
                        .play("2Special 5*20 4Special")
                        .moves())
                .containsExactly("21 a fireball");
    }

    @Test
    void dynamicChoosesByDistance() {
        var schemes = SchemesDef.BLANK
                .plus(SchemesDef.DYNAMIC, shortcut("5MP", "fireball").with(ShortcutDef.WHEN, "distance > 100"))
                .plus(SchemesDef.DYNAMIC, shortcut("5MP", "kick"));

        assertThat(with(ControlScheme.DYNAMIC, schemes)
                        .at(-200, 200)
                        .play("5MP")
                        .moves())
                .containsExactly("0 a fireball");
        assertThat(with(ControlScheme.DYNAMIC, schemes).play("5MP").moves()).containsExactly("0 a kick");
    }

    @Test
    void easyComboFollowsItsRouteOnlyWhileItConnects() {
        var schemes = SchemesDef.BLANK.with(SchemesDef.EASY_ROUTE, List.of("jab", "kick", "fireball"));
        String taps = "5LP 5*3 5LP 5*3 5LP 5*9";
        Spar near = with(ControlScheme.EASY_COMBO, schemes).play(taps);

        assertThat(near.moves()).containsExactly("0 a jab", "4 a kick", "8 a fireball");
        assertThat(near.damages()).containsExactly(100, 72, 64);
        assertThat(with(ControlScheme.EASY_COMBO, schemes)
                        .at(-200, 200)
                        .play(taps)
                        .moves())
                .allMatch(move -> move.endsWith("jab"));
    }

    @Test
    void playersOnDifferentSchemesShareAMatch() {
        Spar spar = with(ControlScheme.MODERN, SchemesDef.BLANK).play("2Special", "2Special");

        assertThat(spar.moves()).containsExactly("0 a fireball");
    }

    private static Spec<ShortcutDef> shortcut(String input, String move) {
        return ShortcutDef.BLANK.with(ShortcutDef.INPUT, input).with(ShortcutDef.MOVE, move);
    }

    private Spar with(ControlScheme scheme, Spec<SchemesDef> schemes) {
        return under(RULES)
                .add(List.of(FIGHTER.with(FighterDef.SCHEMES, schemes)), entrant -> entrant.withScheme(scheme))
                .add(FIGHTER)
                .start()
                .at(-28, 28);
    }
}
