package dev.kumite.anim.cloth;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.core.problem.ProblemException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How a piece moves. All but the last are from 0 to 1. Immutable.
 *
 * @param damping the share of its speed against the body that it loses in a fifth of a second
 * @param stiffness how firmly it keeps to the shape that the animation gives it
 * @param bending how firmly it resists being folded
 * @param inertia how much it feels the body start and stop
 * @param drag how far it streams out, and how much it flutters, when the body travels
 * @param swingDegrees how far it may swing from the animated shape, from 0 to 180, unless the body pushes it further
 */
public record Fabric(float damping, float stiffness, float bending, float inertia, float drag, float swingDegrees) {
    /** Ribbons and scarves. */
    public static final Fabric SILK = new Fabric(0.45f, 0.1f, 0.1f, 0.55f, 0.8f, 150);

    /** Sashes, belts and skirts. */
    public static final Fabric COTTON = new Fabric(0.48f, 0.15f, 0.25f, 0.55f, 0.5f, 120);

    /** Coats and aprons. */
    public static final Fabric LEATHER = new Fabric(0.55f, 0.22f, 0.6f, 0.5f, 0.35f, 95);

    /** Short locks, which keep their style. */
    public static final Fabric HAIR = new Fabric(0.6f, 0.7f, 0.5f, 0.6f, 0.5f, 35);

    /** Braids and long tails of hair. */
    public static final Fabric BRAID = new Fabric(0.45f, 0.14f, 0.45f, 0.6f, 0.4f, 140);

    /** Necklaces, earrings and trinkets. */
    public static final Fabric CHAIN = new Fabric(0.4f, 0.1f, 0, 0.7f, 0.1f, 80);

    private static final Map<String, Fabric> PRESETS = Collections.unmodifiableMap(new TreeMap<>(
            Map.of("silk", SILK, "cotton", COTTON, "leather", LEATHER, "hair", HAIR, "braid", BRAID, "chain", CHAIN)));

    private static final float DAMPING_SECONDS = 0.2f;
    private static final float LEAST_HEAVY_DAMPING = 0.75f;
    private static final float STIFFEST_RADIANS_A_SECOND = 25;
    private static final float MOST_DRAG_A_SECOND = 4;

    /**
     * Checks the ranges.
     *
     * @throws ProblemException if a number is outside its range
     */
    public Fabric {
        require("damping", damping, 1);
        require("stiffness", stiffness, 1);
        require("bending", bending, 1);
        require("inertia", inertia, 1);
        require("drag", drag, 1);
        require("swing", swingDegrees, 180);
    }

    /** Returns the presets by their names in lower case, in alphabetical order. */
    public static Map<String, Fabric> presets() {
        return PRESETS;
    }

    /**
     * Returns it as a weight class wears it, from 0 for a welterweight, which changes nothing, to 1 for a heavyweight,
     * whose cloth is thrown about less and has a damping of at least 0.75.
     */
    public Fabric forWeight(float weight) {
        require("weight", weight, 1);
        return new Fabric(
                Math.min(1, damping + weight * LEAST_HEAVY_DAMPING * (1 - damping) * (1 - 0.3f * damping)),
                stiffness,
                bending,
                inertia * (1 - 0.15f * weight),
                drag * (1 - 0.25f * weight),
                swingDegrees);
    }

    /** Returns it as a built-in body wears it. */
    public Fabric forBody(BodyType body) {
        return forWeight(
                switch (body) {
                    case WELTERWEIGHT, FEMALE, CHILD -> 0;
                    case BASE -> 0.3f;
                    case HEAVYWEIGHT, MONSTER -> 1;
                });
    }

    /** Returns the share of its speed that a particle keeps over a time. */
    float kept(float seconds) {
        return (float) Math.pow(1 - damping, seconds / DAMPING_SECONDS);
    }

    /** Returns the acceleration toward the animated shape for each metre away from it. */
    float spring() {
        float radiansASecond = stiffness * STIFFEST_RADIANS_A_SECOND;
        return radiansASecond * radiansASecond;
    }

    /** Returns the acceleration that the air gives it for each metre a second. */
    float airRate() {
        return drag * MOST_DRAG_A_SECOND;
    }

    private static void require(String name, float value, int most) {
        if (!(value >= 0 && value <= most)) {
            throw new ProblemException("a fabric's " + name + " is from 0 to " + most + ", not " + value);
        }
    }
}
