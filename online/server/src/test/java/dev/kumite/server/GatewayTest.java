package dev.kumite.server;

import static dev.kumite.server.Terminal.ORIGIN;
import static dev.kumite.server.Terminal.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.lobby.Action;
import dev.kumite.lobby.ActorState;
import dev.kumite.lobby.PrivateMessage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A script on TCP and a player on UDP, in one lobby. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GatewayTest {
    @AutoClose
    private final Loopback loopback = new Loopback(Loopback.onFreePorts());

    private final Onlooker player = loopback.player();
    private final Terminal script = loopback.script();

    private Onlooker.Seen seen(int id, Predicate<Onlooker.Seen> so) {
        loopback.pollUntil(() -> player.sees(id, so));
        return player.puppet(id);
    }

    private static String events(int from, int to) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(number -> "{'sequence':" + number + ",'type':3,'eventName':'jab" + number + "'}")
                .collect(Collectors.joining(",", "'actionEvents':[", "]"));
    }

    @Test
    void oneTransformIsEnoughToAppearMoveAndLeave() {
        int id = script.enter(ORIGIN);

        Onlooker.Seen puppet = seen(id, seen -> seen.isAt(0, 0, 0));
        assertThat(puppet.who.name()).isEqualTo("Script");
        assertThat(puppet.heading).as("it faces +x").isCloseTo(Math.PI / 2, within(0.03));

        script.say("{'type':'transform','x':1,'y':2,'z':0.5,'angleZ':-1.5708,'cellId':'1'}");
        seen(id, seen -> seen.isAt(1, 0.5, -2) && Math.abs(seen.heading) < 0.03);

        script.close();
        loopback.pollUntil(() -> player.puppets.size() == 0);
    }

    @Test
    void positionsAloneGiveThePuppetASpeedToAnimateWith() {
        int id = script.enter(ORIGIN);
        long start = System.nanoTime();
        long[] sent = {0};

        loopback.pollUntil(() -> {
            long tenths = (System.nanoTime() - start) / 100_000_000;
            if (tenths > sent[0]) {
                sent[0] = tenths;
                script.say(at(0.14 * tenths, ""));
            }
            return player.sees(id, seen -> Math.abs(seen.velocityX - 1.4) < 0.3);
        });

        seen(id, seen -> seen.isAt(0.14 * sent[0], 0, 0) && Math.abs(seen.velocityX) < 0.01);
    }

    @Test
    void flagsAndTeleportsReachThePuppet() {
        int id = script.enter(at(0, "'isSneaking':true,'actorStateFlags1':16,'actorStateFlags2':4294967295"));
        seen(id, seen -> seen.flags1 == (16 | ActorState.SNEAKING) && seen.flags2 == -1);

        script.say(at(0, "'isSprinting':true"));
        int snaps = seen(id, seen -> seen.flags1 == ActorState.SPRINTING && seen.flags2 == 0).snaps;

        script.say(at(1, "'movementType':'teleport'"));
        seen(id, seen -> seen.isAt(1, 0, 0) && seen.snaps > snaps && seen.flags1 == 0);
    }

    @Test
    void actionsThatAreSentAgainPlayOnceAndInOrder() {
        int id = script.enter(ORIGIN);
        seen(id, seen -> true);

        script.say(at(0, events(1, 16))).say(at(0, events(9, 24))).say(at(0, events(9, 24)));
        script.say(at(0, "'actionEvents':[{'eventName':'bow','target':7,'idleClip':'rest'}]"));

        List<Action> played = seen(id, seen -> seen.actions.size() >= 25).actions;
        assertThat(played.subList(0, 24))
                .allMatch(action -> action.type() == 3)
                .extracting(Action::name)
                .isEqualTo(IntStream.rangeClosed(1, 24).mapToObj(n -> "jab" + n).toList());
        assertThat(played.get(24))
                .extracting(Action::name, Action::target, Action::idleClip)
                .containsExactly("bow", 7, "rest");
    }

    @Test
    void aScriptHearsAPlayerInItsOwnAxes() {
        player.client.self().setPosition(1, 0.5f, -2).setHeading(0).setFlags(ActorState.SNEAKING, 5);
        player.client.self().setVariable(1, 0.25f);
        script.say(ORIGIN);

        JsonNode spawn = script.next("spawn");
        assertThat(spawn.get("name").asText()).isEqualTo("Asha");
        assertThat(spawn.get("id").asInt()).isEqualTo(player.client.id());
        JsonNode heard = script.next("transform", line -> line.get("isSneaking").asBoolean());
        assertThat(List.of("/x", "/y", "/z", "/angleZ", "/actorStateFlags2", "/variables/1").stream()
                        .mapToDouble(key -> heard.requiredAt(key).asDouble())
                        .toArray())
                .containsExactly(new double[] {1, 2, 0.5, -Math.PI / 2, 5, 0.25}, within(0.03));

        player.client.act(Action.named("wave").withType(2));
        assertThat(script.next("transform", line -> line.has("actionEvents"))
                        .at("/actionEvents/0/eventName")
                        .asText())
                .isEqualTo("wave");
        player.client.setStatus("busy");
        script.next("status", line -> line.get("status").asText().equals("busy"));
        player.client.self().setCell("yard");
        assertThat(script.next("leave").get("id").asInt()).isEqualTo(player.client.id());
    }

    @Test
    void aHelloGivesANameAndAKindWithItsVariables() {
        int id = script.enter("{'type':'hello','name':'Zoë','status':'here','kind':'avatar',"
                + "'variables':[{'name':'lookYaw'},{'name':'lookPitch'}]}");
        script.say(at(0, "'variables':[0.5,-0.25],'moveKey':'ff00000000000001','phase':0.5"));

        Onlooker.Seen puppet = seen(id, seen -> Arrays.equals(seen.variables, new float[] {0.5f, -0.25f}));

        assertThat(puppet.who.name()).isEqualTo("Zoë");
        seen(id, seen -> seen.who.status().equals("here") && seen.moveKey == 0xff00000000000001L);
    }

    @Test
    void privateMessagesGoBothWaysAndNobodySpeaksForAnother() {
        int id = script.enter(ORIGIN);
        seen(id, seen -> true);

        script.say("{'type':'message','from':99,'id':99,'to':" + player.client.id() + ",'text':'hello'}");
        player.client.send(id, "and to you");

        var received = new AtomicReference<PrivateMessage>();
        loopback.pollUntil(() -> {
            received.set(player.client.nextMessage());
            return received.get() != null;
        });
        assertThat(received.get())
                .extracting(PrivateMessage::from, PrivateMessage::text)
                .containsExactly(id, "hello");
        assertThat(script.next("message").toString())
                .isEqualTo("{\"type\":\"message\",\"from\":" + player.client.id() + ",\"text\":\"and to you\"}");
    }

    @Test
    void aLastLineNeedsNoNewline() throws IOException {
        int id = script.enter(ORIGIN);
        Terminal brief = loopback.script();

        brief.socket
                .getOutputStream()
                .write(("{\"type\":\"message\",\"to\":" + id + ",\"text\":\"bye\"}").getBytes(UTF_8));
        brief.socket.shutdownOutput();

        assertThat(script.next("message").get("text").asText()).isEqualTo("bye");
        assertThat(loopback.metricOf("gateway_scripts")).isOne();
    }
}
