package dev.kumite.anim.moveset;

import static dev.kumite.anim.moveset.Sets.FOOT;
import static dev.kumite.anim.moveset.Sets.IDLE;
import static dev.kumite.anim.moveset.Sets.LOCOMOTION;
import static dev.kumite.anim.moveset.Sets.RUN;
import static dev.kumite.anim.moveset.Sets.WALK;
import static dev.kumite.anim.moveset.Sets.row;
import static dev.kumite.anim.moveset.Walker.BIPED;
import static dev.kumite.anim.moveset.Walker.DESCRIPTOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The selector, the scorer, the gait and the transition policy, each swapped for another. */
class SeamsTest {
    private static final List<Facet> LOOP = List.of(Role.LOOP.facet());
    private static final MoveSet FULL = Sets.of(
                    IDLE,
                    row("set off", 3, Role.START).build(),
                    row("pull up", 4, Role.STOP).build(),
                    row("spin", 5, Role.IDLE_TURN).turnRate(2).build(),
                    row("veer", 6, Role.TURN).speed(1.4).turnRate(-1.5).build())
            .base(LOCOMOTION)
            .rule(Rule.of(LOOP, LOOP, Transition.DEFAULT).withMask(List.of("spine_01")))
            .build();
    private static final BakedMoveSet BAKED = Sets.bake(FULL);
    private static final Selector TABLE = TableSelector.of(FULL)
            .with(LOOP, 1.5, "walk")
            .with(LOOP, Double.POSITIVE_INFINITY, "run")
            .with(List.of(), 1, "idle");

    @Test
    void bipedGoesThroughItsRoles() {
        var walker = new Walker(FULL);

        assertThat(List.of(walker.go(0, 0.3), walker.go(1.4, 0.8), walker.go(1.4, 0.3), walker.go(1.4, 0.1)))
                .containsExactly("idle", "set off", "set off", "walk");
        assertThat(walker.set("turnRate", 1.5).go(1.4, 0.1))
                .as("it has no left turn")
                .isEqualTo("walk");
        assertThat(walker.set("turnRate", -1.5).go(1.4, 0.1)).isEqualTo("veer");
        assertThat(walker.set("turnRate", 0).go(0, 1)).isEqualTo("pull up");
        assertThat(walker.go(0, 0.1)).isEqualTo("idle");
        assertThat(walker.set("turnRate", 2).go(0, 0.1)).isEqualTo("spin");
    }

    @Test
    void shortLegsRunWhereLongOnesWalk() {
        var child = new Walker(MoveSetPlayer.builder(BAKED, new BipedGait(DESCRIPTOR, 0.5)));
        var giant = new Walker(MoveSetPlayer.builder(BAKED, new BipedGait(DESCRIPTOR, 1.25)));

        assertThat(List.of(child.go(1.7, 0), giant.go(1.7, 0))).containsExactly("run", "walk");
        assertThat(child.player.rate()).isCloseTo(3.4 / 3.6, within(1e-6));
        assertThat(giant.player.rate()).isCloseTo(1.36 / 1.4, within(1e-6));
    }

    @Test
    void vehicleHasSignedSpeedAndTurnsOnlyAsItRolls() {
        Facet reverse = Facet.parse("direction=reverse");
        MoveSet cart = Sets.of(
                        IDLE,
                        row("roll", 1, Role.LOOP).speed(0.5).rates(0.5, 10).build(),
                        row("back", 2, Role.LOOP)
                                .facet(reverse)
                                .speed(-4)
                                .rates(0.5, 1)
                                .build(),
                        row("left", 3, Role.TURN).speed(3).turnRate(1).build(),
                        row("back left", 4, Role.TURN)
                                .facet(reverse)
                                .speed(-3)
                                .turnRate(-1)
                                .build())
                .build();
        var driver = new Walker(MoveSetPlayer.builder(Sets.bake(cart), new VehicleGait(DESCRIPTOR, 1.5)));

        assertThat(List.of(driver.go(3, 0), driver.go(-0.2, 0), driver.go(-3, 0)))
                .containsExactly("roll", "back", "back");
        assertThat(driver.player.rate()).isEqualTo(0.75);
        driver.set("steering", 0.45);
        assertThat(List.of(driver.go(0, 0), driver.go(3, 0), driver.go(-3, 0)))
                .containsExactly("idle", "left", "back left");
    }

    @Test
    void tableOverrulesTheScores() {
        var walker = new Walker(MoveSetPlayer.builder(BAKED, BIPED).selector(TABLE));

        assertThat(List.of(walker.go(0, 0), walker.go(1.4, 0), walker.go(1.55, 0)))
                .containsExactly("idle", "walk", "run");
        assertThat(TABLE.select(LOCOMOTION, new Query().speed(0), Scorer.STANDARD))
                .as("its row is gone")
                .isNull();
        assertThatThrownBy(() -> TableSelector.of(FULL).with(LOOP, 1, "wlak")).hasMessageEndingWith("\"walk\"?");
    }

    @Test
    void featureMatchingPicksTheLikestClipAndStartsAtTheLikestPlace() {
        Row far = row("sprint", 0, Role.LOOP).speed(3.6).build();
        MoveSet set = Sets.of(WALK, RUN, far).build();
        BakedMoveSet baked = set.bake(Sets.BODY, row -> {
            float start = row.equals(RUN) ? 0.25f : 0;
            float height = row.equals(far) ? 0.5f : 0;
            return Sets.slide(List.of(FOOT), start, height, 0, start + 1, height, 0);
        });
        var plain = new Walker(MoveSetPlayer.builder(baked, BIPED));
        var matching = new Walker(
                MoveSetPlayer.builder(baked, BIPED).selector(new FeatureSelector(baked, List.of("foot"), 1)));

        assertThat(List.of(plain.go(1.4, 0.75), plain.go(3.6, 0))).containsExactly("walk", "sprint");
        assertThat(List.of(matching.go(1.4, 0.75), matching.go(3.6, 0))).containsExactly("walk", "run");
        assertThat(matching.player.phase()).isEqualTo(0.5);
    }

    @Test
    void cooldownRestsARowAndCutsNoClipShort() {
        Facet fidget = Facet.parse("style=fidget");
        MoveSet set =
                Sets.of(IDLE, row("yawn", 1, Role.IDLE).facet(fidget).build()).build();
        var walker = new Walker(MoveSetPlayer.builder(Sets.bake(set), (parameters, query) -> query.prefer(fidget, 1))
                .scorer(new Cooldowns(set, Scorer.STANDARD, 5).rest("yawn", 1.25)));

        assertThat(IntStream.range(0, 9).mapToObj(half -> walker.go(0, 0.5)).toList())
                .containsExactly("yawn", "yawn", "idle", "idle", "idle", "idle", "yawn", "yawn", "idle");
        assertThat(walker.player.explain().verdicts().get(1).terms()).contains(new Explanation.Term("cooldown", -5));
    }

    @Test
    void pairTableHoldsOneWayAndLeavesTheRestToTheRules() {
        PairTable pairs = PairTable.over(FULL, BAKED.policy())
                .with("walk", "run", Transition.DEFAULT.withSeconds(0))
                .with("run", "pull up", Transition.FORBIDDEN);
        var walker = new Walker(MoveSetPlayer.builder(BAKED, BIPED).policy(pairs));

        assertThat(List.of(walker.go(1.4, 0), walker.go(3.6, 0), walker.go(0, 0)))
                .containsExactly("walk", "run", "run");
        assertThat(walker.at(FOOT).y).isEqualTo(2);
        assertThat(pairs.between(RUN, WALK).mask()).isNotNull();
    }

    @Test
    void noPartAllocatesInPlay() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Walker[] walkers = {
            new Walker(MoveSetPlayer.builder(BAKED, BIPED).rootMotion()),
            new Walker(MoveSetPlayer.builder(BAKED, BIPED)
                    .selector(TABLE)
                    .policy(PairTable.over(FULL, BAKED.policy()).with("walk", "run", Transition.DEFAULT))),
            new Walker(MoveSetPlayer.builder(BAKED, new VehicleGait(DESCRIPTOR, 2))
                    .selector(new FeatureSelector(BAKED, List.of("foot"), 0.1))
                    .scorer(new Cooldowns(FULL, Scorer.STANDARD, 1).rest("walk", 2)))
        };
        int allocating = 0;
        for (int frame = 0; frame < 2000; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (Walker walker : walkers) {
                walker.go(frame % 3 * 1.4, 0.03);
                if (frame % 7 == 0) {
                    walker.player.force(RUN.key(), 0.5);
                    walker.player.release();
                }
            }
            allocating += frame >= 1000 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(allocating)
                .as("frames that allocated; the JIT may cause a few")
                .isLessThan(10);
    }
}
