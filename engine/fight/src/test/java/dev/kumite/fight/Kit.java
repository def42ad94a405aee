package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** Small parts from which rule tests make their own fighters. */
final class Kit {
    static final Spec<RulesDef> RULES = RulesDef.BLANK.with(RulesDef.NAME, "Test");
    static final Spec<StageDef> STAGE = StageDef.BLANK.with(StageDef.NAME, "Test");

    /** Reaches any posture but downed, from 150 cm away. */
    static final Spec<BoxDef> REACH = BoxDef.of(20, 0, 150, 170);

    /** A hit with no hitstop or pushback, so that ticks and places are easy to count. */
    static final Spec<HitDef> BLOW = HitDef.BLANK
            .with(HitDef.DAMAGE, 100)
            .with(HitDef.HITSTUN, 13)
            .with(HitDef.BLOCKSTUN, 8)
            .with(HitDef.HITSTOP, 0)
            .with(HitDef.PUSHBACK, 0)
            .plus(HitDef.BOX, REACH);

    static final Spec<HitDef> GRAB = BLOW.with(HitDef.KIND, HitKind.THROW).with(HitDef.DAMAGE, 500);
    static final Spec<HitDef> LAUNCHER = BLOW.with(HitDef.LAUNCH, VelocityDef.of(0, 15));

    /** Hits on tick 3 and lasts 13. */
    static final Spec<MoveDef> JAB = strike("5LP", BLOW);

    /** Grabs on tick 3. */
    static final Spec<MoveDef> THROW = strike("LP+LK", GRAB);

    static final Spec<EntityDef> BALL = EntityDef.BLANK
            .with(EntityDef.DURATION, 100)
            .with(EntityDef.VELOCITY, VelocityDef.of(10, 0))
            .with(EntityDef.HIT, BLOW.with(HitDef.BOX, List.of(BoxDef.of(-10, -10, 20, 20))));

    /** Spawns a ball on its third tick after the press, and lasts 13. */
    static final Spec<MoveDef> FIREBALL = timed("236P")
            .with(MoveDef.TAGS, List.of("special"))
            .with(
                    MoveDef.SPAWN,
                    SpawnDef.BLANK
                            .with(SpawnDef.ENTITY, "ball")
                            .with(SpawnDef.X, 30)
                            .with(SpawnDef.Y, 100));

    static final Spec<FighterDef> DUMMY = FighterDef.BLANK
            .with(FighterDef.NAME, "Dummy")
            .with(FighterDef.HEALTH, 1000)
            .plus(FighterDef.ENTITIES, "ball", BALL);

    static final Spec<FighterDef> JABBER = fighter("jab", JAB);
    static final Spec<FighterDef> THROWER = JABBER.plus(FighterDef.MOVES, "throw", THROW);
    static final Spec<FighterDef> SHOOTER = JABBER.plus(FighterDef.MOVES, "fireball", FIREBALL);

    private Kit() {}

    /** Startup 4, active 3, recovery 7. */
    static Spec<MoveDef> timed(String input) {
        return MoveDef.BLANK
                .with(MoveDef.INPUT, input)
                .with(MoveDef.STARTUP, 4)
                .with(MoveDef.ACTIVE, 3)
                .with(MoveDef.RECOVERY, 7)
                .with(MoveDef.LIMB, false);
    }

    static Spec<MoveDef> strike(String input, Spec<HitDef> hit) {
        return timed(input).with(MoveDef.HIT, hit);
    }

    /** A move that is only reached from another. */
    static Spec<MoveDef> lasting(int duration) {
        return MoveDef.BLANK.with(MoveDef.DURATION, duration);
    }

    static Spec<MoveDef> action(String input, int duration, Spec<WindowDef> window) {
        return lasting(duration).with(MoveDef.INPUT, input).plus(MoveDef.TIMELINE, window);
    }

    static Spec<FighterDef> fighter(String name, Spec<MoveDef> move) {
        return DUMMY.plus(FighterDef.MOVES, name, move);
    }

    /** A fighter whose jab has this hit. */
    static Spec<FighterDef> hitter(Spec<HitDef> hit) {
        return fighter("jab", strike("5LP", hit));
    }

    static Spec<CancelDef> into(String... labels) {
        return CancelDef.BLANK.with(CancelDef.INTO, List.of(labels));
    }

    /** The usual rules with one setting of one section changed. */
    static <C, V> Spec<RulesDef> rules(Key<RulesDef, Spec<C>> section, Key<C, V> key, V value) {
        return RULES.with(section, RULES.get(section).with(key, value));
    }

    static int cm(int centimetres) {
        return Fixed.of(centimetres);
    }
}
