package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** A parry, which stops a hit with no damage or stun. Its constants are immutable. */
public final class ParryDef {
    private static final ShapeBuilder<ParryDef> KEYS = new ShapeBuilder<>("parry");
    public static final Shape<ParryDef> SHAPE = KEYS.shape();
    public static final Spec<ParryDef> BLANK = SHAPE.blank();

    public static final Key<ParryDef, List<String>> AGAINST =
            KEYS.names("against").or(List.of("strike", "projectile")).is("The kinds of hit that it stops.");
    public static final Key<ParryDef, Integer> FREEZE = KEYS.whole("freeze", 0, 600)
            .or(10)
            .is("Ticks by which a parried attacker stays frozen longer than the defender.");
    public static final Key<ParryDef, Map<String, String>> GAIN =
            KEYS.texts("gain").is("Resources that a parry earns, by name.");
    public static final Key<ParryDef, String> GOTO =
            KEYS.text("goto").is("The move that follows a parry. By default the defender is free at once.");

    private ParryDef() {}
}
