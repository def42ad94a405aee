package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Keyframe;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.JointMap;
import dev.kumite.anim.rig.Rig;
import dev.kumite.content.Library;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.view.internal.body.Costume;
import dev.kumite.view.internal.injury.CartoonSkeleton;
import dev.kumite.view.internal.injury.Torso;
import dev.kumite.view.internal.look.Acting;
import dev.kumite.view.internal.look.Attire;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.Take;
import dev.kumite.view.picture.Painter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Injuries of fighters and models that are far larger than the bundled ones. */
class InjuryScaleTest {
    private static final Library LIBRARY = Library.bundled();

    @TempDir
    Path folder;

    /** Returns a fighter whose throw goes on through so many scripts, each with a dent, and then perhaps round again. */
    private Fighter chain(int scripts, boolean closed) throws IOException {
        var yaml = new StringBuilder("""
                kumite: 1
                name: Chain
                extends: human
                moves:
                  grab:
                    input: 63214P
                    startup: 5
                    recovery: 40
                    hit: {kind: throw, script: part0, box: {x: 10, y: 40, width: 70, height: 90}}
                """);
        for (int i = 0; i < scripts; i++) {
            String next = closed || i + 1 < scripts ? "end: part" + (i + 1) % scripts : "";
            yaml.append("  part" + i + ": {duration: 8, next: {" + next + "}, look: {dent: 2},")
                    .append(" timeline: [{at: 1, to: 6, victim: {x: 70}}, {at: 2, hit: {damage: 1}}]}\n");
        }
        Path file = Files.writeString(folder.resolve("chain" + scripts + ".yaml"), yaml);
        return LIBRARY.fighter(file.toString(), LIBRARY.rules("exhibition"));
    }

    @Test
    void tenTimesTheScriptsCostAboutTenTimesAsMuch() throws IOException {
        Fighter few = chain(30, false);
        Fighter many = chain(300, false);
        Injuries.check(few, new Problems());

        assertThat(Allocation.bytesOf(() -> Injuries.check(many, new Problems())))
                .isLessThan(15 * Allocation.bytesOf(() -> Injuries.check(few, new Problems())));
    }

    @Test
    void everyScriptOfALongLoopIsRefused() throws IOException {
        var problems = new Problems();

        Injuries.check(chain(30, true), problems);

        assertThat(problems.list())
                .hasSize(30)
                .allMatch(problem -> problem.message().contains("can repeat"));
    }

    /** Returns the vertices in the bones of the base body, with a chain of so many joints hanging from a hand. */
    private static int boneVertices(int links) {
        Skeleton base = BodyType.BASE.rig().skeleton();
        Pose rest = base.newPose();
        Skeleton.Builder builder = Skeleton.builder();
        for (int joint = 0; joint < base.jointCount(); joint++) {
            builder.add(base.names().get(joint), base.parent(joint), rest.translation(joint, new Vector3f()));
        }
        for (int link = 0; link < links; link++) {
            int parent = link == 0 ? base.joint("hand_r") : base.jointCount() + link - 1;
            builder.add("whip" + link, parent, new Vector3f(-0.01f, 0, 0));
        }
        Rig rig = Rig.of(builder.build(), JointMap.UNREAL);
        var stand = new Take(
                new Puppet(rig).animate(List.of(new Keyframe(0, KeyPose.NEUTRAL, Easing.LINEAR))),
                List.of(),
                Take.Cycle.ONCE);
        var look = new ModelLook(
                Attire.of(new Model(rig.skeleton(), List.of(), Map.of())),
                1.8f,
                new Acting(rig, Map.of("stand", stand), Map.of(), Map.of()));
        return CartoonSkeleton.of(new Torso(look)).meshes().stream()
                .mapToInt(Mesh::vertexCount)
                .sum();
    }

    @Test
    void aLongChainOfJointsUnderAHandIsNoLongerThanAFingerInAnXRay() {
        assertThat(boneVertices(4000)).isEqualTo(boneVertices(10)).isGreaterThan(boneVertices(0));
    }

    @Test
    void anXRayInALargePictureTakesMemoryOnlyWhereTheBodyIs() {
        var figure = new PosedModel(Costume.plain(Map.of()).model(0));
        figure.show(figure.model().skeleton().newPose(), new Matrix4x3f().scale(100), 0);
        figure.xray().bones = new PosedModel(new Model(figure.model().skeleton(), List.of(), Map.of()));
        Matrix4f camera = new Matrix4f().perspective(0.5f, 1, 10, 2000).lookAt(0, 90, 900, 0, 90, 0, 0, 1, 0);
        var painter = new Painter(1000, 1000);
        Runnable paint = () -> painter.paint(List.of(figure), camera, 0);
        long without = Allocation.bytesOf(paint);

        figure.xray().radius = 300;

        assertThat(Allocation.bytesOf(paint) - without).isLessThan(4_000_000);
    }
}
