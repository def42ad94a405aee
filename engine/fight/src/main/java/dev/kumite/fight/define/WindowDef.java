package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Scalar.Formula;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/**
 * A run of ticks in a timeline, and what holds or happens in it. Spawns, changes, cues, turns and freezes happen once,
 * on the first of its ticks that counts; the rest holds on each. Its constants are immutable.
 */
public final class WindowDef {
    private static final ShapeBuilder<WindowDef> KEYS = new ShapeBuilder<>("window");
    public static final Shape<WindowDef> SHAPE = KEYS.shape();
    public static final Spec<WindowDef> BLANK = SHAPE.blank();

    public static final Key<WindowDef, Integer> AT = KEYS.whole("at", 1, 3600)
            .is("Its first tick. A move's first tick is 1, so a hit at 4 has startup 4. With no ticks given, it "
                    + "covers the whole move.");
    public static final Key<WindowDef, Integer> TO =
            KEYS.whole("to", 1, 3600).is("Its last tick. By default, the same as the first.");
    public static final Key<WindowDef, Formula> WHEN =
            KEYS.formula("when").is("It counts only on ticks when this is true.");
    public static final Key<WindowDef, Spec<HitDef>> HIT =
            KEYS.child("hit", HitDef.SHAPE).is("An attack that is active.");
    public static final Key<WindowDef, Integer> EVERY =
            KEYS.whole("every", 1, 3600).is("The hit lands anew after each run of this many ticks.");
    public static final Key<WindowDef, List<Spec<BoxDef>>> HURT =
            KEYS.items("hurt", BoxDef.SHAPE).is("Hurt boxes, beside those of the posture.");
    public static final Key<WindowDef, Boolean> ONLY_HURT =
            KEYS.flag("onlyHurt").or(false).is("The posture's hurt boxes are off, leaving only those of the timeline.");
    public static final Key<WindowDef, Posture> POSTURE =
            KEYS.choice("posture", Posture.values()).is("Standing or crouching, while on the ground.");
    public static final Key<WindowDef, Spec<VelocityDef>> VELOCITY =
            KEYS.child("velocity", VelocityDef.SHAPE).is("Sets the velocity.");
    public static final Key<WindowDef, Spec<FactorDef>> SCALE_VELOCITY =
            KEYS.child("scaleVelocity", FactorDef.SHAPE).is("Multiplies the velocity.");
    public static final Key<WindowDef, Spec<VelocityDef>> ADD_VELOCITY =
            KEYS.child("addVelocity", VelocityDef.SHAPE).is("Adds to the velocity.");
    public static final Key<WindowDef, Spec<ShiftDef>> SHIFT =
            KEYS.child("shift", ShiftDef.SHAPE).is("Moves by this much, beside what the velocity does.");
    public static final Key<WindowDef, Decimal> GRAVITY =
            KEYS.velocity("gravity").is("Replaces the fighter's gravity. An entity has none otherwise.");
    public static final Key<WindowDef, Decimal> FRICTION =
            KEYS.speed("friction").is("Replaces the fighter's friction on the ground.");
    public static final Key<WindowDef, Boolean> TRACK =
            KEYS.flag("track").or(false).is("Turns toward the target.");
    public static final Key<WindowDef, Boolean> TURN =
            KEYS.flag("turn").or(false).is("Turns round. What was a speed forward is still forward.");
    public static final Key<WindowDef, Boolean> PASS_THROUGH =
            KEYS.flag("passThrough").or(false).is("The push box is off.");
    public static final Key<WindowDef, List<String>> INVULNERABLE =
            KEYS.names("invulnerable").is("The kinds of hit that miss: strike, throw, projectile or all.");
    public static final Key<WindowDef, Spec<ArmorDef>> ARMOR =
            KEYS.child("armor", ArmorDef.SHAPE).is("Absorbs hits.");
    public static final Key<WindowDef, Spec<ParryDef>> PARRY =
            KEYS.child("parry", ParryDef.SHAPE).is("Parries hits.");
    public static final Key<WindowDef, Spec<CancelDef>> CANCEL =
            KEYS.child("cancel", CancelDef.SHAPE).is("Lets other moves start.");
    public static final Key<WindowDef, List<String>> TAGS =
            KEYS.names("tags").is("Tags that the fighter has meanwhile, for conditions and mechanics.");
    public static final Key<WindowDef, Spec<SpawnDef>> SPAWN =
            KEYS.child("spawn", SpawnDef.SHAPE).is("Spawns an entity, unless too many of them live.");
    public static final Key<WindowDef, Map<String, String>> GAIN = KEYS.texts("gain")
            .is("Adds to resources, or to health, by name. An amount is an expression, and may be negative.");
    public static final Key<WindowDef, Map<String, String>> SET =
            KEYS.texts("set").is("Sets variables, by name, to expressions.");
    public static final Key<WindowDef, String> STANCE =
            KEYS.text("stance").is("Enters a stance, or leaves any with \"none\".");
    public static final Key<WindowDef, List<String>> CUE =
            KEYS.names("cue").cosmetic().is("Sounds, effects and camera shots to raise as events.");
    public static final Key<WindowDef, Integer> SUPER_FREEZE =
            KEYS.whole("superFreeze", 0, 600).or(0).is("Stops the whole match for this many ticks.");
    public static final Key<WindowDef, TeamAction> TEAM =
            KEYS.choice("team", TeamAction.values()).is("Swaps with a teammate or calls one as an assist.");
    public static final Key<WindowDef, Spec<VictimDef>> VICTIM =
            KEYS.child("victim", VictimDef.SHAPE).is("Places the victim that the move holds.");
    public static final Key<WindowDef, String> GOTO =
            KEYS.text("goto").is("After this tick, goes on to another move, or with \"end\" to none.");
    public static final Key<WindowDef, Integer> LOOP = KEYS.whole("loop", 1, 3600)
            .insteadOf(GOTO)
            .is("After this tick, goes back to an earlier one. Its hits can land again.");

    private WindowDef() {}

    /** Returns a window over these ticks, both included. */
    public static Spec<WindowDef> of(int at, int to) {
        return BLANK.with(AT, at).with(TO, to);
    }
}
