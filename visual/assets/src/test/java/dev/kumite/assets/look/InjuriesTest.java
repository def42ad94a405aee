package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.rig.Bone;
import dev.kumite.core.Events;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.view.Dent;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import dev.kumite.view.picture.Painter;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the injury presets look like, and that they are only looks. */
class InjuriesTest {
    /** Ticks from the start of the manual's throw. */
    private static final int DENTED = 22;

    private static final int XRAYED = 125;
    private static final int OVER = 200;
    private static final int SIDE = 160;
    private static final int BACKGROUND = 0xff00ff;

    @TempDir
    Path folder;

    private static Studio after(int ticks, Studio studio) {
        IntStream.range(0, ticks).forEach(tick -> studio.step());
        return studio;
    }

    private static PosedModel victim(MatchView view) {
        return (PosedModel) view.figure(1);
    }

    private static List<Float> injuries(MatchView view) {
        // Rounded, since a dent is sized on the stage, where a pose's fade shows in the last digits.
        return List.of(
                Math.round(victim(view).dent().depth() * 10) / 10f,
                victim(view).xray().radius());
    }

    @Test
    void hashesAndFingerprintsAreTheSameOnAndOff() {
        Studio on = new Crusher(folder).grabbing();
        Studio off = new Crusher(folder)
                .withNoInjuriesInTheRuleset()
                .with("dent: 10 belly, 50 head\n      xray: 90 chest", "limb: hand")
                .grabbing();
        for (int tick = 0; tick < OVER; tick++) {
            on.step();
            off.match.step(off.inputs, off.events);

            assertThat(on.match.state().checksum()).isEqualTo(off.match.state().checksum());
        }
        assertThat(on.match.outcomeHash()).isEqualTo(off.match.outcomeHash());
        assertThat(on.match.fingerprint()).isEqualTo(off.match.fingerprint());
    }

    @Test
    void rollbacksAndSeeksShowWhatUnbrokenPlayDoes() {
        Studio studio = new Crusher(folder).grabbing();
        var saved = new ArrayList<Match>();
        var unbroken = new ArrayList<List<Float>>();
        for (int tick = 0; tick < OVER; tick++) {
            studio.step();
            saved.add(studio.match.twin());
            saved.get(tick).state().copyFrom(studio.match.state());
            unbroken.add(injuries(studio.view));
        }
        assertThat(unbroken.stream().distinct()).hasSizeGreaterThan(20);
        for (int leap = 0; leap < 2 * OVER; leap++) {
            int tick = leap * 37 % (OVER - 1);
            studio.match.state().copyFrom(saved.get(tick).state());
            if (leap % 3 == 0) {
                studio.view.reset();
            } else {
                studio.view.update();
            }
            assertThat(injuries(studio.view)).as("tick %d", tick).isEqualTo(unbroken.get(tick));
            studio.step();
            assertThat(injuries(studio.view)).isEqualTo(unbroken.get(tick + 1));
        }
    }

    @Test
    void aFrameAllocatesNothingWhetherShownOrRefused() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Studio studio =
                new Crusher(folder).with("10 belly, 50 head", "10 belly, 51").grabbing();
        Match start = studio.match.twin();
        start.state().copyFrom(studio.match.state());
        var events = new Events();
        // The first use of a class allocates, and so does the JIT at times, but not on one tick each time.
        var always = new ArrayList<>(IntStream.range(0, OVER).boxed().toList());
        for (int run = 0; run < 3; run++) {
            studio.match.state().copyFrom(start.state());
            for (int tick = 0; tick < OVER; tick++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                studio.match.step(studio.inputs, events);
                studio.view.update(events);
                if (threads.getCurrentThreadAllocatedBytes() == before) {
                    always.remove(Integer.valueOf(tick));
                }
            }
        }
        assertThat(always).isEmpty();
    }

    @Test
    void aDentDrivesInThePlaceStruckAndSpringsBack() {
        Studio studio = after(DENTED, new Crusher(folder).grabbing());
        Dent dent = victim(studio.view).dent();
        Vector3f skin = new Vector3f(dent.centre());
        Vector3f head = studio.view.find(1, Bone.HEAD, new Vector3f());
        Vector3f headAfter = new Vector3f(head);
        dent.deform(skin, new Vector3f(0, 1, 0));
        dent.deform(headAfter, new Vector3f(0, 1, 0));

        assertThat(dent.centre().distance(studio.view.find(1, Bone.SPINE_01, new Vector3f())))
                .isLessThan(20);
        assertThat(skin.x - dent.centre().x()).as("away from the holder").isGreaterThan(10);
        assertThat(headAfter).isEqualTo(head);
        var depths = new ArrayList<Float>();
        IntStream.range(0, 30)
                .forEach(tick -> depths.add(victim(after(1, studio).view).dent().depth()));
        assertThat(depths).anyMatch(depth -> depth < -1).endsWith(0f);
    }

    private static int[] paint(Studio studio) {
        Vector3f hips = studio.view.find(1, Bone.PELVIS, new Vector3f());
        Matrix4f camera = new Matrix4f().perspective(0.4f, 1, 100, 2000).translate(-hips.x, -hips.y, -600);
        BufferedImage picture = new Painter(SIDE, SIDE).paint(List.of(victim(studio.view)), camera, BACKGROUND);
        return picture.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
    }

    @Test
    void thePainterDrawsADent() {
        int[] on = paint(after(DENTED, new Crusher(folder).grabbing()));
        int[] off = paint(
                after(DENTED, new Crusher(folder).withNoInjuriesInTheRuleset().grabbing()));

        assertThat(IntStream.range(0, on.length).filter(at -> isBackground(on[at]) != isBackground(off[at])))
                .as("the outline's change")
                .hasSizeBetween(30, 600);
    }

    private static boolean isBackground(int argb) {
        return (argb & 0xffffff) == BACKGROUND;
    }

    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void thePainterDrawsBonesFromHeadToFootWithinAnyBody(String name) {
        Fighter allowed = new Crusher(folder).load();
        Fighter barred = new Crusher(folder).withNoInjuriesInTheRuleset().load();
        int[] on = paint(after(XRAYED, Crusher.grabbing(allowed, LIBRARY.fighter(name, allowed.rules()))));
        int[] off = paint(after(XRAYED, Crusher.grabbing(barred, LIBRARY.fighter(name, barred.rules()))));
        int[] bones = IntStream.range(0, on.length)
                .filter(at -> (on[at] & 0xc0c0c0) == 0xc0c0c0 && on[at] != off[at])
                .toArray();

        assertThat(bones).hasSizeGreaterThan(150);
        assertThat(IntStream.of(bones).filter(at -> isBackground(off[at]))).isEmpty();
        assertThat((bones[bones.length - 1] - bones[0]) / SIDE).as("rows").isGreaterThan(SIDE / 3);
    }

    @ParameterizedTest
    @CsvSource({
        "exhibition, ren, white-heron, true",
        "exhibition, oso, avalanche, true",
        "versus, ren, white-heron, false",
        "versus, oso, avalanche, false"
    })
    void bundledSupersShowBothOnlyInTheirMode(String mode, String name, String move, boolean shown) {
        Rules rules = LIBRARY.rules(mode);
        var studio = new Studio(LIBRARY.fighter(name, rules), LIBRARY.fighter("asha", rules));
        studio.rest(90);
        studio.body.meters().gain(studio.body.meters().indexOf(Rules.SUPER), 3000);
        assertThat(studio.body
                        .controller()
                        .tryStart(studio.body.fighter().move(move).orElseThrow()))
                .isTrue();
        List<List<Float>> seen = IntStream.range(0, OVER)
                .mapToObj(tick -> injuries(after(1, studio).view))
                .toList();
        var problems = new Problems();
        Studio.LOOKS.check(studio.body.fighter(), problems);

        assertThat(seen.stream().anyMatch(tick -> tick.get(0) > 0)).isEqualTo(shown);
        assertThat(seen.stream().anyMatch(tick -> tick.get(1) > 0)).isEqualTo(shown);
        assertThat(problems.list()).isEmpty();
    }
}
