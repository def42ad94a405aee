package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.Map;

/** A fighter. Its constants are immutable. */
public final class FighterDef {
    private static final ShapeBuilder<FighterDef> KEYS = new ShapeBuilder<>("fighter");
    public static final Shape<FighterDef> SHAPE = KEYS.shape();
    public static final Spec<FighterDef> BLANK = SHAPE.blank();

    public static final Key<FighterDef, String> NAME =
            KEYS.text("name").required().is("The name that players see.");
    public static final Key<FighterDef, Integer> HEALTH =
            KEYS.whole("health", 1, 1_000_000).or(10_000).is("Health at the start of a round.");
    public static final Key<FighterDef, Spec<WalkDef>> WALK =
            KEYS.section("walk", WalkDef.SHAPE).is("Walking speeds.");
    public static final Key<FighterDef, Spec<JumpDef>> JUMP =
            KEYS.section("jump", JumpDef.SHAPE).is("The jump.");
    public static final Key<FighterDef, Decimal> GRAVITY =
            KEYS.speed("gravity").orAsWritten("1.1").is("Downward speed gained in each tick.");
    public static final Key<FighterDef, Decimal> FRICTION =
            KEYS.speed("friction").orAsWritten("1").is("Speed lost in each tick of sliding on the ground.");
    public static final Key<FighterDef, Spec<PostureDef>> STANDING =
            KEYS.section("standing", PostureDef.SHAPE).is("Boxes while standing.");
    public static final Key<FighterDef, Spec<PostureDef>> CROUCHING =
            KEYS.section("crouching", PostureDef.SHAPE).is("Boxes while crouching.");
    public static final Key<FighterDef, Spec<PostureDef>> AIRBORNE =
            KEYS.section("airborne", PostureDef.SHAPE).is("Boxes in the air.");
    public static final Key<FighterDef, Spec<PostureDef>> DOWNED =
            KEYS.section("downed", PostureDef.SHAPE).is("Boxes on the floor.");
    public static final Key<FighterDef, Spec<LimitsDef>> LIMITS =
            KEYS.section("limits", LimitsDef.SHAPE).is("Timing limits for all its commands.");
    public static final Key<FighterDef, Map<String, Spec<ResourceDef>>> RESOURCES =
            KEYS.table("resources", ResourceDef.SHAPE).is("Meters of its own, beside the ruleset's.");
    public static final Key<FighterDef, Map<String, Spec<VariableDef>>> VARIABLES =
            KEYS.table("variables", VariableDef.SHAPE).is("Numbers of its own.");
    public static final Key<FighterDef, Map<String, Spec<StanceDef>>> STANCES =
            KEYS.table("stances", StanceDef.SHAPE).is("Its stances.");
    public static final Key<FighterDef, Map<String, Spec<MoveDef>>> MOVES =
            KEYS.table("moves", MoveDef.SHAPE).is("Its moves. One with the name of a ruleset's move replaces that.");
    public static final Key<FighterDef, Map<String, Spec<EntityDef>>> ENTITIES =
            KEYS.table("entities", EntityDef.SHAPE).is("What its moves can spawn.");
    public static final Key<FighterDef, Spec<SchemesDef>> SCHEMES =
            KEYS.section("schemes", SchemesDef.SHAPE).is("Its set-up for the control schemes.");
    public static final Key<FighterDef, String> ASSIST = KEYS.text("assist")
            .is("The move that it does when called as an assist. By default, its first special that is free and "
                    + "starts on the ground.");
    public static final Key<FighterDef, Map<String, String>> LOOK =
            KEYS.texts("look").cosmetic().is("Hints for presentation, by name.");

    private FighterDef() {}
}
