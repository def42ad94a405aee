package dev.kumite.view;

import dev.kumite.anim.Pose;
import dev.kumite.anim.cloth.ClothPlayer;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.model.Mesh;
import dev.kumite.core.Simulation;
import dev.kumite.view.internal.look.Action;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.Plight;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.internal.look.Take;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Look;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/**
 * A fighter outside any match, as on a select or a result screen. Only the first showing of each bearing allocates. Not
 * thread-safe.
 */
public final class Showcase {
    private static final float FEELING_SECONDS = 0.25f;

    private interface Sitter {
        Shown show(Bearing bearing, float seconds, Matrix4x3fc place);
    }

    private final Sitter sitter;
    private Detail detail = Detail.SIMULATED;
    private float lastSeconds;

    /** Shows a look at a standing height. */
    public Showcase(Look look, float heightCm) {
        sitter = look instanceof SpriteLook sprites ? drawn(sprites, heightCm) : posed((ModelLook) look, heightCm);
    }

    private Sitter posed(ModelLook look, float heightCm) {
        var size = new Proportions(look, heightCm);
        var shown = new PosedModel(look.model());
        Pose pose = look.model().skeleton().newPose();
        var toStage = new Matrix4x3f();
        var cloth = new ClothPlayer(look.attire().cloth());
        var face = new FaceMixer(look.model().skeleton(), look.demeanour().moods());
        long seed = look.model().meshes().stream().mapToLong(Mesh::vertexCount).sum();
        return (bearing, seconds, place) -> {
            Take take = look.acting().of(bearing);
            take.clip().sample(take.after(seconds), pose);
            face.tag(Plight.WIN.tag(), bearing == Bearing.WIN ? seconds / FEELING_SECONDS : 0)
                    .tag(Plight.LOSE.tag(), bearing == Bearing.LOSE ? seconds / FEELING_SECONDS : 0)
                    .blink(seed, seconds)
                    .write(pose);
            shown.show(pose, place.mul(size.toOwn(), toStage), 0);
            cloth.setDetail(detail);
            cloth.setFloor(place.m31());
            cloth.update(shown.joints(), toStage, seconds - lastSeconds);
            lastSeconds = seconds;
            return shown;
        };
    }

    private static Sitter drawn(SpriteLook look, float heightCm) {
        var shown = new PlacedSprite();
        float scale = look.scale() * heightCm / look.height();
        return (bearing, seconds, place) -> {
            int ticks = Math.round(seconds * Simulation.TICKS_PER_SECOND);
            shown.show(look.of(Action.valueOf(bearing.name())).after(ticks), scale, place, 0);
            return shown;
        };
    }

    /** Sets how its cloth and hair move. They are simulated at first. */
    public void setCloth(Detail level) {
        detail = level;
    }

    /**
     * Returns it some time into a clip. The result is reused. Its cloth moves on by as much as that time has since the
     * last call.
     *
     * @param place moves it from the origin, where it faces along x with its chest toward z, in centimetres
     */
    public Shown show(Bearing bearing, float seconds, Matrix4x3fc place) {
        return sitter.show(bearing, seconds, place);
    }
}
