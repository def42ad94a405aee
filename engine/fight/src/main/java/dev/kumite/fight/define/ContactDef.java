package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** How attacks meet, and what a hit does when its author does not say. Its constants are immutable. */
public final class ContactDef {
    private static final ShapeBuilder<ContactDef> KEYS = new ShapeBuilder<>("contact section");
    public static final Shape<ContactDef> SHAPE = KEYS.shape();
    public static final Spec<ContactDef> BLANK = SHAPE.blank();

    public static final Key<ContactDef, Integer> HITSTUN =
            KEYS.ticks("hitstun").or(15).is("Hitstun of a hit that gives none.");
    public static final Key<ContactDef, Integer> BLOCKSTUN =
            KEYS.ticks("blockstun").or(10).is("Blockstun of a hit that gives none.");
    public static final Key<ContactDef, Integer> HITSTOP =
            KEYS.whole("hitstop", 0, 600).or(9).is("Hitstop of a hit that gives none.");
    public static final Key<ContactDef, Decimal> PUSHBACK =
            KEYS.size("pushback").orAsWritten("25").is("Pushback of a hit that gives none.");
    public static final Key<ContactDef, Spec<VelocityDef>> AIR_LAUNCH = KEYS.child("airLaunch", VelocityDef.SHAPE)
            .or(VelocityDef.of(3, 9))
            .is("The launch of a hit that gives none, when it knocks down or its victim is in the air.");
    public static final Key<ContactDef, Spec<BonusDef>> COUNTER =
            KEYS.section("counter", BonusDef.SHAPE).is("The bonus for hitting a move's startup or active ticks.");
    public static final Key<ContactDef, Spec<BonusDef>> PUNISH =
            KEYS.section("punish", BonusDef.SHAPE).is("The bonus for hitting a move's recovery.");
    public static final Key<ContactDef, Boolean> TRADES = KEYS.flag("trades")
            .or(true)
            .is("Two strikes that reach each other both land. Otherwise a higher priority wins, and only equals "
                    + "trade.");
    public static final Key<ContactDef, Boolean> CLASHES =
            KEYS.flag("clashes").or(false).is("Strikes whose hit boxes meet cancel each other.");
    public static final Key<ContactDef, Precedence> STRIKE_AND_THROW = KEYS.choice(
                    "strikeAndThrow", Precedence.values())
            .or(Precedence.STRIKE_WINS)
            .is("Which of a strike and a throw wins on one tick.");
    public static final Key<ContactDef, Boolean> PROJECTILES_CANCEL =
            KEYS.flag("projectilesCancel").or(true).is("Projectiles that meet wear each other down by durability.");

    private ContactDef() {}
}
