package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.graph.Descriptor;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Faults that multiplayer mods are known for, each with a tenth of the packets lost and 30 ms of jitter on every path. */
class ScenariosTest {
    @Seeded
    void someoneWhoSatDownBeforeYouJoinedIsSeated(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ana = hall.join("ana");
        ana.act("wave");
        ana.self.setFlags(Figure.SITTING, 0);
        ana.client.act(Action.named("sit").withType(1).withIdleClip("seated"));
        hall.run(30);

        Figure seen = hall.join("ben").sees("ana");

        assertThat(seen.firstHips).isEqualTo(Clips.SEATED, within(0.001f));
        assertThat(seen.hips()).isEqualTo(Clips.SEATED, within(0.001f));
        assertThat(seen.actions).containsExactly(new Action(2, 1, "sit", Identity.NOBODY, "seated"));
    }

    @Seeded
    void tenQuickPunchesPlayInOrderOnceEach(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        List<String> punches =
                IntStream.range(0, 10).mapToObj(count -> "punch " + count).toList();

        for (String punch : punches) {
            ana.act(punch);
            hall.run(0.1);
        }
        hall.run(3);

        Figure seen = ben.sees("ana");
        assertThat(seen.actions).extracting(Action::name).isEqualTo(punches);
        for (int count = 1; count < punches.size(); count++) {
            assertThat(seen.actionFrames.get(count) - seen.actionFrames.get(count - 1))
                    .isGreaterThanOrEqualTo(4);
        }
    }

    @Seeded
    void aSenderWithOneMoreVariableIsMappedByNameAndShutsNobodyOut(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Descriptor shifted = Descriptor.EMPTY.with("tail", 0);
        for (String name : Figure.VARIABLES.names().subList(0, 3)) {
            shifted = shifted.with(name, 0);
        }
        var state = new ActorState(new ActorKind("figure", shifted));
        Guest modded = hall.admit("modded", new ActorKind("figure", shifted), new Guest.Listener() {});
        Player ana = hall.join("ana");
        state.setVariable(0, 9).setVariable(1, 1.4f).setVariable(3, 7).setVelocity(0, 0, 1.4);
        hall.eachFrame = () -> modded.update(state.setPosition(0, 0, state.z() + 1.4 * Hall.FRAME));
        hall.run(3);
        Figure seen = ana.sees("modded");
        seen.takeSlide();
        hall.run(3);

        assertThat(seen.parameters.get(2)).isEqualTo(7);
        assertThat(seen.takeSlide()).isLessThan(0.1);
    }

    @Seeded
    void aSenderWithOneMoreVariableThanAPinnedKindIsRefusedInWords(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        hall.server.pin(Figure.KIND);
        Player modded = hall.add("modded", new ActorKind("figure", Figure.VARIABLES.with("tail", 0)));
        Player ana = hall.join("ana");

        assertThat(modded.client.dismissal()).isEqualTo(Dismissal.OTHER_DESCRIPTOR);
        assertThat(modded.client.dismissal().words()).contains("animation variables");
        assertThat(ana.made).isZero();
    }

    @Seeded
    void anActorThatSpawnsInMidClipHasTheRightPoseOnItsFirstFrame(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ana = hall.join("ana");
        ana.act("bow");
        hall.run(1.2);
        double bowing = 1.2;

        Player ben = hall.add("ben", Figure.KIND);
        for (; ben.puppets.size() == 0 && bowing < Clips.BOW_SECONDS; bowing += Hall.FRAME) {
            hall.run(Hall.FRAME);
        }
        hall.run(0.5);

        Figure seen = ben.sees("ana");
        assertThat((double) seen.firstReach).isBetween(bowing - 0.7, bowing);
        assertThat(seen.reach()).isEqualTo(seen.firstReach + 0.5f, within(0.02f));
        assertThat(seen.restPoseFrames).isZero();
    }

    @Seeded
    void anActorThatSpawnsInMidStrideIsInItsRowOnItsFirstFrame(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        hall.join("ana").walker.wantedSpeed = 3.6;
        hall.run(1);

        Player ben = hall.add("ben", Figure.KIND);
        for (int frame = 0; ben.puppets.size() == 0 && frame < 300; frame++) {
            hall.run(Hall.FRAME);
        }

        assertThat(ben.sees("ana").gait.row().name()).isEqualTo("run");
        assertThat(ben.sees("ana").speed()).isEqualTo(3.6, within(0.02));
        assertThat(ben.sees("ana").restPoseFrames).isZero();
    }

    @Seeded
    void anActorThatActsBeforeItsSpawnArrivesPlaysEveryAction(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ben = hall.join("ben");

        Player ana = hall.add("ana", Figure.KIND);
        ana.act("wave");
        ana.act("bow");
        hall.run(3);

        Figure seen = ben.sees("ana");
        assertThat(seen.actions).extracting(Action::name).containsExactly("wave", "bow");
        assertThat(seen.reach()).isBetween(0.5f, 3f);
        assertThat(seen.restPoseFrames).isZero();
    }

    @Seeded
    void aCrouchingActorThatTeleportsAndStandsIsSeenToStandByEveryone(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ana = hall.join("ana");
        ana.self.setFlags(ActorState.SNEAKING, 0);
        Player left = hall.join("left behind");
        Player met = hall.join("met");
        met.self.setPosition(60, 0, 0).teleport();
        hall.run(2);
        assertThat(left.sees("ana").hips()).isEqualTo(Clips.CROUCHED, within(0.001f));

        ana.self.setPosition(61, 0, 0).teleport().setFlags(0, 0);
        hall.eachFrame = () -> assertThat(left.sees("ana").at.x()).isIn(0.0, 61.0);
        hall.run(2);

        for (Player watcher : List.of(left, met, hall.join("late"))) {
            assertThat(watcher.sees("ana").hips()).isEqualTo(Clips.STANDING, within(0.001f));
            assertThat(watcher.sees("ana").at.x()).isEqualTo(61);
        }
        assertThat(left.sees("ana").snaps).isEqualTo(2);
    }

    @Seeded
    void feetMoveWithTheGroundAtEverySpeed(long seed) {
        var hall = new Hall(seed, Hall.ROUGH, LobbyLimits.DEFAULT.withNearMetres(1000));
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        Figure seen = ben.sees("ana");
        double[][] speedsAndTurns = {{0.5, 0}, {1.4, 0}, {2.4, 0}, {3.6, 0}, {3.6, 1}, {6, 0}, {1.4, -1}};

        for (double[] leg : speedsAndTurns) {
            ana.walker.wantedSpeed = leg[0];
            ana.walker.turnRate = leg[1];
            hall.run(6);
            // The owner's own feet slide a little, as it changes speed and as it pivots.
            double own = ana.walker.figure.takeSlide();
            assertThat(seen.takeSlide())
                    .as("at %s", Arrays.toString(leg))
                    .isLessThan(own + 0.04)
                    .isLessThan(0.2);
        }
        ana.walker.wantedSpeed = 0;
        ana.walker.turnRate = 0;
        hall.run(3);

        assertThat(seen.gait.row().name()).isEqualTo("idle");
        assertThat(Math.hypot(seen.at.x() - ana.self.x(), seen.at.z() - ana.self.z()))
                .isLessThan(0.005);
        assertThat(seen.restPoseFrames).isZero();
        assertThat(seen.snaps).isEqualTo(1);
    }

    @Seeded
    void theFeetOfAFarActorMoveWithTheGroundToo(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ana = hall.join("ana");
        Player ben = hall.join("ben");
        ana.self.setPosition(100, 0, 0).teleport();
        ana.walker.wantedSpeed = 3.6;
        hall.run(4);
        ben.sees("ana").takeSlide();

        hall.run(10);

        assertThat(ben.sees("ana").takeSlide()).isLessThan(0.07);
    }

    @Seeded
    void theFeetOfAGuestThatSendsOnlyPositionsMoveWithTheGround(long seed) {
        var hall = new Hall(seed, Hall.ROUGH);
        Player ben = hall.join("ben");
        Guest script = hall.admit("script", null, new Guest.Listener() {});
        var state = new ActorState();

        for (int step = 0; step < 120; step++) {
            script.update(state.setPosition(0, 0, step * 0.14));
            hall.run(0.1);
            if (step == 30) {
                ben.sees("script").takeSlide();
            }
        }
        Figure seen = ben.sees("script");
        assertThat(seen.takeSlide()).isLessThan(0.05);
        hall.eachFrame = () -> assertThat(seen.at.z()).isLessThan(state.z() + 0.001);
        hall.run(3);

        assertThat(seen.gait.row().name()).isEqualTo("idle");
        assertThat(seen.at.z()).isEqualTo(state.z(), within(0.001));
    }

    @Test
    void theMeasuresCatchAFigureThatGlidesOrShowsItsRestPose() {
        var glider = new Figure();
        var state = new ActorState();

        for (int frame = 0; frame < 60; frame++) {
            glider.place(state.setPosition(0, 0, frame * 0.03), false);
            glider.animate(Hall.FRAME);
        }

        assertThat(glider.takeSlide()).isEqualTo(1, within(0.01));
        assertThat(Clips.BODY.newPose().translation(Clips.HAND, new Vector3f()).y)
                .isGreaterThan(1);
    }
}
