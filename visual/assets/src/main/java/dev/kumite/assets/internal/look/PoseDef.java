package dev.kumite.assets.internal.look;

import dev.kumite.anim.internal.keys.Dial;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A pose: another one, with some of its dials changed. */
sealed class PoseDef permits KeyDef {
    private static final ShapeBuilder<PoseDef> KEYS = new ShapeBuilder<>("pose");
    static final Shape<PoseDef> SHAPE = KEYS.shape();
    static final Key<PoseDef, String> POSE = KEYS.text("pose").is("The pose that it starts from.");

    private static final int MAX_DEGREES = 3600;
    private static final Pattern CENTIMETRES = Pattern.compile("[-+]?\\d{1,3}(\\.\\d{1,6})?");
    private static final Map<Dial, Key<PoseDef, List<String>>> PLACES = new EnumMap<>(Dial.class);
    private static final Map<Dial, Key<PoseDef, Decimal>> AMOUNTS = new EnumMap<>(Dial.class);

    static {
        for (Dial dial : Dial.values()) {
            String name = Pattern.compile("_(.)")
                    .matcher(dial.name().toLowerCase(Locale.ROOT))
                    .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
            if (dial.isPlace()) {
                PLACES.put(dial, KEYS.names(name).is("Centimetres ahead, up and to the right."));
            } else if (dial == Dial.LEFT_FIST || dial == Dial.RIGHT_FIST) {
                AMOUNTS.put(dial, KEYS.decimal(name, 0, 1).is("From an open hand to a fist."));
            } else {
                AMOUNTS.put(dial, KEYS.decimal(name, -MAX_DEGREES, MAX_DEGREES).is("Degrees."));
            }
        }
    }

    PoseDef() {}

    /** Returns a pose with the dials that a definition sets. */
    static <K extends PoseDef> KeyPose change(KeyPose base, Spec<K> spec) {
        KeyPose pose = base;
        for (var amount : AMOUNTS.entrySet()) {
            if (spec.has(amount.getValue())) {
                pose = pose.with(amount.getKey(), spec.fixed(amount.getValue()) / (float) Fixed.ONE);
            }
        }
        for (var place : PLACES.entrySet()) {
            if (spec.has(place.getValue())) {
                List<String> numbers = spec.get(place.getValue());
                if (numbers.size() != 3 || !numbers.stream().allMatch(CENTIMETRES.asMatchPredicate())) {
                    throw new ProblemException(
                            spec.where(place.getValue()),
                            place.getValue() + " needs three numbers under 1000: [ahead, up, right]");
                }
                pose = pose.with(
                        place.getKey(),
                        Float.parseFloat(numbers.get(0)),
                        Float.parseFloat(numbers.get(1)),
                        Float.parseFloat(numbers.get(2)));
            }
        }
        return pose;
    }
}
