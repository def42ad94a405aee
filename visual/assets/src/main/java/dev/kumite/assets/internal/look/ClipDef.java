package dev.kumite.assets.internal.look;

import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.look.Limb;
import java.util.List;

/** A clip: key poses, or a part of an animation that was made elsewhere. */
final class ClipDef {
    private static final int MAX_SECONDS = 3600;

    private static final ShapeBuilder<ClipDef> DECLARED = new ShapeBuilder<>("clip");
    static final Shape<ClipDef> SHAPE = DECLARED.shape();
    static final Key<ClipDef, List<Spec<KeyDef>>> KEYS =
            DECLARED.items("keys", KeyDef.KEY).is("Its key poses, in order.");
    static final Key<ClipDef, Boolean> LOOP = DECLARED.flag("loop").or(false).is("It repeats.");
    static final Key<ClipDef, Decimal> STRIDE =
            DECLARED.decimal("stride", 10, 1000).is("Centimetres that the body goes in one cycle of two steps.");
    static final Key<ClipDef, Decimal> LIFT =
            DECLARED.decimal("lift", 0, 100).is("Steps the feet along the stride, this many centimetres high.");
    static final Key<ClipDef, Spec<StepsDef>> STEPS =
            DECLARED.child("steps", StepsDef.SHAPE).is("Walks the feet through one cycle of two steps.");
    static final Key<ClipDef, Decimal> CURVE =
            DECLARED.decimal("curve", -360, 360).is("Degrees that the body turns to its left in that cycle.");
    static final Key<ClipDef, Easing> EASE = DECLARED.choice("ease", Easing.values())
            .or(Easing.SMOOTH)
            .is("How its keys are approached, unless they say.");
    static final Key<ClipDef, Integer> ALTERNATE = DECLARED.whole("alternate", 1, 1200)
            .is("From this tick the keys play again in a mirror, and then it loops.");
    static final Key<ClipDef, String> LIKE = DECLARED.text("like").is("The clip that gives what this one leaves out.");
    static final Key<ClipDef, Integer> TICKS = DECLARED.whole("ticks", 1, 2400).is("Stretches it to this length.");
    static final Key<ClipDef, Spec<PoseDef>> HOLD =
            DECLARED.child("hold", PoseDef.SHAPE).is("Dials that keep one value all through it.");
    static final Key<ClipDef, Spec<PoseDef>> PLUS =
            DECLARED.child("plus", PoseDef.SHAPE).is("Amounts that are added to dials all through it.");
    static final Key<ClipDef, Boolean> MIRROR =
            DECLARED.flag("mirror").or(false).is("Swaps its left and right.");
    static final Key<ClipDef, String> FILE =
            DECLARED.text("file").is("A BVH or glTF file to take it from, and not the fighter's model.");
    static final Key<ClipDef, String> CLIP = DECLARED.text("clip").is("The animation's name in that file or model.");
    static final Key<ClipDef, Decimal> FROM =
            DECLARED.decimal("from", 0, MAX_SECONDS).is("Where in the animation it starts, in seconds.");
    static final Key<ClipDef, Decimal> TO =
            DECLARED.decimal("to", 0, MAX_SECONDS).is("Where it ends.");
    static final Key<ClipDef, Decimal> CONTACT =
            DECLARED.decimal("contact", 0, MAX_SECONDS).is("Where its blow lands.");
    static final Key<ClipDef, Limb> STRIKE =
            DECLARED.choice("strike", Limb.values()).is("What lands that blow.");

    /** The keys of an imported clip, which a move's look can have too. */
    static final List<Key<ClipDef, ?>> IMPORTING = List.of(FILE, CLIP, FROM, TO, CONTACT, STRIKE);

    private ClipDef() {}
}
