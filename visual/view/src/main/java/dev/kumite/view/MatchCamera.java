package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.view.internal.Cause;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A perspective camera that keeps every fighter in the picture, whatever the window's shape. It shakes at blows, and
 * pushes in on supers and KOs as far as it can without losing anybody. It leaves the others only for a winner's line.
 * Places are in the stage's centimetres, and the vectors and the matrix that it returns are reused. Allocates nothing.
 * Not thread-safe.
 */
public final class MatchCamera {
    private static final float TAN_HALF_VIEW = (float) Math.tan(Ease.radians(17));
    private static final float NEAR = 60;
    private static final float FAR = 60_000;
    private static final float SIDE_MARGIN = 115;

    /** Room for the HUD, above the highest head and under the feet. */
    private static final float HEAD_ROOM = 68;

    private static final float FOOT_ROOM = 36;
    private static final float LOWEST_TOP = 250;
    private static final float EASE = 0.14f;

    /** The picture widens faster than it narrows, so that nobody outruns it. */
    private static final float WIDENING = 0.3f;

    private static final float NARROWING = 0.07f;
    private static final int KO_TICKS = 70;
    private static final int FLASH_TICKS = 9;

    /** How far round it swings in a close-up. */
    private static final float SWING = Ease.radians(13);

    final Portrait portrait = new Portrait();

    private final Match match;
    private final Ground ground;
    private final Vector3f side = new Vector3f(1, 0, 0);
    private final Vector3f centre = new Vector3f();
    private final Vector3f extent = new Vector3f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private final Vector3f focus = new Vector3f();
    private final Matrix4f matrix = new Matrix4f();
    private final Cause shakeCause = new Cause();
    private final Cause closeUpCause = new Cause();
    private float shake;
    private float closeness;
    private int closeUpTicks;
    private int closeUpAge;
    private int ticks;
    private boolean mirrored;
    private boolean shakes = true;

    MatchCamera(Match match, Ground ground) {
        this.match = match;
        this.ground = ground;
    }

    /**
     * Returns the projection times the view, into OpenGL's clip space, for a picture of this width over height. The
     * next call overwrites it, and a {@link dev.kumite.view.sound.MatchSounds} makes such calls.
     */
    public Matrix4fc viewProjection(float aspect) {
        float pitch = Ease.radians(ground.kind().pitch) * (1 - 0.6f * closeness) * (1 - portrait.share);
        float halfHeight = Math.max(extent.x / aspect, extent.y + extent.z * Ease.sin(pitch));
        float nearest = extent.z * Ease.cos(pitch) * (1 - portrait.share);
        // Spare height goes to the sky and not to the floor.
        Vector3f target = point.set(centre).add(0, 0.45f * Math.max(0, extent.x / aspect - extent.y - extent.z), 0);
        if (ground.kind() == Ground.Kind.LINE && ground.walled()) {
            // Stopping short of the wall shows a cornered fighter that it is cornered.
            float limit = Math.max(0, ground.halfWidth() + SIDE_MARGIN - halfHeight * aspect);
            target.x = Ease.clamp(target.x, -limit, limit);
        }
        float swing = SWING
                * closeness
                * Ease.clamp(((target.x - focus.x) * side.x + (target.z - focus.z) * side.z) / 60, -1, 1);
        target.lerp(portrait.target, portrait.share);
        halfHeight = Ease.between(halfHeight, portrait.halfHeight / Math.min(1, aspect), portrait.share);
        swing = Ease.between(swing, portrait.swing, portrait.share);
        float distance = halfHeight / TAN_HALF_VIEW + nearest;
        eye.set(-side.z * Ease.cos(pitch), Ease.sin(pitch), side.x * Ease.cos(pitch))
                .rotateY(swing);
        if (ground.orbits()) {
            // Where it would back into the scenery, it widens its lens instead.
            float along = target.x * eye.x + target.z * eye.z;
            float spare = ground.clearing() * ground.clearing() - target.x * target.x - target.z * target.z;
            float room = (float) Math.sqrt(Math.max(0, along * along + spare)) - along;
            distance = Math.min(distance, Math.max(room, nearest + 4 * NEAR));
        }
        target.y += shakes ? shake : 0;
        eye.mul(distance).add(target);
        return matrix.setPerspective(2 * (float) Math.atan(halfHeight / (distance - nearest)), aspect, NEAR, FAR)
                .scale(mirrored ? -1 : 1, 1, 1)
                .lookAt(eye.x, eye.y, eye.z, target.x, target.y, target.z, 0, 1, 0);
    }

    /** Returns where the camera stood for the last {@link #viewProjection}. */
    public Vector3fc eye() {
        return eye;
    }

    /** Returns the unit vector along the floor that points to the picture's right, before any mirroring. */
    public Vector3fc side() {
        return side;
    }

    /** Returns where the last super or KO happened. */
    public Vector3fc focus() {
        return focus;
    }

    /** Returns how far a super or a KO has whitened the picture, from 0 to 1. */
    public float flash() {
        return closeUpAge < closeUpTicks ? Ease.unit(1 - closeUpAge / (float) FLASH_TICKS) : 0;
    }

    /** Returns a count of ticks that rises with each update, which is the clock of all that moves in the scenery. */
    public int ticks() {
        return ticks;
    }

    /** Returns whether left and right are swapped, which also reverses the winding of every triangle. */
    public boolean isMirrored() {
        return mirrored;
    }

    /** Swaps the picture's left and right, or stops doing so. Whoever plays by it needs a mirrored stick too. */
    public void setMirrored(boolean swapped) {
        mirrored = swapped;
    }

    /** Lets blows shake it, as they do at first, or not. */
    public void setShaking(boolean allowed) {
        shakes = allowed;
    }

    void notice(Event event) {
        float jolt = joltOf(event);
        if (jolt > Math.abs(shake)) {
            shake = jolt;
            shakeCause.set(event);
        }
        boolean knockOut = event.is(FightEvents.KO) && event.flags() == 0 && match.playerCount() == 2;
        if (knockOut || event.is(FightEvents.SUPER_FREEZE)) {
            closeUpCause.set(event);
            closeUpTicks = knockOut ? KO_TICKS : event.amount();
            closeUpAge = Math.max(0, match.tick() - 1 - event.tick());
            Ground.place(event, focus).y += Sparks.CHEST_HEIGHT;
        }
    }

    /** In centimetres. */
    private float joltOf(Event event) {
        if (event.is(FightEvents.KO)) {
            return 9;
        } else if (event.is(FightEvents.HIT)) {
            return Sparks.isHeavy(event, match) ? 4 : 1.2f;
        }
        return event.is(FightEvents.BOUNCE) || event.is(FightEvents.KNOCKDOWN) ? 2.5f : 0;
    }

    void cancel(Event event) {
        if (shakeCause.is(event)) {
            shake = 0;
        }
        if (closeUpCause.is(event)) {
            closeUpTicks = 0;
        }
    }

    void reset() {
        shake = 0;
        portrait.share = 0;
        ticks = match.tick();
        side.set(1, 0, 0);
        follow(true);
    }

    /** Moves toward the fighters; with {@code cut}, all the way. */
    void follow(boolean cut) {
        ticks++;
        shake *= -0.78f;
        closeUpTicks = cut ? 0 : closeUpTicks;
        closeUpAge = Math.min(closeUpAge + 1, closeUpTicks);
        closeness = cut ? 0 : Ease.unit(closeness + (closeUpAge < closeUpTicks ? 0.25f * (1 - closeness) : -0.09f));
        float turn = point.set(match.sideX(), 0, -match.sideZ()).lengthSquared() == 0
                ? 0
                : side.angleSigned(point.x, 0, point.z, 0, 1, 0);
        side.rotateY(turn * (cut ? 1 : EASE)).normalize();
        if (measure()) {
            Vector3f middle = low.lerp(high, 0.5f, point);
            middle.set(middle.x * side.x - middle.z * side.z, middle.y, middle.x * side.z + middle.z * side.x);
            centre.lerp(middle, cut ? 1 : WIDENING);
            Vector3f wanted = high.sub(low).mul(0.5f);
            extent.lerp(wanted, cut ? 1 : Ease.between(NARROWING, WIDENING, closeness));
            extent.max(point.set(extent).lerp(wanted, WIDENING));
        }
    }

    /** Bounds the fighters in the camera's terms: across, up, and toward it. Returns whether any is on the stage. */
    private boolean measure() {
        low.set(Float.MAX_VALUE, Ease.between(-FOOT_ROOM, -8, closeness), Float.MAX_VALUE);
        high.set(-Float.MAX_VALUE, LOWEST_TOP * (1 - closeness), -Float.MAX_VALUE);
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            if (body.onStage()) {
                float x = Ease.centimetres(body.x());
                float z = -Ease.centimetres(body.z());
                float top = Ease.centimetres(body.y() + body.fighter().height()) + HEAD_ROOM * (1 - 0.6f * closeness);
                point.set(x * side.x + z * side.z, top, z * side.x - x * side.z);
                low.min(point);
                high.max(point);
            }
        }
        boolean any = low.x <= high.x;
        low.x -= SIDE_MARGIN * (1 - 0.2f * closeness);
        high.x += SIDE_MARGIN * (1 - 0.2f * closeness);
        return any;
    }
}
