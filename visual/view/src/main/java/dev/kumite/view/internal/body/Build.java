package dev.kumite.view.internal.body;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** The flesh on a costume's skeleton. */
record Build(float muscle, float belly, float bust, float waist, float arms, float legs, float head) {
    private static final ShapeBuilder<Build> KEYS = new ShapeBuilder<>("build");
    static final Shape<Build> SHAPE = KEYS.shape();

    static final Key<Build, Decimal> MUSCLE =
            amount("muscle", "100", "How far muscles swell, and how plainly they are drawn.");
    static final Key<Build, Decimal> BELLY = amount("belly", "0", "How far the belly swells.");
    static final Key<Build, Decimal> BUST = amount("bust", "0", "How far the bust swells.");
    static final Key<Build, Decimal> WAIST = girth("waist", "The waist's girth.");
    static final Key<Build, Decimal> ARMS = girth("arms", "The arms' girth.");
    static final Key<Build, Decimal> LEGS = girth("legs", "The legs' girth.");
    static final Key<Build, Decimal> HEAD = girth("head", "The head's size.");

    private static Key<Build, Decimal> amount(String name, String usual, String meaning) {
        return KEYS.decimal(name, 0, 200).orAsWritten(usual).is(meaning);
    }

    private static Key<Build, Decimal> girth(String name, String meaning) {
        return KEYS.decimal(name, 70, 150).orAsWritten("100").is(meaning);
    }

    static Build of(Spec<Build> spec) {
        return new Build(
                Part.share(spec, MUSCLE),
                Part.share(spec, BELLY),
                Part.share(spec, BUST),
                Part.share(spec, WAIST),
                Part.share(spec, ARMS),
                Part.share(spec, LEGS),
                Part.share(spec, HEAD));
    }
}
