package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Scalar.Formula;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** One attack: where it reaches, who can stop it and what it does. Its constants are immutable. */
public final class HitDef extends ReactionDef {
    private static final ShapeBuilder<HitDef> KEYS = new ShapeBuilder<>("hit", ReactionDef.SHAPE);
    public static final Shape<HitDef> SHAPE = KEYS.shape();
    public static final Spec<HitDef> BLANK = SHAPE.blank();

    public static final Key<HitDef, Formula> DAMAGE =
            KEYS.formula("damage").orAsWritten("0").is("Damage before scaling.");
    public static final Key<HitDef, HitKind> KIND =
            KEYS.choice("kind", HitKind.values()).is("By default a strike in a move, and a projectile in an entity.");
    public static final Key<HitDef, List<Spec<BoxDef>>> BOX = KEYS.items("box", BoxDef.SHAPE)
            .is("Where it reaches: one box or a list. With none, it hits the victim that the move holds.");
    public static final Key<HitDef, List<String>> GUARD = KEYS.names("guard")
            .atMost(16)
            .or(List.of("mid"))
            .is("The postures that block it, or one of the ruleset's heights: high, mid, low or overhead.");
    public static final Key<HitDef, Boolean> UNBLOCKABLE =
            KEYS.flag("unblockable").or(false).is("No guard stops it.");
    public static final Key<HitDef, Boolean> PIERCING =
            KEYS.flag("piercing").or(false).is("It goes through armor that allows that.");
    public static final Key<HitDef, Integer> PRIORITY =
            KEYS.whole("priority", -100, 100).or(0).is("Of several hits on one target in one tick, the highest lands.");
    public static final Key<HitDef, Integer> BLOCKSTUN =
            KEYS.ticks("blockstun").is("Ticks after the contact tick, hitstop aside, in which a blocker cannot act.");
    public static final Key<HitDef, Integer> ON_BLOCK = KEYS.whole("onBlock", -1000, 1000)
            .insteadOf(BLOCKSTUN)
            .is("Advantage when the first active tick is blocked.");
    public static final Key<HitDef, Decimal> BLOCK_PUSHBACK =
            KEYS.offset("blockPushback").is("How far a blocker slides. By default, the pushback.");
    public static final Key<HitDef, Integer> BLOCK_HITSTOP =
            KEYS.whole("blockHitstop", 0, 600).is("Ticks for which both freeze on block. By default, the hitstop.");
    public static final Key<HitDef, Integer> CHIP =
            KEYS.whole("chip", 0, 1_000_000).or(0).is("Damage through a block.");
    public static final Key<HitDef, Integer> GUARD_DAMAGE =
            KEYS.whole("guardDamage", 0, 1_000_000).or(0).is("What a block takes from the guard meter.");
    public static final Key<HitDef, Integer> METER = KEYS.whole("meter", 0, 1_000_000)
            .is("Super meter that a hit earns. By default, the ruleset's share of the damage.");
    public static final Key<HitDef, Integer> JUGGLE = KEYS.whole("juggle", 0, 1000)
            .or(1)
            .is("What hitting a juggled victim takes from the combo's budget. A move pays once.");
    public static final Key<HitDef, Decimal> STARTER =
            KEYS.decimal("starter", 0, 1).orAsWritten("1").is("Scales the rest of a combo that this hit starts.");
    public static final Key<HitDef, Decimal> MINIMUM = KEYS.decimal("minimum", 0, 1)
            .orAsWritten("0")
            .is("The least share of its damage that it deals, however long the combo.");
    public static final Key<HitDef, String> GROUP = KEYS.text("group")
            .is("Hits of one move with the same group land once between them, as a sweet spot and a sour spot do.");
    public static final Key<HitDef, String> SCRIPT = KEYS.text("script")
            .is("On contact the attacker holds the victim and goes on to this move, whose timeline places and hits "
                    + "it.");
    public static final Key<HitDef, Integer> HOLD = KEYS.whole("hold", 1, 600)
            .or(24)
            .insteadOf(SCRIPT)
            .is("For a throw with no script: ticks for which the victim is held before the damage.");
    public static final Key<HitDef, Boolean> SWITCH_SIDES =
            KEYS.flag("switchSides").or(false).is("A throw with no script sends its victim behind the attacker.");
    public static final Key<HitDef, Boolean> BREAKABLE = KEYS.flag("breakable")
            .or(true)
            .is("Whether the victim can break this throw. Command throws usually say false.");
    public static final Key<HitDef, Boolean> AIR = KEYS.flag("air")
            .or(false)
            .is("This throw catches only fighters in the air, instead of only those on the ground.");
    public static final Key<HitDef, Spec<OutcomeDef>> STANDING =
            KEYS.child("standing", OutcomeDef.SHAPE).is("What changes against a standing victim.");
    public static final Key<HitDef, Spec<OutcomeDef>> CROUCHING =
            KEYS.child("crouching", OutcomeDef.SHAPE).is("What changes against a crouching victim.");
    public static final Key<HitDef, Spec<OutcomeDef>> AIRBORNE =
            KEYS.child("airborne", OutcomeDef.SHAPE).is("What changes against a victim in the air.");
    public static final Key<HitDef, Spec<OutcomeDef>> DOWNED = KEYS.child("downed", OutcomeDef.SHAPE)
            .is("What changes against a victim on the floor. Without it, the hit cannot reach one.");
    public static final Key<HitDef, Spec<OutcomeDef>> COUNTER = KEYS.child("counter", OutcomeDef.SHAPE)
            .is("What changes on a counter hit. Damage or stun given here replaces the ruleset's bonus.");
    public static final Key<HitDef, Spec<OutcomeDef>> PUNISH =
            KEYS.child("punish", OutcomeDef.SHAPE).is("What changes on a punish counter, in the same way.");

    private HitDef() {}
}
