package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.cloth.ClothPlayer;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.view.PosedModel;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.internal.look.Attire;
import dev.kumite.view.internal.look.ModelLook;
import org.joml.Matrix4x3f;

/** An avatar: its parts, and the order in which they pose it. */
final class Performer implements Avatar {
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

    Performer(ModelLook look, float height, Locomotion locomotion, Repertoire repertoire, long seed) {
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

    @Override
    public void place(float x, float y, float z, float heading) {
        course.place(x, y, z, heading);
    }

    @Override
    public void velocity(float x, float z) {
        course.velocity(x, z);
    }

    @Override
    public void intend(float x, float z) {
        course.intend(x, z);
    }

    @Override
    public void guide(float x, float z, float share) {
        course.guide(x, z, share);
    }

    @Override
    public void flags(int bits) {
        course.flags = bits;
    }

    @Override
    public int flags() {
        return course.flags;
    }

    @Override
    public Parameters variables() {
        return variables;
    }

    @Override
    public boolean act(String name) {
        return act(name, 0);
    }

    @Override
    public boolean act(String name, float secondsIn) {
        return gestures.add(name, Float.isFinite(secondsIn) ? Math.max(0, secondsIn) : 0);
    }

    @Override
    public void stopAction() {
        gestures.stop();
    }

    @Override
    public String action() {
        return gestures.name();
    }

    @Override
    public long key() {
        return legwork.key();
    }

    @Override
    public float phase() {
        return legwork.phase();
    }

    @Override
    public void follow(long key, float phase) {
        legwork.follow(key, phase);
    }

    @Override
    public void snap() {
        snaps = true;
    }

    @Override
    public void reset() {
        snap();
        flags(0);
        velocity(0, 0);
        gestures.clear();
        setCloth(Detail.SIMULATED);
        setDistant(false);
        head.reset(variables);
    }

    @Override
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

    @Override
    public void setCloth(Detail detail) {
        cloth.setDetail(detail);
    }

    @Override
    public void setDistant(boolean distant) {
        shown.wear(distant ? attire.distant() : attire.model());
    }

    @Override
    public PosedModel shown() {
        return shown;
    }

    @Override
    public float headHeight() {
        return head.height();
    }

    @Override
    public boolean canMove() {
        return postures.isAfoot() && !course.has(SEATED | ON_FLOOR);
    }
}
