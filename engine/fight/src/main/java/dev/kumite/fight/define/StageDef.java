package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.Map;

/** A stage. Its centre is the origin. Its constants are immutable. */
public final class StageDef {
    private static final ShapeBuilder<StageDef> KEYS = new ShapeBuilder<>("stage");
    public static final Shape<StageDef> SHAPE = KEYS.shape();
    public static final Spec<StageDef> BLANK = SHAPE.blank();

    public static final Key<StageDef, String> NAME =
            KEYS.text("name").required().is("The name that players see.");
    public static final Key<StageDef, Decimal> WIDTH = KEYS.decimal("width", 200, 10_000)
            .orAsWritten("1500")
            .is("From one end to the other. The ring and cage movers make a circle of this diameter.");
    public static final Key<StageDef, Decimal> DEPTH = KEYS.decimal("depth", 0, 10_000)
            .orAsWritten("400")
            .is("From front to back, for the street and free movers.");
    public static final Key<StageDef, Boolean> WALLS = KEYS.flag("walls")
            .or(true)
            .is("Without walls, a fighter who passes the edge is out. A ring never has them and a cage always does.");
    public static final Key<StageDef, Decimal> CEILING = KEYS.size("ceiling")
            .orAsWritten("0")
            .is("A fighter launched above this height is out. With 0 there is no limit.");
    public static final Key<StageDef, Decimal> MAX_APART = KEYS.size("maxApart")
            .orAsWritten("620")
            .is("How far apart fighters can get on the line mover. With 0 there is no limit.");
    public static final Key<StageDef, Decimal> START_APART =
            KEYS.size("startApart").orAsWritten("240").is("How far apart two fighters' centres start.");
    public static final Key<StageDef, String> MUSIC =
            KEYS.text("music").or("").cosmetic().is("The cue that is raised when a round starts.");
    public static final Key<StageDef, Map<String, String>> LOOK =
            KEYS.texts("look").cosmetic().is("Hints for presentation, by name.");

    private StageDef() {}
}
