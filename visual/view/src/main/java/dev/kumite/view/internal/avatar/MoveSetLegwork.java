package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.MoveSetPlayer;
import dev.kumite.view.avatar.Avatar;

/** Gets about by a move set, or by its injured overlay, and goes from one to the other in step. */
final class MoveSetLegwork implements Legwork {
    private static final float CHANGE_SECONDS = 0.3f;

    /** A sender that is less than this share of a cycle away is near enough in step. */
    private static final double PHASE_TOLERANCE = 0.2;

    private final Course course;
    private final float legScale;
    private final MoveSet wellSet;
    private final MoveSet injuredSet;
    private final MoveSetPlayer well;
    private final MoveSetPlayer injured;
    private final Parameters asked = AvatarGait.DESCRIPTOR.newParameters();
    private final Pose scratch;
    private boolean hurts;
    private boolean fresh = true;

    /** How much of the pose is the injured player's. */
    private float injury;

    private long toldKey;
    private float toldPhase;
    private boolean told;

    MoveSetLegwork(BakedMoveSet wellBaked, BakedMoveSet injuredBaked, Course course, float legScale) {
        this.course = course;
        this.legScale = legScale;
        wellSet = wellBaked.set();
        injuredSet = injuredBaked.set();
        well = player(wellBaked, course, legScale);
        injured = player(injuredBaked, course, legScale);
        scratch = wellBaked.skeleton().newPose();
    }

    private static MoveSetPlayer player(BakedMoveSet baked, Course course, float legScale) {
        return MoveSetPlayer.builder(baked, new AvatarGait(baked.set(), course, legScale))
                .scorer(AvatarGait.SCORER)
                .build();
    }

    private MoveSetPlayer leader() {
        return hurts ? injured : well;
    }

    @Override
    public Skeleton skeleton() {
        return well.skeleton();
    }

    @Override
    public void restart() {
        hurts = course.has(Avatar.INJURED);
        injury = hurts ? 1 : 0;
        leader().restart();
        fresh = true;
    }

    @Override
    public void advance(float seconds, Parameters parameters, Signals signals) {
        if (hurts != course.has(Avatar.INJURED)) {
            MoveSetPlayer old = leader();
            hurts = !hurts;
            if (injury == (hurts ? 0 : 1)) {
                leader().restart();
                join(old.key(), old.phase());
            }
        }
        if (told && (fresh ? suits(toldKey) : hasDrifted())) {
            join(toldKey, toldPhase);
        }
        told = false;
        fresh = false;
        injury += Amounts.within((hurts ? 1 : 0) - injury, seconds / CHANGE_SECONDS);
        if (injury < 1 || !hurts) {
            well.advance(seconds, asked, signals);
        }
        if (injury > 0 || hurts) {
            injured.advance(seconds, asked, signals);
        }
    }

    private void join(long key, double phase) {
        leader().force(key, phase);
        leader().release();
    }

    private boolean suits(long key) {
        MoveSet set = hurts ? injuredSet : wellSet;
        int index = set.indexOf(key);
        return index != MoveSet.NONE && AvatarGait.miss(set.rows().get(index), course.speed / legScale) == 0;
    }

    private boolean hasDrifted() {
        double ahead = toldPhase - leader().phase();
        return toldKey == key() && !leader().row().playsOnce() && Math.abs(ahead - Math.rint(ahead)) > PHASE_TOLERANCE;
    }

    @Override
    public void sample(Pose into) {
        (injury < 1 ? well : injured).sample(into);
        if (injury > 0 && injury < 1) {
            injured.sample(scratch);
            into.blend(scratch, Amounts.eased(injury));
        }
    }

    @Override
    public long key() {
        return leader().key();
    }

    @Override
    public float phase() {
        return (float) leader().phase();
    }

    /** The same sample, given again, is old news. */
    @Override
    public void follow(long key, float phase) {
        told |= fresh || key != toldKey || phase != toldPhase;
        toldKey = key;
        toldPhase = phase;
    }
}
