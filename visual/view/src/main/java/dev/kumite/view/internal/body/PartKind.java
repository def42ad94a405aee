package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Part.BANDS;
import static dev.kumite.view.internal.body.Part.COLOUR;
import static dev.kumite.view.internal.body.Part.FLARE;
import static dev.kumite.view.internal.body.Part.FROM;
import static dev.kumite.view.internal.body.Part.LENGTH;
import static dev.kumite.view.internal.body.Part.LOOSE;
import static dev.kumite.view.internal.body.Part.NECKLINE;
import static dev.kumite.view.internal.body.Part.OPEN;
import static dev.kumite.view.internal.body.Part.SIDE;
import static dev.kumite.view.internal.body.Part.SIZE;
import static dev.kumite.view.internal.body.Part.TO;
import static dev.kumite.view.internal.body.Part.TRIM;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** What a costume can wear. */
enum PartKind {
    TOP,
    SLEEVES,
    TROUSERS,
    LEGGINGS,
    STRIPES,
    GLOVES,
    SHOES,
    BELT,
    COLLAR,
    PAULDRONS,
    SASH,
    COAT_TAILS,
    CAPE,
    SCARF,
    NECKLACE,
    HAIR,
    FRINGE,
    SPIKES,
    QUIFF,
    BUNS,
    BRAID,
    LOCKS,
    BEARD,
    MOUSTACHE,
    HEADBAND,
    MASK,
    EARRINGS;

    /** How a kind is made, the numbers that it takes with their defaults, and its other keys besides a colour. */
    record Recipe(BiConsumer<Dummy, Part> maker, Map<Key<Part, Decimal>, Integer> defaults, Set<Key<Part, ?>> others) {}

    /** The least and the most centimetres. */
    record Lengths(int least, int most) {}

    /** Returns the names of the keys that it takes. */
    List<String> keys() {
        return Part.SHAPE.keys().stream()
                .filter(key -> key.equals(COLOUR)
                        || (key.equals(Part.FABRIC) && fabric().isPresent())
                        || recipe().defaults().containsKey(key)
                        || recipe().others().contains(key))
                .map(Key::name)
                .toList();
    }

    /** Returns the name of its usual fabric, if anything of it can hang. */
    Optional<String> fabric() {
        return switch (this) {
            case SCARF, HEADBAND -> Optional.of("silk");
            case SASH, COAT_TAILS, CAPE -> Optional.of("cotton");
            case BELT -> Optional.of("leather");
            case FRINGE, SPIKES, QUIFF -> Optional.of("hair");
            case BRAID, LOCKS -> Optional.of("braid");
            case NECKLACE, EARRINGS -> Optional.of("chain");
            default -> Optional.empty();
        };
    }

    /** Returns how many degrees it can swing, in any fabric, and still look like itself. */
    float widestSwing() {
        return switch (this) {
            case SPIKES -> 11;
            case FRINGE, QUIFF -> 18;
            case NECKLACE, EARRINGS -> 40;
            case COAT_TAILS -> 40;
            case CAPE, LOCKS -> 85;
            case BRAID, SASH, BELT -> 95;
            default -> 180;
        };
    }

    /** Returns the lengths at which its shape holds. */
    Lengths lengths() {
        return switch (this) {
            case FRINGE -> new Lengths(4, 16);
            case NECKLACE -> new Lengths(4, 45);
            case BRAID, LOCKS, COAT_TAILS, CAPE -> new Lengths(12, LENGTH.max());
            case SPIKES, QUIFF, BEARD -> new Lengths(0, 25);
            default -> new Lengths(LENGTH.min(), LENGTH.max());
        };
    }

    Recipe recipe() {
        Set<Key<Part, ?>> plain = Set.of();
        Set<Key<Part, ?>> trimmed = Set.of(TRIM);
        Set<Key<Part, ?>> paired = Set.of(TRIM, SIDE);
        Map<Key<Part, Decimal>, Integer> tube = Map.of(FROM, 0, TO, 100, LOOSE, 0, FLARE, 0, BANDS, 0);
        return switch (this) {
            case TOP -> new Recipe(Garments::top, Map.of(FROM, 0, TO, 75, LOOSE, 0, OPEN, 0, NECKLINE, 8), trimmed);
            case SLEEVES -> new Recipe(Garments::sleeves, tube, paired);
            case TROUSERS -> new Recipe(Garments::trousers, Map.of(FROM, 0, TO, 95, LOOSE, 2, FLARE, 0), trimmed);
            case LEGGINGS -> new Recipe(Garments::leggings, tube, paired);
            case STRIPES -> new Recipe(Garments::stripes, Map.of(FROM, 8, TO, 45, SIZE, 100), Set.of(SIDE));
            case GLOVES -> new Recipe(Extremities::gloves, Map.of(), paired);
            case SHOES -> new Recipe(Extremities::shoes, Map.of(SIZE, 100), trimmed);
            case BELT -> new Recipe(Garments::belt, Map.of(SIZE, 100, LENGTH, 0), trimmed);
            case COLLAR -> new Recipe(Ornaments::collar, Map.of(SIZE, 100, FLARE, 0, OPEN, 3), trimmed);
            case PAULDRONS -> new Recipe(Ornaments::pauldrons, Map.of(SIZE, 100), paired);
            case SASH -> new Recipe(Hangings::sash, Map.of(LENGTH, 35, SIZE, 100), paired);
            case COAT_TAILS -> new Recipe(Panels::coatTails, Map.of(LENGTH, 45, FLARE, 6, OPEN, 10), paired);
            case CAPE -> new Recipe(Panels::cape, Map.of(LENGTH, 65, FLARE, 6), trimmed);
            case SCARF -> new Recipe(Hangings::scarf, Map.of(LENGTH, 40, SIZE, 100), plain);
            case NECKLACE -> new Recipe(Hangings::necklace, Map.of(LENGTH, 14, SIZE, 100), trimmed);
            case HAIR -> new Recipe(Hair::cap, Map.of(SIZE, 100), plain);
            case FRINGE -> new Recipe(Hair::fringe, Map.of(LENGTH, 8), Set.of(SIDE));
            case SPIKES -> new Recipe(Hair::spikes, Map.of(LENGTH, 10), plain);
            case QUIFF -> new Recipe(Hair::quiff, Map.of(LENGTH, 3), plain);
            case BUNS -> new Recipe(Hair::buns, Map.of(SIZE, 100), paired);
            case BRAID -> new Recipe(Hair::braid, Map.of(LENGTH, 55, SIZE, 100), trimmed);
            case LOCKS -> new Recipe(Hair::locks, Map.of(LENGTH, 35, SIZE, 100), plain);
            case BEARD -> new Recipe(Hair::beard, Map.of(LENGTH, 2), plain);
            case MOUSTACHE -> new Recipe(Hair::moustache, Map.of(SIZE, 100), plain);
            case HEADBAND -> new Recipe(Ornaments::headband, Map.of(LENGTH, 22), plain);
            case MASK -> new Recipe(Ornaments::mask, Map.of(), trimmed);
            case EARRINGS -> new Recipe(Ornaments::earrings, Map.of(SIZE, 100), Set.of(SIDE));
        };
    }
}
