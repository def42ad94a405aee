package dev.kumite.server;

import static dev.kumite.server.Terminal.ORIGIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.Dismissal;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.net.Room;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Who gets into a server's lobby, and how it ends. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AdmissionTest {
    @AutoClose
    private Loopback loopback;

    private void start(LobbyLimits limits) {
        loopback = new Loopback(Loopback.onFreePorts().lobbyLimits(limits));
    }

    private void assertBothAreRefused(Dismissal why) throws IOException {
        assertThat(loopback.script().say(ORIGIN).lastWords()).contains(why.words());
        assertThat(loopback.player().client.dismissal()).isEqualTo(why);
    }

    @Test
    void playersAndScriptsShareTheLobbysPlaces() throws IOException {
        start(LobbyLimits.DEFAULT.withActors(2));
        loopback.player();
        Terminal script = loopback.script();
        script.enter(ORIGIN);

        assertBothAreRefused(Dismissal.FULL);

        script.close();
        loopback.pollUntil(() -> loopback.metricOf("lobby_actors") == 1);
        assertThat(loopback.script().enter(ORIGIN)).isPositive();
    }

    @Test
    void theyShareTheirAddresssPlaces() throws IOException {
        start(LobbyLimits.DEFAULT.withActorsPerAddress(2));
        loopback.player();
        loopback.script().enter(ORIGIN);

        assertBothAreRefused(Dismissal.TOO_MANY);

        Stream.generate(loopback::script)
                .limit(GatewayPort.SPARE_CONNECTIONS + 1)
                .forEach(script -> script.say(""));
        assertThat(loopback.script().lastWords()).contains("too many connections from this address");
    }

    @Test
    void aScriptWithAnotherDescriptorShutsNobodyOut() throws IOException {
        start(LobbyLimits.DEFAULT);

        Terminal script = loopback.script().say("{'type':'hello','kind':'avatar','variables':[{'name':'lookYaw'}]}");
        script.next("welcome");

        assertThat(loopback.player().client.isJoined()).isTrue();
    }

    @Test
    void aPinnedKindHoldsEvenAgainstTheFirstToCome() throws IOException {
        loopback = new Loopback(Loopback.onFreePorts().pin(Onlooker.KIND));

        Terminal script = loopback.script().say("{'type':'hello','kind':'avatar'}");

        assertThat(script.lastWords()).contains(Dismissal.OTHER_DESCRIPTOR.words());
        assertThat(loopback.player().client.isJoined()).isTrue();
    }

    @Test
    void scriptsHaveALimitOfTheirOwn() throws IOException {
        loopback = new Loopback(Loopback.onFreePorts().scripts(1));
        loopback.script().enter(ORIGIN);

        assertThat(loopback.script().say(ORIGIN).lastWords()).contains("the gateway is full");
        assertThat(loopback.player().client.isJoined()).isTrue();
    }

    @Test
    void drainingAdmitsNobodyAndDismissesTheLobbyAfterTheLastRoom() throws Exception {
        start(LobbyLimits.DEFAULT);
        Room room = loopback.open(loopback.invite());
        Onlooker player = loopback.player();
        Terminal script = loopback.script();
        script.enter(ORIGIN);

        loopback.server.drain(Duration.ofMinutes(1));
        loopback.pollUntil(() -> loopback.metric("draining") == 1 && loopback.metricOf("lobby_actors") == 2);
        assertBothAreRefused(Dismissal.CLOSING);
        assertThat(player.client.isJoined()).isTrue();
        room.close();

        assertThat(script.lastWords()).contains(Dismissal.CLOSING.words());
        loopback.pollUntil(() -> player.client.dismissal() != null);
        assertThat(player.client.dismissal()).isEqualTo(Dismissal.CLOSING);
        assertThat(loopback.server.awaitStop()).isZero();
    }

    @Test
    void closingTellsEveryone() throws IOException {
        start(LobbyLimits.DEFAULT);
        Onlooker player = loopback.player();
        Terminal script = loopback.script();
        script.enter(ORIGIN);

        loopback.server.close();

        assertThat(script.lastWords()).contains(Dismissal.CLOSING.words());
        loopback.pollUntil(() -> player.client.dismissal() != null);
        assertThat(player.client.dismissal()).isEqualTo(Dismissal.CLOSING);
    }

    @Test
    void theLobbyCanBeLeftOut() {
        loopback = new Loopback(Loopback.onFreePorts().withoutLobby());
        var player = new Onlooker(loopback.socket(), loopback.server.address());

        loopback.pollUntil(() -> {
            player.frame();
            return loopback.metric("malformed_packets_total") > 0;
        });

        assertThat(loopback.server.gatewayAddress()).isEmpty();
        assertThat(loopback.get("/metrics")).doesNotContain("lobby", "gateway");
    }

    @Test
    void theGatewayCanBeLeftOut() {
        loopback = new Loopback(Loopback.onFreePorts().withoutGateway());

        assertThat(loopback.server.gatewayAddress()).isEmpty();
        assertThat(loopback.player().client.isJoined()).isTrue();
    }

    @Test
    void aBusyGatewayPortIsNamed() throws IOException {
        loopback = new Loopback(Loopback.onFreePorts());
        try (var busy = new ServerSocket(0, 1, Loopback.FREE_PORT.getAddress())) {
            ServerSettings settings =
                    Loopback.onFreePorts().gatewayAddress((InetSocketAddress) busy.getLocalSocketAddress());

            assertThatThrownBy(() -> Server.start(settings))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageContaining("cannot open gateway port " + busy.getLocalPort());
        }
    }
}
