package dev.kumite.view.internal.body;

import dev.kumite.anim.cloth.Fabric;
import dev.kumite.anim.rig.Side;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;

/** One thing that a costume wears, in one colouring. */
final class Part {
    private static final ShapeBuilder<Part> KEYS = new ShapeBuilder<>("part");
    static final Shape<Part> SHAPE = KEYS.shape();

    static final Key<Part, PartKind> KIND =
            KEYS.choice("part", PartKind.values()).required().is("What it is.");
    static final Key<Part, String> COLOUR = KEYS.text("colour").or("hair").is("Its colour, by name or in hex.");
    static final Key<Part, String> TRIM = KEYS.text("trim").is("The colour of its edges or fittings.");
    static final Key<Part, Side> SIDE = KEYS.choice("side", Side.values()).is("The only side that wears it.");
    static final Key<Part, Decimal> FROM = KEYS.decimal("from", 0, 100).is("Where it begins, in percent.");
    static final Key<Part, Decimal> TO = KEYS.decimal("to", 0, 100).is("Where it ends, in percent.");
    static final Key<Part, Decimal> LOOSE = KEYS.decimal("loose", 0, 10).is("How far it billows.");
    static final Key<Part, Decimal> FLARE = KEYS.decimal("flare", 0, 20).is("How far its far end stands out.");
    static final Key<Part, Decimal> OPEN = KEYS.decimal("open", 0, 24).is("The width of its opening.");
    static final Key<Part, Decimal> NECKLINE = KEYS.decimal("neckline", 0, 45).is("The depth of its V.");
    static final Key<Part, Decimal> LENGTH = KEYS.decimal("length", 0, 90).is("How long it is.");
    static final Key<Part, Decimal> SIZE = KEYS.decimal("size", 25, 300).is("Its size, in percent.");
    static final Key<Part, Decimal> BANDS = KEYS.decimal("bands", 0, 8).is("How many lines wind round it.");
    static final Key<Part, String> FABRIC = KEYS.text("fabric").is("How what hangs from it moves.");

    private static final float THOUSANDTHS = 1000;

    private final Spec<Part> spec;
    private final Swatches swatches;

    Part(Spec<Part> spec, Swatches swatches) {
        this.spec = spec;
        this.swatches = swatches;
    }

    /** Returns a percentage as a share of 1. */
    static <K> float share(Spec<K> spec, Key<K, Decimal> key) {
        return spec.fixed(key) / THOUSANDTHS / 100;
    }

    PartKind kind() {
        return spec.get(KIND);
    }

    float number(Key<Part, Decimal> key) {
        return spec.has(key)
                ? spec.fixed(key) / THOUSANDTHS
                : Objects.requireNonNull(kind().recipe().defaults().get(key));
    }

    float share(Key<Part, Decimal> key) {
        return number(key) / 100;
    }

    int colour() {
        return swatches.get(spec.get(COLOUR));
    }

    OptionalInt trim() {
        return spec.has(TRIM) ? OptionalInt.of(swatches.get(spec.get(TRIM))) : OptionalInt.empty();
    }

    int trimOrColour() {
        return trim().orElse(colour());
    }

    /** Returns how it moves, before its wearer's weight is counted. */
    Fabric fabric() {
        String name = spec.find(FABRIC).or(kind()::fabric).orElseThrow();
        Fabric preset = Fabric.presets().get(name);
        if (preset == null) {
            throw new ProblemException(
                    Wording.unknown("fabric", name, Fabric.presets().keySet()));
        }
        return preset.withSwingDegrees(Math.min(preset.swingDegrees(), kind().widestSwing()));
    }

    /** Returns the side that it names, or else those on which its kind is usually worn. */
    List<Side> sides(List<Side> usual) {
        return spec.find(SIDE).map(List::of).orElse(usual);
    }

    void check(Problems problems) {
        PartKind.Recipe recipe = kind().recipe();
        List<String> taken = kind().keys();
        for (Key<? super Part, ?> key : SHAPE.keys()) {
            if (spec.has(key) && !key.equals(KIND) && !taken.contains(key.name())) {
                problems.add(
                        spec.where(key),
                        "the part \"" + Key.spell(kind()) + "\" has no " + key + "; it takes "
                                + String.join(", ", taken));
            }
        }
        if (recipe.defaults().containsKey(TO) && number(TO) - number(FROM) < 2) {
            problems.add(spec.where(spec.has(TO) ? TO : FROM), "to must be at least 2 more than from");
        }
        PartKind.Lengths lengths = kind().lengths();
        if (spec.has(LENGTH) && (number(LENGTH) < lengths.least() || number(LENGTH) > lengths.most())) {
            problems.add(
                    spec.where(LENGTH),
                    "this part's length must be from " + lengths.least() + " to " + lengths.most() + ", not "
                            + spec.get(LENGTH));
        }
        problems.attempt(spec.where(COLOUR), this::colour);
        problems.attempt(spec.where(TRIM), this::trim);
        if (kind().fabric().isPresent()) {
            problems.attempt(spec.where(FABRIC), this::fabric);
        }
    }
}
