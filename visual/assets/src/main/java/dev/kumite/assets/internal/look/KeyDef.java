package dev.kumite.assets.internal.look;

import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.view.internal.look.Limb;

/** A pose at a moment of a clip. */
final class KeyDef extends PoseDef {
    private static final ShapeBuilder<KeyDef> KEYS = new ShapeBuilder<>("key", SHAPE);
    static final Shape<KeyDef> KEY = KEYS.shape();
    static final Key<KeyDef, Integer> AT = KEYS.whole("at", 0, 1200).required().is("Its tick in the clip.");
    static final Key<KeyDef, Easing> EASE =
            KEYS.choice("ease", Easing.values()).is("How it is approached: in for a blow, and otherwise smooth.");
    static final Key<KeyDef, Limb> STRIKE = KEYS.choice("strike", Limb.values()).is("What is landing a blow.");

    private KeyDef() {}
}
