package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** Tag teams. Its constants are immutable. */
public final class TeamDef {
    private static final ShapeBuilder<TeamDef> KEYS = new ShapeBuilder<>("team section");
    public static final Shape<TeamDef> SHAPE = KEYS.shape();
    public static final Spec<TeamDef> BLANK = SHAPE.blank();

    public static final Key<TeamDef, Integer> SIZE =
            KEYS.whole("size", 1, 4).or(1).is("Fighters for each player.");
    public static final Key<TeamDef, Integer> SWAP_COOLDOWN =
            KEYS.ticks("swapCooldown").or(120).is("Ticks from one swap to the next.");
    public static final Key<TeamDef, Integer> ASSIST_COOLDOWN =
            KEYS.ticks("assistCooldown").or(150).is("Ticks from an assist's leaving until the next call.");
    public static final Key<TeamDef, Decimal> RECOVERABLE =
            KEYS.decimal("recoverable", 0, 1).orAsWritten("0.4").is("The share of damage that can heal on the bench.");
    public static final Key<TeamDef, Integer> REGEN =
            KEYS.whole("regen", 0, 1_000_000).or(2).is("Health that a benched fighter heals in each tick.");
    public static final Key<TeamDef, Integer> ENTRY =
            KEYS.whole("entry", 1, 3600).or(70).is("Ticks from a KO until the next fighter enters.");
    public static final Key<TeamDef, Integer> PROTECTION =
            KEYS.ticks("protection").or(20).is("Ticks after entering in which nothing hits.");

    private TeamDef() {}
}
