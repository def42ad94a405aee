package dev.kumite.view.internal.avatar;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.ClipMotion;
import dev.kumite.anim.graph.Condition;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Motion;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.graph.StateMachine;
import dev.kumite.anim.rig.Bone;
import dev.kumite.view.avatar.Avatar;
import org.joml.Vector3f;

/** The graph that takes an avatar from its feet to a bench or the floor and back, as its flags allow. */
final class Postures {
    private static final String ARRIVING = "arriving";
    private static final String AFOOT = "afoot";
    private static final String SEAT = "seat";
    private static final String SPEED = "speed";
    private static final Descriptor GATES = Descriptor.EMPTY.with(SEAT, 0).with(SPEED, 0);
    private static final int SEAT_INDEX = GATES.index(SEAT);
    private static final int SPEED_INDEX = GATES.index(SPEED);
    private static final int NO_SEAT = 0;
    private static final int BENCH = 1;
    private static final int FLOOR = 2;
    private static final float FADE_SECONDS = 0.2f;

    /** One that is moved faster than this is on its feet at once, whatever its flags say: nobody glides about seated. */
    private static final float LEAVING_SPEED = 0.3f;

    /** How far the base body's pelvis is above what it sits on, in metres. */
    private static final float CUSHION = 0.125f;

    private final StateMachine machine;
    private final Parameters gates = GATES.newParameters();
    private final Stature stature;
    private final Vector3f point = new Vector3f();
    private final float seatedAhead;
    private final float benchRise;

    /** From 1 while the bench has it, down to 0 as that fades out. */
    private float benched;

    Postures(Motion legwork, Repertoire repertoire, Stature stature) {
        this.stature = stature;
        StateMachine.Builder graph = StateMachine.builder(GATES)
                .state(ARRIVING, ClipMotion.once(repertoire.bench.down()))
                .state(AFOOT, legwork)
                .transition(ARRIVING, AFOOT, Condition.is(SEAT, NO_SEAT), 0)
                .transition(StateMachine.ANY, AFOOT, Condition.above(SPEED, LEAVING_SPEED), FADE_SECONDS);
        addSeat(graph, "bench", BENCH, repertoire.bench);
        addSeat(graph, "floor", FLOOR, repertoire.floor);
        machine = graph.build();
        Pose seated = stature.rig.skeleton().newPose();
        repertoire.bench.seated().sample(0, seated);
        stature.find(new ModelPose(seated.skeleton()).update(seated), Bone.PELVIS, point);
        seatedAhead = point.z;
        benchRise = Avatar.BENCH_HEIGHT + CUSHION * stature.legScale - point.y;
    }

    private static void addSeat(StateMachine.Builder graph, String name, int seat, Seat clips) {
        String down = name + "-down";
        String up = name + "-up";
        graph.state(down, ClipMotion.once(clips.down()))
                .state(name, ClipMotion.loop(clips.seated()))
                .state(up, ClipMotion.once(clips.up()))
                .transition(ARRIVING, name, Condition.is(SEAT, seat), 0)
                .transition(AFOOT, down, Condition.is(SEAT, seat), FADE_SECONDS)
                .transition(down, name, Condition.FINISHED, FADE_SECONDS)
                .transition(name, up, Condition.below(SEAT, seat), FADE_SECONDS)
                .transition(name, up, Condition.above(SEAT, seat), FADE_SECONDS)
                .transition(up, AFOOT, Condition.FINISHED, FADE_SECONDS);
    }

    void snap() {
        machine.restart();
        benched = 0;
    }

    void advance(float seconds, Course course) {
        int wanted = course.has(Avatar.ON_FLOOR) ? FLOOR : course.has(Avatar.SEATED) ? BENCH : NO_SEAT;
        gates.set(SEAT_INDEX, course.speed > LEAVING_SPEED ? NO_SEAT : wanted);
        gates.set(SPEED_INDEX, course.speed);
        machine.advance(seconds, gates, Signals.NONE);
        benched = machine.state().startsWith("bench") ? 1 : Math.max(0, benched - seconds / FADE_SECONDS);
    }

    void sample(Pose into) {
        machine.sample(into);
    }

    boolean isAfoot() {
        return machine.state().equals(AFOOT) || machine.state().equals(ARRIVING);
    }

    /** Returns how far to lift the hips, so that bodies of all sizes come to rest on one bench as they move back over it. */
    float rise(ModelPose joints) {
        if (benched == 0) {
            return 0;
        }
        float over = seatedAhead < 0 ? stature.find(joints, Bone.PELVIS, point).z / seatedAhead : 1;
        return benchRise * benched * Amounts.eased(over);
    }
}
