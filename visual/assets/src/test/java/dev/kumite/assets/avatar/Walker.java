package dev.kumite.assets.avatar;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.Library;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.avatar.AvatarStyle;
import dev.kumite.view.internal.look.ModelLook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Moves an avatar as a game would, and watches its soles. */
final class Walker {
    static final float FRAME = 1 / 60f;
    private static final float ACCELERATION = 10;
    private static final Map<String, AvatarStyle> STYLES = new HashMap<>();
    private static final Map<BodyType, ModelLook> LOOKS = new EnumMap<>(BodyType.class);

    /** A heel or a ball that is within this many metres of its height at rest is on the floor. */
    private static final float TOUCHING = 0.005f;

    final Avatar avatar;
    final Rig rig;
    final Vector3f position = new Vector3f();
    float frame = FRAME;
    float heading;
    float speed;

    /** Metres that soles have moved while on the floor, the most in one frame, and the seconds that they were on it. */
    double slide;

    double worstSlide;
    double contactSeconds;
    double lowestSole;

    /** How often a ball of the foot has come down. */
    int landings;

    private final List<Sole> soles = new ArrayList<>();

    private static final class Sole {
        int joint;
        final Vector3f own = new Vector3f();
        float restHeight;
        final Vector3f last = new Vector3f();
        boolean touched;
    }

    Walker(String style, BodyType body) {
        this(style(style), look(body), body.height());
    }

    Walker(AvatarStyle style, ModelLook look, float height) {
        avatar = style.newAvatar(look, height);
        rig = look.acting().rig();
        var rest = new ModelPose(rig.skeleton());
        for (Side side : Side.values()) {
            var heel = new Sole();
            heel.joint = rig.joint(side.of(Bone.FOOT_L, Bone.FOOT_R));
            heel.own.set(0, -rest.position(heel.joint, new Vector3f()).y, -0.05f * rig.hipHeight() / 0.98f);
            var ball = new Sole();
            ball.joint = rig.joint(side.of(Bone.BALL_L, Bone.BALL_R));
            ball.restHeight = rest.position(ball.joint, new Vector3f()).y * height / look.height();
            soles.addAll(List.of(heel, ball));
        }
    }

    static AvatarStyle style(String name) {
        return STYLES.computeIfAbsent(name, AvatarFiles::named);
    }

    static ModelLook fighter(String name) {
        Library library = Library.bundled();
        return (ModelLook) LookFiles.shared().of(library.fighter(name, library.defaultRules()), false);
    }

    /** Returns a fighter in a plain suit, on a body. */
    static ModelLook look(BodyType body) {
        return LOOKS.computeIfAbsent(body, unused -> {
            try {
                Path folder = Files.createTempDirectory("avatar");
                Path costume = Files.writeString(
                        folder.resolve("a.costume"),
                        "{version: 1, body: " + body.name().toLowerCase(Locale.ROOT)
                                + ", parts: [{part: trousers, colour: '#345'}, {part: top, colour: '#c43'}, {part: hair}]}");
                Path file = Files.writeString(
                        folder.resolve("a.yaml"), "{kumite: 1, name: A, extends: human, look: {costume: a.costume}}");
                ModelLook look = fighter(file.toString());
                for (Path made : List.of(costume, file, folder)) {
                    Files.delete(made);
                }
                return look;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    Walker flags(int bits) {
        avatar.flags(bits);
        return this;
    }

    Walker stand(float seconds) {
        return go(0, 0, seconds);
    }

    Walker go(float wantedSpeed, float turnRate, float seconds) {
        for (int i = Math.round(seconds / frame); i > 0; i--) {
            move(wantedSpeed, turnRate);
            watch();
        }
        return this;
    }

    /** Plays one frame, and allocates nothing of its own. */
    void move(float wantedSpeed, float turnRate) {
        speed += Math.max(-ACCELERATION * frame, Math.min(ACCELERATION * frame, wantedSpeed - speed));
        heading += turnRate * frame;
        float x = speed * (float) Math.sin(heading);
        float z = speed * (float) Math.cos(heading);
        position.add(x * frame, 0, z * frame);
        avatar.place(position.x, position.y, position.z, heading);
        avatar.velocity(x, z);
        avatar.advance(frame);
    }

    private void watch() {
        for (Sole sole : soles) {
            Vector3f now = world(sole.joint, sole.own);
            float height = now.y - position.y - sole.restHeight;
            lowestSole = Math.min(lowestSole, height);
            if (height < TOUCHING && sole.touched) {
                double moved = Math.hypot(now.x - sole.last.x, now.z - sole.last.z);
                slide += moved;
                worstSlide = Math.max(worstSlide, moved);
                contactSeconds += frame;
            }
            landings += height < TOUCHING && !sole.touched && sole.restHeight > 0 ? 1 : 0;
            sole.touched = height < TOUCHING;
            sole.last.set(now);
        }
    }

    /** Returns the mean speed of a sole that is on the floor, in metres a second. */
    double slideSpeed() {
        return slide / contactSeconds;
    }

    Vector3f find(Bone bone) {
        return world(rig.joint(bone), new Vector3f());
    }

    private Vector3f world(int joint, Vector3fc own) {
        Vector3f point =
                avatar.shown().joints().transform(joint, new Matrix4x3f()).transformPosition(own, new Vector3f());
        return avatar.shown().toStage().transformPosition(point).div(100);
    }
}
