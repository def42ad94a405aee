package dev.kumite.anim.matching;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.internal.keys.Dial;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Rig;

/** Two steps on the spot, whose planted feet move back at exactly a speed. With no speed it stands. */
record Stride(Rig rig, KeyPose base, float speed) implements Animation {
    static final Rig RIG = BodyType.BASE.rig();
    static final KeyPose UPRIGHT = KeyPose.NEUTRAL.with(Dial.HIPS, 0, 90, 0);
    static final KeyPose GUARD = KeyPose.NEUTRAL
            .with(Dial.HIPS, 0, 75, 0)
            .with(Dial.LEFT_HAND, 35, 10, 0)
            .with(Dial.RIGHT_HAND, 25, 10, 0);

    static Passage walk(float speed) {
        return new Stride(RIG, UPRIGHT, speed).passage();
    }

    /** Returns a database that stands, walks, jogs, and bends either way. */
    static Database database(String name, Rig rig, KeyPose base) {
        Animation walk = new Stride(rig, base, 1.2f);
        return Database.builder(name, rig)
                .add(new Stride(rig, base, 0).passage())
                .add(new Stride(rig, base, 1.2f).passage())
                .add(new Stride(rig, base, 2.2f).passage())
                .add(new Passage("bend", walk)
                        .looping()
                        .inPlace(1.2f)
                        .turnRate(1)
                        .andMirrored())
                .build();
    }

    Passage passage() {
        return new Passage(speed == 0 ? "stand" : "go " + speed, this).looping().inPlace(speed);
    }

    @Override
    public Skeleton skeleton() {
        return rig.skeleton();
    }

    @Override
    public float duration() {
        return speed > 2 ? 0.6f : 1;
    }

    @Override
    public void sample(float seconds, Pose into) {
        float phase = seconds / duration();
        new Puppet(rig).pose(foot(foot(base, Dial.LEFT_FOOT, phase, -12), Dial.RIGHT_FOOT, phase + 0.5f, 12), into);
    }

    /** The swing leaves and meets the floor at the floor's own speed. */
    private KeyPose foot(KeyPose pose, Dial foot, float phase, float right) {
        float reach = 100 * speed * duration() / 2;
        float share = 2 * phase % 1;
        if (phase % 1 < 0.5f) {
            return pose.with(foot, reach * (0.5f - share), 0, right);
        }
        float arc = (float) Math.sin(Math.PI * share);
        return pose.with(
                foot,
                reach * (2 * share * share * (3 - 2 * share) - share - 0.5f),
                speed == 0 ? 0 : 12 * arc * arc,
                right);
    }
}
