package dev.kumite.view;

import dev.kumite.anim.model.Model;
import dev.kumite.view.internal.injury.CartoonSkeleton;
import dev.kumite.view.internal.injury.Place;
import dev.kumite.view.internal.injury.Spot;
import dev.kumite.view.internal.injury.Torso;
import dev.kumite.view.internal.look.ModelLook;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A look that is measured for injuries, and their course on it. Each is a function of its age alone. */
final class Patient {
    /** A dent's radius, and its depth, in half thicknesses of the part struck. Over 1.29 of the radius, skin would fold. */
    private static final float DENT_RADIUS = 2.4f;

    private static final float DENT_DEPTH = 1.9f;

    /** A face is squashed less, so that it is still a face. */
    private static final float HEAD_DEPTH = 1;

    /** A part whose half thickness is over this share of the body's height dents no deeper. */
    private static final float THICKEST = 0.09f;

    /** Shares of a dent's life: it is driven in by the first, and held until the second. */
    private static final float DRIVEN = 0.08f;

    private static final float HELD = 0.45f;
    private static final float WOBBLES = 1.75f;

    /** An X-ray's widest radius, in heights of its body, and the shares of its life that it takes to open and to close. */
    private static final float WINDOW = 1.15f;

    private static final float OPENING = 0.14f;
    private static final float CLOSING = 0.25f;

    private final Map<Place, Spot> spots = new EnumMap<>(Place.class);
    private final @Nullable Model bones;
    private final Matrix4x3f toStage = new Matrix4x3f();
    private final Matrix4x3f joint = new Matrix4x3f();
    private final Vector3f core = new Vector3f();

    Patient(ModelLook look, boolean xrayed) {
        var torso = new Torso(look);
        Stream.of(Place.values()).forEach(place -> spots.put(place, torso.spot(place)));
        bones = xrayed ? CartoonSkeleton.of(torso) : null;
    }

    /** Gives a figure of this look bones of its own to pose. */
    void admit(PosedModel figure) {
        figure.xray().bones = bones == null ? null : new PosedModel(bones);
    }

    /** Dents a figure, a share of the way through the dent's life. */
    void dent(PosedModel figure, Place place, float spent, float heightCm) {
        Dent dent = figure.dent();
        find(figure, place, dent.centre);
        float loose = Ease.unit((spent - HELD) / (1 - HELD));
        float spring = Ease.unit(spent / DRIVEN) * (1 - loose) * (1 - loose) * Ease.cos(loose * WOBBLES * Ease.TURN);
        float size = Math.min(core.distance(dent.centre), THICKEST * heightCm);
        dent.radius = DENT_RADIUS * size;
        dent.depth = (place == Place.HEAD ? HEAD_DEPTH : DENT_DEPTH) * size * spring;
        core.sub(dent.centre, dent.inward).normalize();
    }

    /** X-rays a figure, a share of the way through the X-ray's life. */
    void xray(PosedModel figure, Place place, float spent, float heightCm) {
        XRay xray = figure.xray();
        if (xray.bones != null) {
            find(figure, place, xray.centre);
            xray.radius = WINDOW * heightCm * Ease.smooth(Math.min(spent / OPENING, (1 - spent) / CLOSING));
            xray.gentleRadius = heightCm * Ease.smooth(2 * Math.min(spent, 1 - spent));
            xray.bones.show(figure.pose(), figure.toStage(), 0);
        }
    }

    private void find(PosedModel figure, Place place, Vector3f skin) {
        Spot spot = Objects.requireNonNull(spots.get(place));
        figure.toStage().mul(figure.joints().transform(spot.joint(), joint), toStage);
        toStage.transformPosition(spot.skin(), skin);
        toStage.transformPosition(spot.core(), core);
    }
}
