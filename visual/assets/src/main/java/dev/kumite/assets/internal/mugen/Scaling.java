package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.mugen.Constants.Constant;
import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Sprite;
import dev.kumite.core.problem.Location;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Chooses scales. All characters get the same ones, so that they keep their sizes and strengths beside each other, unless
 * that would leave one far from the bundled fighters.
 *
 * @param heightCm what the user asked for, as are the others
 */
record Scaling(OptionalInt heightCm, OptionalInt health, OptionalDouble damage) {
    private static final double SCREEN_CM = 576;
    private static final int USUAL_HEIGHT_CM = 175;
    private static final int SHORTEST_CM = 140;
    private static final int TALLEST_CM = 220;
    private static final int HEALTH_PER_LIFE = 10;
    private static final int LEAST_HEALTH = 7500;
    private static final int MOST_HEALTH = 12_500;
    private static final double LEAST_ATTACK = 75;
    private static final double MOST_ATTACK = 125;
    private static final double PERCENT = 100;

    Scales choose(MugenCharacter character, Constants constants, Findings findings) {
        double usual = SCREEN_CM / character.def().localWidth();
        double pixels =
                standingPixels(character).orElse(USUAL_HEIGHT_CM / usual / constants.scaleY()) * constants.scaleY();
        Location place = character.stand().place();
        double wanted = heightCm.isPresent()
                ? heightCm.getAsInt()
                : fair(pixels * usual, SHORTEST_CM, TALLEST_CM, place, "a height", "--height", findings);
        double cm = Plain.round(findings.within(wanted / pixels, 0.01, 100, place, "the size of a pixel"), 3);

        Constant life = constants.get("Data", "life", 0, 1000);
        double toughness =
                life.value() * constants.get("Data", "defence", 0, PERCENT).value() / PERCENT;
        int points = health.orElseGet(() -> (int) Math.round(fair(
                toughness * HEALTH_PER_LIFE, LEAST_HEALTH, MOST_HEALTH, life.place(), "health", "--health", findings)));
        Constant attack = constants.get("Data", "attack", 0, PERCENT);
        double multiplier = damage.orElseGet(() -> HEALTH_PER_LIFE
                * fair(attack.value(), LEAST_ATTACK, MOST_ATTACK, attack.place(), "attack", "--damage", findings)
                / PERCENT);
        return new Scales(cm, (int) Math.round(pixels * cm), points, multiplier);
    }

    private static double fair(
            double value, double least, double most, Location place, String what, String option, Findings findings) {
        double fair = Math.max(least, Math.min(most, value));
        if (fair != value) {
            findings.approximated(
                    place,
                    what + " of " + Math.round(value) + " is far from the bundled fighters', and becomes "
                            + Plain.number(fair) + "; " + option + " overrides that");
        }
        return fair;
    }

    /** Measures the first standing picture, whose margins may be empty, or else its hurt boxes. */
    private static Optional<Double> standingPixels(MugenCharacter character) {
        Action.Frame frame = character.stand().frames().get(0);
        return Optional.ofNullable(character.sff().sprites().get(frame.sprite()))
                .flatMap(sprite -> new Findings().unlessRefused("", () -> top(sprite)))
                .map(top -> top * Math.abs(frame.scaleY()) - frame.y())
                .filter(pixels -> pixels >= 1)
                .or(() -> frame.hurtBoxes().stream()
                        .map(box -> -(double) box.top())
                        .max(Double::compare)
                        .filter(pixels -> pixels >= 1));
    }

    private static int top(Sprite sprite) {
        int[] argb = sprite.argb();
        return IntStream.range(0, argb.length)
                .filter(at -> argb[at] >>> 24 != 0)
                .map(at -> sprite.axisY() - at / sprite.width())
                .findFirst()
                .orElse(0);
    }
}
