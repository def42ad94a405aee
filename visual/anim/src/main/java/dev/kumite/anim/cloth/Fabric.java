package dev.kumite.anim.cloth;

import dev.kumite.anim.rig.BodyType;
import dev.kumite.core.problem.ProblemException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a piece moves. Its swing is from 0 to 180 degrees, and its other figures from 0 to 1. Each {@code with} returns a changed copy,
 * or throws {@link ProblemException} for a figure outside its range. Immutable.
 */
public final class Fabric {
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

    private final float damping;
    private final float stiffness;
    private final float bending;
    private final float inertia;
    private final float drag;
    private final float swingDegrees;

    private Fabric(float damping, float stiffness, float bending, float inertia, float drag, float swingDegrees) {
        this.damping = require("damping", damping, 1);
        this.stiffness = require("stiffness", stiffness, 1);
        this.bending = require("bending", bending, 1);
        this.inertia = require("inertia", inertia, 1);
        this.drag = require("drag", drag, 1);
        this.swingDegrees = require("swing", swingDegrees, 180);
    }

    /** Returns the presets by their names in lower case, in alphabetical order. */
    public static Map<String, Fabric> presets() {
        return PRESETS;
    }

    /** Returns the share of its speed against the body that it loses in a fifth of a second. */
    public float damping() {
        return damping;
    }

    /** Returns how firmly it keeps to the shape that the animation gives it. */
    public float stiffness() {
        return stiffness;
    }

    /** Returns how firmly it resists being folded. */
    public float bending() {
        return bending;
    }

    /** Returns how much it feels the body start and stop. */
    public float inertia() {
        return inertia;
    }

    /** Returns how far it streams out, and how much it flutters, when the body travels. */
    public float drag() {
        return drag;
    }

    /** Returns how far it may swing from the animated shape, unless the body pushes it further. */
    public float swingDegrees() {
        return swingDegrees;
    }

    /** Sets {@link #damping()}. */
    public Fabric withDamping(float damping) {
        return new Fabric(damping, stiffness, bending, inertia, drag, swingDegrees);
    }

    /** Sets {@link #stiffness()}. */
    public Fabric withStiffness(float stiffness) {
        return new Fabric(damping, stiffness, bending, inertia, drag, swingDegrees);
    }

    /** Sets {@link #bending()}. */
    public Fabric withBending(float bending) {
        return new Fabric(damping, stiffness, bending, inertia, drag, swingDegrees);
    }

    /** Sets {@link #inertia()}. */
    public Fabric withInertia(float inertia) {
        return new Fabric(damping, stiffness, bending, inertia, drag, swingDegrees);
    }

    /** Sets {@link #drag()}. */
    public Fabric withDrag(float drag) {
        return new Fabric(damping, stiffness, bending, inertia, drag, swingDegrees);
    }

    /** Sets {@link #swingDegrees()}. */
    public Fabric withSwingDegrees(float swingDegrees) {
        return new Fabric(damping, stiffness, bending, inertia, drag, swingDegrees);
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fabric that && figures().equals(that.figures());
    }

    @Override
    public int hashCode() {
        return figures().hashCode();
    }

    @Override
    public String toString() {
        return "Fabric" + figures();
    }

    private List<Float> figures() {
        return List.of(damping, stiffness, bending, inertia, drag, swingDegrees);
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

    private static float require(String name, float value, int most) {
        if (!(value >= 0 && value <= most)) {
            throw new ProblemException("a fabric's " + name + " is from 0 to " + most + ", not " + value);
        }
        return value;
    }
}
