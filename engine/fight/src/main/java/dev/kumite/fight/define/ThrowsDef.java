package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** How throws are escaped. Its constants are immutable. */
public final class ThrowsDef {
    private static final ShapeBuilder<ThrowsDef> KEYS = new ShapeBuilder<>("throws section");
    public static final Shape<ThrowsDef> SHAPE = KEYS.shape();
    public static final Spec<ThrowsDef> BLANK = SHAPE.blank();

    public static final Key<ThrowsDef, String> BREAK_INPUT = KEYS.text("breakInput")
            .is("The command that breaks a throw. By default LP+LK, where the ruleset has those buttons.");
    public static final Key<ThrowsDef, Integer> BREAK_WINDOW =
            KEYS.ticks("breakWindow").or(9).is("Ticks after the grab on which it can be broken.");
    public static final Key<ThrowsDef, Integer> BREAK_STUN =
            KEYS.ticks("breakStun").or(16).is("Ticks for which both fighters recover from a break.");
    public static final Key<ThrowsDef, Decimal> BREAK_PUSHBACK =
            KEYS.size("breakPushback").orAsWritten("60").is("How far each slides.");
    public static final Key<ThrowsDef, Boolean> MUTUAL_BREAK =
            KEYS.flag("mutualBreak").or(true).is("Two throws that reach each other break. Otherwise both miss.");
    public static final Key<ThrowsDef, Integer> PROTECTION =
            KEYS.ticks("protection").or(2).is("Ticks after stun or wake-up on which throws miss.");

    private ThrowsDef() {}
}
