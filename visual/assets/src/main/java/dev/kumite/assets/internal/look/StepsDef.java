package dev.kumite.assets.internal.look;

import dev.kumite.anim.internal.keys.Steps;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A clip's {@code steps}. */
final class StepsDef {
    private static final ShapeBuilder<StepsDef> KEYS = new ShapeBuilder<>("steps");
    static final Shape<StepsDef> SHAPE = KEYS.shape();
    private static final Key<StepsDef, Integer> PLANTED =
            KEYS.whole("planted", 10, 90).or(60).is("The percentage of the cycle that a foot is down.");
    private static final Key<StepsDef, Decimal> LIFT =
            KEYS.decimal("lift", 1, 100).orAsWritten("4").is("How high it swings, in centimetres.");
    private static final Key<StepsDef, Integer> PEAK =
            KEYS.whole("peak", 10, 90).or(50).is("The percentage of its swing at which it is highest.");
    private static final Key<StepsDef, Integer> LAND =
            KEYS.whole("land", -80, 80).or(0).is("Degrees that its heel is up as it lands; below 0, its toes.");
    private static final Key<StepsDef, Integer> REST =
            KEYS.whole("rest", -80, 80).or(0).is("The same while it bears the weight.");
    private static final Key<StepsDef, Integer> PUSH =
            KEYS.whole("push", -80, 80).or(0).is("The same as it leaves.");
    private static final Key<StepsDef, Integer> LIMP =
            KEYS.whole("limp", 0, 40).or(0).is("How many points less of the cycle the right foot is down.");
    private static final float PERCENT = 100;

    private StepsDef() {}

    static Steps steps(Spec<StepsDef> spec) {
        if (spec.get(LIMP) >= spec.get(PLANTED)) {
            throw new ProblemException(
                    spec.where(LIMP), "limp must be less than planted, which is " + spec.get(PLANTED));
        }
        return new Steps(
                spec.get(PLANTED) / PERCENT,
                spec.fixed(LIFT) / (float) Fixed.ONE,
                spec.get(PEAK) / PERCENT,
                spec.get(LAND),
                spec.get(REST),
                spec.get(PUSH),
                spec.get(LIMP) / PERCENT);
    }
}
