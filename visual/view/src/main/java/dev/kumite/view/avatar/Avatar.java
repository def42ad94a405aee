package dev.kumite.view.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.cloth.ClothPlayer;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.view.PosedModel;
import dev.kumite.view.look.Attire;
import dev.kumite.view.look.ModelLook;
import org.joml.Matrix4x3f;

/**
 * Turns where a character is, how it moves, its flags and its actions into a posed model. It serves a player's own character
 * and a puppet alike: set what is known, then {@link #advance}. Units are metres, radians and seconds, with y up. A number that
 * is not finite is ignored. No method allocates. Not thread-safe.
 */
public final class Avatar {
    /** A flag: it crouches, and moves on tiptoe. */
    public static final int SNEAKING = 1;

    /** A flag: it runs flat out, and neither sneaks nor keeps its guard up. */
    public static final int SPRINTING = 1 << 1;

    /** A flag: it sits on a bench behind it. */
    public static final int SEATED = 1 << 2;

    /** A flag: it sits on the floor. This comes before {@link #SEATED}. */
    public static final int ON_FLOOR = 1 << 3;

    /** A flag: it limps. */
    public static final int INJURED = 1 << 4;

    /** A flag: its guard is up. */
    public static final int COMBAT_STANCE = 1 << 5;

    /** The speed at which sneaking looks best. */
    public static final float SNEAK_SPEED = 0.9f;

    /** The speed at which walking looks best. */
    public static final float WALK_SPEED = 1.4f;

    /** The speed at which running looks best. */
    public static final float RUN_SPEED = 3.6f;

    /** The top speed that the bundled clips cover on every body type. */
    public static final float SPRINT_SPEED = 6;

    /** How high the top of a bench is. */
    public static final float BENCH_HEIGHT = 0.45f;

    /** How far behind its position the front edge of a bench is. */
    public static final float BENCH_GAP = 0.16f;

    /** Its variables, which turn its head to its left and upward. */
    public static final Descriptor DESCRIPTOR =
            Descriptor.EMPTY.with("lookYaw", 0).with("lookPitch", 0);

    private static final float CENTIMETRES = 100;

    /** A longer frame is a pause, in which nothing should race to catch up. */
    private static final float MAX_FRAME_SECONDS = 0.25f;

    private final Parameters variables = DESCRIPTOR.newParameters();
    private final Course course = new Course();
    private final Stature stature;
    private final Legwork legwork;
    private final Postures postures;
    private final Gestures gestures;
    private final Lean lean;
    private final Feet feet;
    private final Head head;
    private final PosedModel shown;
    private final Attire attire;
    private final ClothPlayer cloth;
    private final Pose pose;
    private final Matrix4x3f toWorld = new Matrix4x3f();
    private final Matrix4x3f toStage = new Matrix4x3f();
    private boolean snaps = true;

    Avatar(ModelLook look, float height, Locomotion locomotion, Repertoire repertoire, long seed) {
        stature = new Stature(look, height);
        shown = new PosedModel(look.model());
        attire = look.attire();
        cloth = new ClothPlayer(attire.cloth());
        pose = look.model().skeleton().newPose();
        legwork = locomotion.legwork(stature, course);
        postures = new Postures(legwork, repertoire, stature);
        gestures = new Gestures(repertoire, stature.rig);
        lean = new Lean(stature);
        feet = new Feet(shown, stature);
        head = new Head(shown, stature, look.demeanour().moods(), seed);
        advance(0);
        snap();
    }

    /**
     * Says where the floor under it is, and which way it faces when it stands. While it moves it faces its velocity.
     *
     * @param heading is 0 along z, and grows toward x
     */
    public void place(float x, float y, float z, float heading) {
        course.place(x, y, z, heading);
    }

    /** Says how it moves across the floor. */
    public void velocity(float x, float z) {
        course.velocity(x, z);
    }

    /**
     * Says, for the next advance only, what velocity its player asks for. Motion matching then starts, stops and turns on the
     * asking and not on what it has seen. A move set ignores this.
     */
    public void intend(float x, float z) {
        course.intend(x, z);
    }

    /** Blends into what {@link #intend} has just said the velocity that an AI asks for, by a share from 0 to 1. */
    public void guide(float x, float z, float share) {
        course.guide(x, z, share);
    }

    /** Sets all its flags. Bits that it does not know are kept, and do nothing. */
    public void flags(int bits) {
        course.flags = bits;
    }

    /** Returns its flags. */
    public int flags() {
        return course.flags;
    }

    /** Returns the values of {@link #DESCRIPTOR}, to write to. */
    public Parameters variables() {
        return variables;
    }

    /**
     * Plays an action, once those before it have been seen.
     *
     * @return false, with nothing changed, if its style has none of that name or 32 are waiting
     */
    public boolean act(String name) {
        return act(name, 0);
    }

    /** Plays an action that began some time ago, as {@link #act(String)} does. One that is over by now is not shown. But a {@link Gesture.Kind#ACTION} is too quick to lose any of, and plays whole unless the avatar is snapping. */
    public boolean act(String name, float secondsIn) {
        return gestures.add(name, Float.isFinite(secondsIn) ? Math.max(0, secondsIn) : 0);
    }

    /** Fades its action out, and forgets those that wait. */
    public void stopAction() {
        gestures.stop();
    }

    /** Returns the name of the action that is playing, or "". */
    public String action() {
        return gestures.name();
    }

    /** Returns the key of the move set's row that it plays, or 0 if it moves by motion matching. */
    public long key() {
        return legwork.key();
    }

    /** Returns how far through that row it is, from 0 to 1. */
    public float phase() {
        return legwork.phase();
    }

    /**
     * Falls in step with the avatar whose {@link #key} and {@link #phase} these are. A row that is unknown, or does not suit
     * its own speed, is ignored, so that a late packet never makes it glide.
     */
    public void follow(long key, float phase) {
        legwork.follow(key, phase);
    }

    /** Makes the next advance show the state that it is in, with no way there: for a first frame, or a teleport. */
    public void snap() {
        snaps = true;
    }

    /** Snaps, with no flags, velocity, variables or action and in full detail, as when it is taken from a pool. */
    public void reset() {
        snap();
        flags(0);
        velocity(0, 0);
        gestures.clear();
        setCloth(Detail.SIMULATED);
        setDistant(false);
        head.reset(variables);
    }

    /** Plays on, and poses {@link #shown}. */
    public void advance(float seconds) {
        float step = seconds > 0 ? Math.min(seconds, MAX_FRAME_SECONDS) : 0;
        if (snaps) {
            course.snap();
            postures.snap();
            lean.snap();
            feet.snap();
            cloth.reset();
        }
        course.advance(step);
        postures.advance(step, course);
        gestures.advance(step, postures.isAfoot() && course.isStill(), course.has(Avatar.SNEAKING), snaps);
        snaps = false;
        course.forgetIntent();

        postures.sample(pose);
        gestures.layOver(pose);
        lean.tip(step, course, pose);
        course.toWorld(toWorld).mul(stature.toMetres);
        shown.show(pose, toStage.scaling(CENTIMETRES).mul(toWorld), 0);
        feet.plant(step, toWorld, course, postures.rise(shown.joints()));
        head.turn(variables);
        head.express(step, gestures, course.has(INJURED));
        cloth.setFloor(toStage.m31());
        cloth.update(shown.joints(), toStage, step);
    }

    /** Sets how its cloth and hair move. They are simulated at first, and fade to another level as it advances. */
    public void setCloth(Detail detail) {
        cloth.setDetail(detail);
    }

    /** Shows it in its look's form for a distant crowd, with cards for hair, or in full as it is at first. */
    public void setDistant(boolean distant) {
        shown.wear(distant ? attire.distant() : attire.model());
    }

    /** Returns its model as the last advance left it, placed in centimetres as renderers take it. */
    public PosedModel shown() {
        return shown;
    }

    /** Returns how far above its position its crown now is. */
    public float headHeight() {
        return head.height();
    }

    /** Returns whether it is on its feet: not sitting down, seated or getting up. A game should move it only then. */
    public boolean canMove() {
        return postures.isAfoot() && !course.has(SEATED | ON_FLOOR);
    }
}
