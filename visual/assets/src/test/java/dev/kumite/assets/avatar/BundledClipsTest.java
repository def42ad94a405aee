package dev.kumite.assets.avatar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.Coverage;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Role;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.look.PoseClips;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.view.avatar.Avatar;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled move sets and clips by themselves, with nothing to plant their feet. */
class BundledClipsTest {
    private static final Rig BASE = BodyType.BASE.rig();
    private static final MoveSetFiles FILES = new MoveSetFiles();

    private static AssetPath file(String name) {
        return AssetPath.bundled(BundledClipsTest.class.getClassLoader(), "kumite/lobby/" + name);
    }

    private static List<Coverage.Gap> gaps(MoveSet set, String style, double topSpeed) {
        MoveSet.Builder loops = MoveSet.builder("loops");
        for (Row row : set.rows()) {
            String own = Stream.of("sneak", "fight")
                    .filter(word -> row.has(Facet.of("style", word)))
                    .findFirst()
                    .orElse("");
            if (row.has(Role.LOOP.facet()) && own.equals(style)) {
                loops.row(row);
            }
        }
        return Coverage.of(loops.build(), 0.1, topSpeed).lines().get(0).gaps();
    }

    @ParameterizedTest
    @ValueSource(strings = {"walking.vxmoveset", "injured.vxmoveset"})
    void loopsCoverEverySpeedOnTheShortestLegs(String name) {
        MoveSet set = FILES.read(file(name));
        double legs = BodyType.CHILD.rig().hipHeight() / BASE.hipHeight();

        assertThat(gaps(set, "", Avatar.SPRINT_SPEED / legs)).isEmpty();
        assertThat(gaps(set, "sneak", Avatar.WALK_SPEED / legs)).isEmpty();
        assertThat(gaps(set, "fight", Avatar.WALK_SPEED / legs)).isEmpty();
        assertThat(gaps(set, "", 12)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"walking.vxmoveset", "injured.vxmoveset"})
    void eachRowsFeetGoAtItsOwnSpeedAndTurnRate(String name) {
        BakedMoveSet baked = FILES.bake(file(name), BASE.skeleton());
        for (Row row : baked.set().rows()) {
            if (row.speed() != 0 || row.turnRate() != 0) {
                assertThat(slide(baked.clip(row), row)).as(row.name()).isLessThan(0.02 + 0.02 * row.speed());
            }
        }
    }

    /** Returns the mean speed over the ground of a ball of the foot that is down. */
    private static double slide(Clip clip, Row row) {
        double total = 0;
        int count = 0;
        for (int frame = 1; frame * Walker.FRAME <= clip.duration(); frame++) {
            for (Bone ball : List.of(Bone.BALL_L, Bone.BALL_R)) {
                Vector3f before = find(clip, (frame - 1) * Walker.FRAME, ball);
                Vector3f after = find(clip, frame * Walker.FRAME, ball);
                after.rotateY((float) row.turnRate() * Walker.FRAME).add(0, 0, (float) row.speed() * Walker.FRAME);
                if (Math.max(before.y, after.y) < 0.026f) {
                    total += after.distance(before) / Walker.FRAME;
                    count++;
                }
            }
        }
        assertThat(count).as(row.name()).isGreaterThan(5);
        return total / count;
    }

    private static Vector3f find(Animation clip, float seconds, Bone bone) {
        return at(clip, seconds).position(BASE.joint(bone), new Vector3f());
    }

    private static ModelPose at(Animation clip, float seconds) {
        Pose pose = BASE.skeleton().newPose();
        clip.sample(seconds, pose);
        return new ModelPose(BASE.skeleton()).update(pose);
    }

    @Test
    void everyLoopEndsAsItBegins() {
        BakedMoveSet baked = FILES.bake(file("walking.vxmoveset"), BASE.skeleton());
        Map<String, Animation> acts = PoseClips.read(file("acts.poses"));
        Stream<Animation> loops = Stream.concat(
                baked.set().rows().stream().filter(row -> !row.playsOnce()).map(baked::clip),
                Stream.of("bench", "floor", "dance").map(acts::get));

        assertThat(loops)
                .allSatisfy(clip -> assertThat(at(clip, 0).furthestFrom(at(clip, clip.duration())))
                        .isLessThan(0.001f));
    }
}
