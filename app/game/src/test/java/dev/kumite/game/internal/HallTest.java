package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.controllers.Controller;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.hall.Crowd;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.game.internal.hall.HallCamera;
import dev.kumite.game.internal.hall.Quarters;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.Guest;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.net.sim.Nat;
import dev.kumite.view.PosedModel;
import dev.kumite.view.avatar.Avatar;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Being in the hall, getting in, and being kept out. */
class HallTest extends LobbyGames {
    private float speedAfterHolding(Machine player, int key) {
        player.hold(key);
        play(50);
        float speed = stay(player).self.walker.velocity().length();
        player.release(key);
        return speed;
    }

    @Test
    void keysRunSprintWalkAndSneak() {
        Machine ana = arrive("Ana", "asha");
        assertThat(speedAfterHolding(ana, Keys.A)).isCloseTo(Avatar.RUN_SPEED, within(0.01f));
        play(30);
        ana.hold(Keys.SHIFT_LEFT);
        assertThat(speedAfterHolding(ana, Keys.RIGHT)).isCloseTo(Avatar.SPRINT_SPEED, within(0.01f));
        ana.release(Keys.SHIFT_LEFT);
        ana.tap(Keys.Z);
        assertThat(speedAfterHolding(ana, Keys.D)).isCloseTo(Avatar.WALK_SPEED, within(0.01f));
        ana.tap(Keys.C);
        assertThat(speedAfterHolding(ana, Keys.D)).isCloseTo(Avatar.SNEAK_SPEED, within(0.01f));
        assertThat(stay(ana).body.avatar().flags()).isEqualTo(Avatar.SNEAKING);
    }

    @Test
    void aStickGoesAnyWayAndWalksAtHalfTilt() {
        Machine ana = arrive("Ana", "asha");
        float[] tilt = {0.6f};
        var pad = (Controller) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Controller.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "getMapping" -> WindowlessGame.PAD;
                    case "getButton" -> false;
                    case "getAxisCount" -> 2;
                    default -> tilt[0] * (arguments[0].equals(WindowlessGame.PAD.axisLeftX) ? 0.96f : -0.28f);
                });
        ana.shell.devices.padListener().connected(pad);
        Walker walker = stay(ana).self.walker;
        play(30);
        assertThat(walker.velocity().x()).isCloseTo(0.96f * Avatar.WALK_SPEED, within(0.01f));
        assertThat(walker.velocity().z()).isCloseTo(-0.28f * Avatar.WALK_SPEED, within(0.01f));

        tilt[0] = 1;
        play(30);
        assertThat(walker.velocity().length()).isCloseTo(Avatar.RUN_SPEED, within(0.01f));
    }

    @Test
    void aGamepadEmotesAndItsButtonsAreThenTheHints() {
        Machine ana = arrive("Ana", "asha");
        Machine bo = arrive("Bo", "bram");
        playUntil(() -> seen(bo, "Ana") != null);
        ana.shell.screen().pad(PadControl.RB);
        ana.shell.screen().pad(PadControl.X);

        playUntil(
                () -> seen(bo, "Ana").avatar().action().equals(stay(ana).emotes.get(1)));
        assertThat(stay(ana).screen.onPad).isTrue();
    }

    @Test
    void aLateComerSeesWhoSitsAndNotADanceThatIsOver() {
        Machine ana = arrive("Ana", "asha");
        ana.tap(Keys.NUM_1 + stay(ana).emotes.indexOf("dance"));
        play(60);
        assertThat(stay(ana).body.avatar().action()).isEqualTo("dance");
        speedAfterHolding(ana, Keys.S);
        play(30);
        Machine bo = arrive("Bo", "bram");
        playUntil(() -> seen(bo, "Ana") != null);
        play(60);
        assertThat(seen(bo, "Ana").avatar().action()).isEmpty();

        ana.tap(Keys.X);
        Machine cy = arrive("Cy", "ren");
        playUntil(() -> seen(cy, "Ana") != null && seen(cy, "Ana").avatar().flags() == Avatar.ON_FLOOR);
    }

    @Test
    void aChangeOfFighterIsSeenAndRemembered() {
        Machine ana = arrive("Ana", "asha");
        Machine bo = arrive("Bo", "bram");
        ana.tap(Keys.ESCAPE, Keys.DOWN, Keys.RIGHT);

        playUntil(() ->
                seen(bo, "Ana") != null && seen(bo, "Ana").card().fighter().equals("bram"));
        play(1);
        assertThat(seen(bo, "Ana").avatar().shown().model())
                .isSameAs(stay(bo).body.avatar().shown().model());
        assertThat(ana.shell.settingsFile.load().fighter).isEqualTo("bram");
    }

    @Test
    void whoeverGoesThroughTheGateIsSeenNoMore() {
        Machine ana = arrive("Ana", "asha");
        Machine bo = arrive("Bo", "bram");
        playUntil(() -> seen(bo, "Ana") != null);
        Walker walker = stay(ana).self.walker;
        ana.hold(Keys.D);
        playUntil(() -> walker.place().x() > Quarters.COURTYARD.gateX() - 1.5f);
        ana.release(Keys.D);
        ana.hold(Keys.W);
        playUntil(() -> walker.room() == Quarters.MARKET);
        play(120);

        assertThat(walker.room()).as("with the key still held").isSameAs(Quarters.MARKET);
        assertThat(seen(bo, "Ana")).isNull();
        assertThat(seen(ana, "Bo")).isNull();
    }

    private String problemOf(Machine machine) {
        playUntil(() -> machine.shell.screen() instanceof LobbyMenu);
        return ((LobbyMenu) machine.shell.screen()).problem;
    }

    @Test
    void aFullLobbySaysSo() {
        limit(LobbyLimits.DEFAULT.withActors(1));
        arrive("Ana", "asha");
        Machine bo = knock("Bo", lobby());

        assertThat(problemOf(bo)).startsWith("The lobby is full");
        assertThat(bo.shell.online.failure()).contains("full");
    }

    @Test
    void aServerThatIsNotThereIsToldFromOneThatIsLost() {
        Machine ana = arrive("Ana", "asha");
        server.setOffline(true);
        Machine bo = knock("Bo", lobby());

        assertThat(problemOf(ana)).startsWith("The connection to the lobby was lost");
        assertThat(problemOf(bo)).contains("No lobby answered", Address.spell(server.address()));
        assertThat(ana.shell.online.failure()).isEmpty();
    }

    @Test
    void theWindowGoesOnWhileAServersNameIsLookedUp() {
        Machine ana = new Machine("Ana").start(null);
        ana.tap(Keys.DOWN, Keys.DOWN, Keys.ENTER);
        ana.press("Join a server");
        ana.type("localhost:" + server.address().getPort());
        ana.press("Join");
        play(2);
        assertThat(ana.shell.screen()).isInstanceOf(Lookup.class);

        ana.lookup.complete(Optional.of(server.address().getAddress()));

        playUntil(() -> isInHall(ana) && stay(ana).wasAdmitted());
    }

    @Test
    void theMenusLeadToAServerAndRememberIt() {
        Machine ana = new Machine("Ana").start(null);
        ana.tap(Keys.DOWN, Keys.DOWN, Keys.ENTER);
        ana.on("Motion", Keys.RIGHT);
        ana.press("Join a server");
        ana.type(Address.typed(server.address()));
        ana.press("Join");
        playUntil(() -> isInHall(ana) && stay(ana).wasAdmitted());

        assertThat(stay(ana).body.avatar().key()).as("a move set's key").isZero();
        assertThat(ana.shell.settingsFile.load().lobby).isEqualTo(Address.typed(server.address()));
    }

    @Test
    void theHallLoadsBehindAScreenThatCanBeLeft() {
        Machine ana = new Machine("Ana").startWith(launch -> launch.lobby(lobby()));
        play(1);
        assertThat(ana.shell.screen()).isInstanceOf(HallDoor.class);

        ana.tap(Keys.ESCAPE);
        play(30);

        assertThat(problemOf(ana)).isEmpty();
        assertThat(chores).hasSize(1);
        assertThat(hall.actors()).isZero();
    }

    @Test
    void whatIsFoundWrongWhileLoadingIsToldInTheMenuAndAtTheEnd() {
        Machine ana = new Machine("Ana")
                .write("fighters/straw.yaml", "{kumite: 1, name: Straw, extends: bram, health: lots}")
                .startWith(launch -> launch.lobby(lobby().fighter("straw")));

        assertThat(problemOf(ana)).contains("straw");
        assertThat(ana.shell.online.failure()).contains("straw");
        assertThat(chores).hasSize(1);
    }

    @Test
    void whatIsNotOnOfferIsRefusedBeforeAnySocketOpens() {
        assertThatThrownBy(() -> knock("Ana", lobby().fighter("ash")))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("asha");
        assertThatThrownBy(() ->
                        knock("Ana", lobby().avatar(folder.resolve("no.avatar").toString())))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("no.avatar");
        assertThat(chores).hasSize(1);
    }

    @Test
    void botsFightOneAnotherStrollSitEmoteAndTakeAChallenge() {
        Machine ana = arrive("Ana", "asha");
        Sojourn stay = stay(ana);
        var repertoire = new Troupe.Repertoire(List.of("ren", "oso"), stay.emotes);
        var troupe = new Troupe(Lobby.own().bots(5).mode("short"), server.address(), stay.home, repertoire);
        Set<String> deeds = new HashSet<>();
        playUntil(() -> {
            for (int i = 0; i < stay.self.others.size(); i++) {
                Figure bot = stay.self.others.get(i);
                deeds.add(bot.card().isFighting() ? "fight" : bot.flags() == Avatar.SEATED ? "sit" : "");
                deeds.add(stay.emotes.contains(bot.avatar().action()) ? "emote" : "");
            }
            return deeds.containsAll(List.of("fight", "sit", "emote"));
        });

        playUntil(() -> {
            Figure bot = stay.self.nearest(0, 0, 100);
            if (bot != null && bot.card().isFree()) {
                stay.self.challenges.challenge(bot.id());
            }
            return ana.visit() != null;
        });
        fight(ana);
        playUntil(ana::showsResult);
        assertThat(ana.visit().result().words()).contains(" bot (P1) wins");
        int foe = stay.self.challenges.other();
        ana.press("Back to the hall");
        playUntil(() -> stay.self.find(foe).card().isFree());
        troupe.close();
        playUntil(() -> stay.self.others.size() == 0);
    }

    @Test
    void ofAFullHallOnlyThoseInSightAreDrawnAndTheFarArePosedLessOften() {
        Machine ana = arrive("Ana", "asha");
        List<Guest> guests = new ArrayList<>();
        for (int i = 0; i < 255; i++) {
            guests.add(hall.admit(
                    network.addNode(Nat.NONE).address().getAddress(), "Guest " + i, null, new Guest.Listener() {}));
            guests.get(i).update(new ActorState().setPosition(i % 17 * 1.4f - 11, 0, Math.floorDiv(i, 17) * 0.8f - 6));
        }
        Sojourn stay = stay(ana);
        playUntil(() -> stay.self.others.size() == 255);
        var camera = new HallCamera();
        camera.follow(stay.self.walker.place(), Quarters.COURTYARD, true);
        Crowd crowd = stay.crowd;
        crowd.gather(camera, stay.self.walker.place(), false);
        Figure nearest = crowd.seen.get(0);
        Figure furthest = crowd.seen.get(crowd.seen.size() - 1);
        Set<Float> nearPoses = new HashSet<>();
        Set<Float> farPoses = new HashSet<>();
        for (int frame = 0; frame < 40; frame++) {
            play(1);
            crowd.gather(camera, stay.self.walker.place(), false);
            nearPoses.add(nearest.avatar().phase());
            farPoses.add(furthest.avatar().phase());
        }

        assertThat(crowd.seen.size()).isBetween(100, 230);
        assertThat(crowd.near).hasSize(Crowd.NEAR);
        assertThat(crowd.far).hasSize(crowd.seen.size() - Crowd.NEAR);
        assertThat(nearPoses).hasSize(40);
        assertThat(farPoses.size()).isBetween(10, 12);
        assertThat(crowd.near).allMatch(HallTest::swings).noneMatch(HallTest::hasCards);
        assertThat(crowd.far).anyMatch(HallTest::hasCards).anyMatch(HallTest::swings);
        assertThat(swings(furthest.avatar().shown())).isFalse();
        crowd.setCloth(Detail.OFF);
        for (int frame = 0; frame < 30; frame++) {
            play(1);
            crowd.gather(camera, stay.self.walker.place(), true);
        }
        assertThat(crowd.far).hasSize(Crowd.MOST_AT_LOW_QUALITY - Crowd.NEAR);
        assertThat(crowd.near).noneMatch(HallTest::swings);
    }

    private static boolean swings(PosedModel body) {
        return new ModelPose(body.model().skeleton()).update(body.pose()).furthestFrom(body.joints()) > 0.001f;
    }

    private static boolean hasCards(PosedModel body) {
        return body.model().meshes().stream().anyMatch(mesh -> mesh.name().equals("hair-cards"));
    }
}
