package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** What a hit does to its victim: the keys that a hit and each of its cases share. Its constants are immutable. */
public abstract class ReactionDef {
    private static final ShapeBuilder<ReactionDef> KEYS = new ShapeBuilder<>("reaction");
    static final Shape<ReactionDef> SHAPE = KEYS.shape();

    public static final Key<ReactionDef, Integer> HITSTUN =
            KEYS.ticks("hitstun").is("Ticks after the contact tick, hitstop aside, in which the victim cannot act.");
    public static final Key<ReactionDef, Integer> ON_HIT = KEYS.whole("onHit", -1000, 1000)
            .insteadOf(HITSTUN)
            .is("Advantage when the first active tick hits. Positive means that the attacker acts first.");
    public static final Key<ReactionDef, Decimal> PUSHBACK =
            KEYS.offset("pushback").is("How far the victim slides. What a wall stops moves the attacker instead.");
    public static final Key<ReactionDef, Spec<VelocityDef>> LAUNCH =
            KEYS.child("launch", VelocityDef.SHAPE).is("Sends the victim into the air; x is away from the attacker.");
    public static final Key<ReactionDef, Integer> UNTECHABLE =
            KEYS.ticks("untechable").is("Ticks before a victim in the air can recover. By default, the hitstun.");
    public static final Key<ReactionDef, Knockdown> KNOCKDOWN = KEYS.choice("knockdown", Knockdown.values())
            .is("Whether the victim ends on the floor. By default soft after a launch with no untechable time.");
    public static final Key<ReactionDef, Boolean> CRUMPLE =
            KEYS.flag("crumple").is("The victim stays up, open to hits, for the hitstun and then falls.");
    public static final Key<ReactionDef, Boolean> WALL_BOUNCE =
            KEYS.flag("wallBounce").is("A launched victim bounces off a wall, if the combo has a bounce left.");
    public static final Key<ReactionDef, Boolean> GROUND_BOUNCE =
            KEYS.flag("groundBounce").is("A launched victim bounces off the floor, if the combo has a bounce left.");
    public static final Key<ReactionDef, Integer> HITSTOP =
            KEYS.whole("hitstop", 0, 600).is("Ticks for which the attacker freezes on contact.");
    public static final Key<ReactionDef, Integer> VICTIM_HITSTOP = KEYS.whole("victimHitstop", 0, 600)
            .is("Ticks for which the victim freezes. By default, the same as the attacker.");

    ReactionDef() {}
}
