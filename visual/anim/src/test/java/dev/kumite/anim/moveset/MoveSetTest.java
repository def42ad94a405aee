package dev.kumite.anim.moveset;

import static dev.kumite.anim.moveset.Sets.BODY;
import static dev.kumite.anim.moveset.Sets.IDLE;
import static dev.kumite.anim.moveset.Sets.LOCOMOTION;
import static dev.kumite.anim.moveset.Sets.NEUTRAL;
import static dev.kumite.anim.moveset.Sets.RUN;
import static dev.kumite.anim.moveset.Sets.WALK;
import static dev.kumite.anim.moveset.Sets.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.Track;
import dev.kumite.anim.moveset.Transition.Easing;
import dev.kumite.anim.moveset.Transition.Sync;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.core.Hashes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Building, overlaying and baking. */
class MoveSetTest {
    private static final List<Facet> ANY = List.of();
    private static final List<Facet> LOOP = List.of(Role.LOOP.facet());

    @Test
    void keysAreFnv1aOverUtf16Units() {
        assertThat(Stream.of("walk", "run", "歩く").map(Row::keyOf).map(Hashes::hex))
                .containsExactly("5e76bbf62c1e0a30", "89b2a81960c55a4a", "86855908204ca0d1");
        assertThat(LOCOMOTION.indexOf(0x89b2a81960c55a4aL)).isEqualTo(1);
        assertThat(LOCOMOTION.indexOf(7)).isEqualTo(MoveSet.NONE);
    }

    @Test
    void collidingKeysAreRefusedEvenAcrossAnOverlay() {
        MoveSet base =
                Sets.of(row("8yn0iYCKYHlIj4-BwPqk", 0, Role.IDLE).build()).build();
        Row other = row("GReLUrM4wMqfg9yzV3KQ", 0, Role.IDLE).build();

        assertThatThrownBy(Sets.of(other).base(base)::build)
                .hasMessageContainingAll("8yn0iY", "GReLUr", "the same key, 4eac0c95540867e4");
    }

    @Test
    void roleIsReservedAndHasEightValues() {
        assertThat(Stream.of(Role.values()).map(role -> role.facet().value()))
                .containsExactly("idle", "idle-turn", "start", "stop", "loop", "turn", "transition", "step");
        assertThat(Facet.parse(" Role = Idle-Turn")).isEqualTo(Role.IDLE_TURN.facet());
        assertThat(Facet.of("style", "looping")).hasToString("style=looping");
        assertThatThrownBy(() -> Facet.of("role", "looping")).hasMessageContainingAll("\"looping\"", "loop, turn");
        assertThatThrownBy(() -> row("a", 0, Role.IDLE).facet(Role.LOOP.facet()))
                .hasMessageContaining("two roles");
        Stream.of("style", "style=", "=a", "a=b=c")
                .forEach(text -> assertThatThrownBy(() -> Facet.parse(text)).hasMessageContaining("one key and one"));
    }

    @Test
    void repeatedNameAndImpossibleFiguresAreRefused() {
        Row.Builder row = row("walk", 0, Role.LOOP);

        assertThatThrownBy(Sets.of(WALK, row.build())::build).hasMessage("the name \"walk\" is given twice");
        assertThatThrownBy(() -> row.rates(1.2, 0.8)).hasMessageContaining("minRate 1.2 is above maxRate 0.8");
        assertThatThrownBy(() -> row.rates(0, 1)).hasMessage("minRate must be above 0, not 0");
        assertThatThrownBy(() -> row.rates(1, -1)).hasMessage("maxRate must be above 0, not -1");
        assertThatThrownBy(() -> row.speed(Double.NaN)).hasMessageEndingWith("not NaN");
        assertThatThrownBy(() -> row.footPhase(1.5)).hasMessage("footPhase must be from 0 to 1, not 1.5");
    }

    @Test
    void sizeIsLimited() {
        MoveSet.Builder wordy = Sets.of();
        MoveSet.Builder tall = Sets.of();
        IntStream.rangeClosed(0, MoveSet.MAX_VOCABULARY)
                .forEach(i -> wordy.row(
                        Row.builder("r" + i, "0").facet(Facet.parse("n=" + i)).build()));
        IntStream.rangeClosed(0, MoveSet.MAX_ROWS)
                .forEach(i -> tall.row(Row.builder("r" + i, "0").build()));

        assertThatThrownBy(wordy::build).hasMessageEndingWith("257 different facets; the limit is 256");
        assertThatThrownBy(tall::build).hasMessageEndingWith("1025 rows; the limit is 1024");
    }

    @Test
    void laterBasesReplaceEarlierOnesAndOwnRowsReplaceBoth() {
        Row limp = row("walk", 3, Role.LOOP).build();
        Row hobble = row("run", 4, Role.LOOP).build();
        Row own = row("run", 5, Role.LOOP).build();

        MoveSet set = Sets.of(own, IDLE)
                .base(LOCOMOTION)
                .base(Sets.of(limp, hobble).build())
                .build();

        assertThat(set.rows()).containsExactly(limp, own, IDLE);
        assertThat(set.replaced()).containsExactly(WALK, RUN, hobble);
        assertThat(Sets.of().base(LOCOMOTION).base(LOCOMOTION).build().replaced())
                .isEmpty();
    }

    @Test
    void firstMatchingRuleWinsAndAnOverlaysComeFirst() {
        MoveSet early = Sets.of(WALK, RUN, IDLE)
                .rule(Rule.of(ANY, LOOP, lasting(1)))
                .rule(Rule.of(List.of(Role.LOOP.facet(), NEUTRAL), ANY, lasting(2)))
                .build();
        MoveSet late = Sets.of().rule(Rule.of(LOOP, LOOP, lasting(3))).build();
        TransitionPolicy rules = Sets.of()
                .base(early)
                .base(late)
                .rule(Rule.of(LOOP, List.of(NEUTRAL), lasting(4)))
                .build()
                .policy();

        assertThat(early.policy().between(WALK, RUN).seconds()).isEqualTo(1);
        assertThat(rules.between(WALK, IDLE).seconds()).isEqualTo(2);
        assertThat(rules.between(WALK, RUN).seconds()).isEqualTo(3);
        assertThat(rules.between(RUN, WALK).seconds()).isEqualTo(4);
        assertThat(rules.between(RUN, IDLE))
                .extracting(Transition::seconds, Transition::easing, Transition::sync, Transition::isAllowed)
                .containsExactly(0.25, Easing.LINEAR, Sync.PHASE, true);
    }

    private static Transition lasting(double seconds) {
        return Transition.DEFAULT.withSeconds(seconds);
    }

    @Test
    void masksResolveAgainstTheRigThatPlaysAndAreLeftOutWithNone() {
        MoveSet set = Sets.of(WALK, RUN)
                .rule(Rule.of(ANY, ANY, lasting(0.1)).withMask(List.of("spine_01")))
                .build();

        assertThat(set.policy().between(WALK, RUN).mask()).isNull();
        assertThat(Sets.bake(set).policy().between(WALK, RUN).mask())
                .extracting(mask -> mask.weight(Sets.SPINE), mask -> mask.weight(Sets.FOOT))
                .containsExactly(1f, 0f);
        assertThatThrownBy(() -> set.bake(Poses.arm(), row -> Poses.still(BODY.newPose())))
                .hasMessageStartingWith("unknown joint \"spine_01\"");
    }

    @Test
    void rowWhoseClipWillNotLoadIsDroppedAndListed() {
        Row lost = Row.builder("sprint", "lost").speed(6).build();
        MoveSet set = Sets.of(lost, WALK, RUN).build();

        BakedMoveSet baked = Sets.bake(set);

        assertThat(baked.dropped()).containsExactly(new BakedMoveSet.Dropped(lost, "there is no such file"));
        assertThat(Sets.best(baked.set(), new Query().speed(6))).isEqualTo(RUN);
        assertThat(Sets.best(set, new Query().speed(6))).isEqualTo(lost);
        assertThat(new Walker(set).go(6, 0)).isEqualTo("run");
        assertThatThrownBy(() -> new Walker(Sets.of(lost).build()))
                .hasMessageContainingAll("no row to play", "\"sprint\" will not load: there is no such file");
        assertThat(set.bake(BODY, row -> Poses.still(Poses.arm().newPose())).dropped())
                .hasSize(3);
    }

    @Test
    void rowWithASpeedPlaysInPlace() {
        Animation travelling = Sets.slide(List.of(0), 0, 1, 0, 0, 1, 1.4f);
        BakedMoveSet baked = Sets.of(WALK, IDLE).build().bake(BODY, row -> travelling);
        Pose pose = BODY.newPose();

        baked.clip(WALK).sample(0.5f, pose);
        assertThat(pose.translation(0, new Vector3f()).distance(0, 1, 0)).isLessThan(1e-5f);
        baked.clip(IDLE).sample(0.5f, pose);
        assertThat(pose.translation(0, new Vector3f()).distance(0, 1, 0.7f)).isLessThan(1e-5f);
    }

    @Test
    void rowThatPlaysOnceKeepsItsChangeOfHeight() {
        Row start = Sets.row("start", 0, Role.START).speed(1).build();
        BakedMoveSet baked = Sets.of(start).build().bake(Sets.BODY, row -> Sets.slide(List.of(0), 0, 1, 0, 0, 0.8f, 2));
        Pose pose = Sets.BODY.newPose();

        baked.clip(start).sample(1, pose);

        Poses.assertAt(pose, 0, 0, 0.8, 0);
    }

    @Test
    void rootThatDriftsALittleDoesNotHideThePelvisTravel() {
        Skeleton body = BodyType.BASE.rig().skeleton();
        float[] times = {0, 1};
        var walk = new KeyedAnimation(
                body,
                List.of(
                        new Track(0, Track.Channel.TRANSLATION, Track.Interpolation.LINEAR, times, new float[] {
                            0, 0, 0, 0.01f, 0, 0
                        }),
                        new Track(1, Track.Channel.TRANSLATION, Track.Interpolation.LINEAR, times, new float[] {
                            0, 1, 0, 0, 1, 2
                        })));
        Pose pose = body.newPose();

        Sets.LOCOMOTION.bake(body, row -> walk).clip(Sets.WALK).sample(1, pose);

        Poses.assertAt(pose, 1, 0, 1, 0);
    }
}
