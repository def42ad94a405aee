package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.rig.Bone;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.Directions;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchViewTest {
    private static final Library LIBRARY = Library.bundled();

    private final Events events = new Events();
    private final SplittableRandom random = new SplittableRandom(1);
    private Match match;
    private MatchView view;
    private long[] inputs;

    static List<String> modes() {
        return LIBRARY.rulesets();
    }

    private void start(String mode, int firstFighter, boolean intro) {
        Rules rules = LIBRARY.rules(mode);
        MatchBuilder builder = Match.builder(rules, LIBRARY.stageFor(rules)).intro(intro);
        inputs = new long[rules.definition().get(RulesDef.PLAYERS)];
        for (int slot = 0; slot < inputs.length; slot++) {
            builder.add(Entrant.of(
                    "P" + slot,
                    IntStream.range(0, rules.teamSize())
                            .map(place -> place + firstFighter + (int) random.nextLong(2))
                            .mapToObj(i -> LIBRARY.fighter(
                                    LIBRARY.fighters()
                                            .get(i % LIBRARY.fighters().size()),
                                    rules))
                            .toArray(Fighter[]::new)));
        }
        match = builder.build();
        view = new MatchView(match);
    }

    private void step() {
        match.step(inputs, events);
        view.update(events);
    }

    private void mash() {
        for (int slot = 0; slot < inputs.length; slot++) {
            if (random.nextInt(6) == 0) {
                inputs[slot] = random.nextInt(16) | (random.nextBoolean() ? 16L << random.nextInt(8) : 0);
            }
        }
        if (match.isOver()) {
            match.rematch(events);
        }
        step();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void afterAResetNothingIsLeftOfWhatItSaw(String mode) {
        start(mode, 0, true);
        List<Object> fresh = picture();
        for (int tick = 0;
                tick < 5000 && (view.glows().size() == 0 || view.cues(0).trail() == 1);
                tick++) {
            mash();
        }
        assertThat(picture()).isNotEqualTo(fresh);

        match.rematch(events);
        view.reset();

        assertThat(picture()).isEqualTo(fresh);
    }

    @Test
    void fightersBreatheInAMatchThatIsNotStepped() {
        start("versus", 0, true);
        var places = new TreeSet<Integer>();
        for (int i = 0; i < 60; i++) {
            view.update(events);
            places.add(Math.round(10 * view.find(0, Bone.HEAD, new Vector3f()).x));
        }

        assertThat(places).hasSizeGreaterThan(2);
    }

    private List<Object> picture() {
        return List.of(
                new Matrix4f(view.camera().viewProjection(2)),
                view.find(0, Bone.HEAD, new Vector3f()),
                view.glows().size(),
                view.banner().text(),
                view.dim(),
                view.cues(0).trail(),
                view.cues(1).comboHits());
    }

    @ParameterizedTest
    @MethodSource("modes")
    void everyFighterStaysInThePictureAndTheMatchIsOnlyRead(String mode) {
        start(mode, 0, false);
        var seen = new Vector3f();
        int sightings = 0;
        int misses = 0;
        for (int tick = 0; tick < 3000; tick++) {
            mash();
            for (int i = 0; i < match.bodies().size(); i++) {
                if (match.bodies().get(i).onStage() && match.bodies().get(i).status() != Status.KO) {
                    view.camera()
                            .viewProjection(tick % 2 == 0 ? 16 / 9f : 1)
                            .transformProject(view.find(i, Bone.SPINE_03, seen));
                    assertThat(seen.isFinite()).isTrue();
                    sightings++;
                    misses += Math.abs(seen.x) < 1 && Math.abs(seen.y) < 1 ? 0 : 1;
                }
            }
        }
        long checksum = match.state().checksum();
        view.update(events);
        view.boxes();

        // One who has just come on stage may take a few ticks to be framed.
        assertThat(misses).isLessThan(sightings / 100);
        assertThat(match.state().checksum()).isEqualTo(checksum);
    }

    @Test
    void theDamageTrailWaitsAndThenDrainsToTheHealthLeft() {
        start("versus", 0, false);
        Body victim = match.bodies().get(1);
        long punch = match.rules().buttons().mask("HP");
        for (int tick = 0; tick < 600 && victim.health() == victim.fighter().maxHealth(); tick++) {
            inputs[0] = tick % 70 == 69 ? punch : Directions.RIGHT;
            step();
        }
        inputs[0] = 0;
        step();
        float left = victim.health() / (float) victim.fighter().maxHealth();
        assertThat(left).isLessThan(1);
        assertThat(view.cues(1).trail()).isEqualTo(1);
        assertThat(view.glows().size()).as("sparks").isPositive();

        IntStream.range(0, 150).forEach(tick -> step());

        assertThat(view.cues(1).trail()).isEqualTo(left);
        assertThat(view.glows().size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ring", "brawl"})
    void aFighterWhoWalksOffAnOpenEdgeIsSeenToFall(String mode) {
        start(mode, 0, false);
        inputs[0] = Directions.LEFT;
        for (int tick = 0; tick < 600 && match.bodies().get(0).status() != Status.KO; tick++) {
            step();
        }

        IntStream.range(0, 30).forEach(tick -> step());

        assertThat(view.find(0, Bone.HEAD, new Vector3f()).y).isNegative();
    }

    @Test
    void theBannerFollowsTheRound() {
        start("versus", 0, true);
        var said = new LinkedHashSet<String>();
        while (match.rounds().round() < 3 && !match.isOver()) {
            said.add(view.banner().text());
            step();
        }

        assertThat(said).containsExactly("ROUND 1", "FIGHT!", "", "TIME", "DRAW", "ROUND 2");
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aTickOfPresentationHasNoSteadyAllocation(String mode) {
        start(mode, 0, false);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocating = 0;
        for (int tick = 0; tick < 4000; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            mash();
            view.boxes();
            view.camera().viewProjection(2);
            allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(allocating)
                .as("ticks that allocated: a new banner, or a class's first use")
                .isLessThan(80);
    }
}
