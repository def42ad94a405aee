package dev.kumite.anim.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.Track;
import dev.kumite.anim.Track.Channel;
import dev.kumite.anim.Track.Interpolation;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Small sets that tests share. A clip is named by a number, and holds both limbs that high as they move 1 along x in 1 s. */
final class Sets {
    static final Skeleton BODY = body();
    static final int FOOT = 1;
    static final int SPINE = 2;

    static final Facet NEUTRAL = Facet.of("style", "neutral");
    static final Row WALK = row("walk", 1, Role.LOOP)
            .facet(NEUTRAL)
            .speed(1.4)
            .rates(0.85, 1.15)
            .footPhase(0.12)
            .event("step", 0.12)
            .build();
    static final Row RUN = row("run", 2, Role.LOOP).speed(3.6).rates(0.8, 1.2).build();
    static final Row IDLE = row("idle", 0, Role.IDLE).build();
    static final MoveSet LOCOMOTION = of(WALK, RUN).build();

    private Sets() {}

    private static Skeleton body() {
        Skeleton.Builder body = Skeleton.builder();
        int hips = body.add("hips", Skeleton.NONE, new Vector3f());
        body.add("foot", hips, new Vector3f());
        body.add("spine_01", hips, new Vector3f());
        return body.build();
    }

    static Row.Builder row(String name, int height, Role role) {
        return Row.builder(name, Integer.toString(height)).facet(role.facet());
    }

    static MoveSet.Builder of(Row... rows) {
        MoveSet.Builder set = MoveSet.builder("test");
        Stream.of(rows).forEach(set::row);
        return set;
    }

    static BakedMoveSet bake(MoveSet set) {
        return set.bake(BODY, row -> {
            if (row.clip().equals("lost")) {
                throw new ProblemException("there is no such file");
            }
            float height = Float.parseFloat(row.clip());
            return slide(List.of(FOOT, SPINE), 0, height, 0, 1, height, 0);
        });
    }

    static Animation slide(List<Integer> joints, float... fromAndTo) {
        return new KeyedAnimation(
                BODY,
                joints.stream()
                        .map(joint -> new Track(
                                joint, Channel.TRANSLATION, Interpolation.LINEAR, new float[] {0, 1}, fromAndTo))
                        .toList());
    }

    static Row best(MoveSet set, Query query) {
        return Selector.BEST_SCORE.select(set, query, Scorer.STANDARD);
    }
}
