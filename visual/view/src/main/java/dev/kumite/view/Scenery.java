package dev.kumite.view;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.view.internal.prop.Prop;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stage's floor and surroundings, made from its size, its look and the ruleset's mover. All its triangles are built
 * when any are first asked for, and after that nothing allocates. Not thread-safe.
 */
public final class Scenery {
    private static final int MAX_FIELD_CM = 20_000;

    private final Ground ground;
    private final StageLook look;
    private final Lighting lighting;
    private @Nullable StageBaker baked;

    Scenery(Ground ground, Map<String, String> hints) {
        this(ground, new StageLook(hints, (name, why) -> {}));
    }

    private Scenery(Ground ground, StageLook look) {
        this.ground = ground;
        this.look = look;
        lighting = look.lighting();
    }

    /**
     * Returns a walled field that belongs to no match, to be seen from the front as a {@code free} stage is.
     *
     * @param hints are those of a stage's look
     * @throws ProblemException if a side is not from 1 to 20,000 centimetres, or a hint is wrong
     */
    public static Scenery field(float widthCm, float depthCm, Map<String, String> hints) {
        if (!(Math.min(widthCm, depthCm) >= 1 && Math.max(widthCm, depthCm) <= MAX_FIELD_CM)) {
            throw new ProblemException(
                    "a field's sides are from 1 to " + MAX_FIELD_CM + " cm, not " + widthCm + " by " + depthCm);
        }
        var look = new StageLook(hints, (name, why) -> {
            throw new ProblemException(why);
        });
        return new Scenery(new Ground(Ground.Kind.FIELD, widthCm / 2, depthCm / 2, true), look);
    }

    /** Reports each hint in a stage's look that is wrong, and that would be shown as its default. */
    public static void check(Stage stage, Problems problems) {
        var look = new StageLook(
                stage.look(), (name, why) -> problems.add(stage.definition().where(StageDef.LOOK, name), why));
        if (StageBaker.overflows(Ground.of(stage, "ring"), look)
                || StageBaker.overflows(Ground.of(stage, "line"), look)) {
            problems.add(
                    stage.definition().where(StageDef.LOOK),
                    "the props have more than " + Prop.MAX_FACES
                            + " faces, so the last are left out; space them further apart");
        }
    }

    /** Returns the surface on which shadows fall. */
    public Triangles floor() {
        return baked().floor;
    }

    /** Returns the floor with no joints in its paving, which is quicker to draw. */
    public Triangles plainFloor() {
        return baked().plainFloor;
    }

    /** Returns all else that is opaque, the nearest first. Only the anticlockwise side of a triangle need be drawn. */
    public Triangles backdrop() {
        return baked().backdrop;
    }

    /** Returns the props' shadows, which overlap, and which lie just above the floor and beyond its edge. */
    public Triangles shadows() {
        return baked().shadows;
    }

    /** Returns what is seen through: haloes, shafts of light and weather. */
    public Triangles veils() {
        return baked().veils;
    }

    /** Returns the colour of the sky overhead, as {@code 0xRRGGBB}. */
    public int sky() {
        return look.sky;
    }

    /** Returns how it lights the fighters. */
    public Lighting lighting() {
        return lighting;
    }

    int trim() {
        return look.trim;
    }

    private StageBaker baked() {
        if (baked == null) {
            baked = new StageBaker(ground, look);
        }
        return baked;
    }
}
