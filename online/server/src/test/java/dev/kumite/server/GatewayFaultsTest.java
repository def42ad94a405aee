package dev.kumite.server;

import static dev.kumite.server.Terminal.ORIGIN;
import static dev.kumite.server.Terminal.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.LobbyLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** After each script's fault, a player and another script must still see each other move. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GatewayFaultsTest {
    @AutoClose
    private final Loopback loopback =
            new Loopback(Loopback.onFreePorts().lobbyLimits(LobbyLimits.DEFAULT.withActorsPerAddress(64)));

    private final Onlooker player = loopback.player();
    private final Terminal bystander = loopback.script();
    private final int bystanderId = bystander.enter(at(0, "'cellId':'yard'"));
    private final Terminal culprit = loopback.script();
    private final int culpritId = culprit.enter(ORIGIN);

    @AfterEach
    void theOthersGoOn() {
        bystander.say(at(3, "'cellId':'porch'"));
        player.client.self().setCell("porch").setPosition(-4, 0, 0);

        loopback.pollUntil(() -> player.sees(bystanderId, seen -> seen.isAt(3, 0, 0)));
        bystander.next("transform", line -> line.get("x").asDouble() == -4);
        assertThat(player.client.dismissal()).isNull();
    }

    private void assertCostsOneLine(String line, String words) {
        JsonNode error = culprit.say(line).next("error");

        assertThat(error.get("message").asText()).contains(words);
        assertThat(error.get("line").asInt()).isEqualTo(2);
        assertThat(error.get("fatal").asBoolean()).isFalse();
        culprit.say(at(1, ""));
        loopback.pollUntil(() -> player.sees(culpritId, seen -> seen.isAt(1, 0, 0)));
        assertThat(loopback.metricOf("gateway_refused_lines_total")).isOne();
    }

    private void assertIsCutOff() {
        loopback.pollUntil(() -> player.puppet(culpritId) == null);
        assertThat(loopback.metricOf("gateway_cut_off_scripts_total")).isOne();
    }

    private void flood(String line, int times) throws IOException {
        loopback.pollUntil(() -> player.puppet(culpritId) != null);
        var sender = new Thread(() -> {
            try {
                Stream.generate(() -> line).limit(times).forEach(culprit::say);
            } catch (UncheckedIOException cutOff) {
                // As it should be.
            }
        });
        sender.start();

        assertThat(culprit.lastWords()).contains("too fast");
        assertIsCutOff();
        culprit.close();
        loopback.pollUntil(() -> !sender.isAlive());
    }

    @Test
    void badJson() {
        assertCostsOneLine("{'type':'transform',", "not JSON");
    }

    @Test
    void notANumber() {
        assertCostsOneLine(at(Double.NaN, ""), "x must be a finite number, not NaN");
    }

    @Test
    void anOverlongLine() {
        assertCostsOneLine(at(9, "'note':'" + "a".repeat(100_000) + "'"), "at most 16384 bytes");
    }

    @Test
    void aFloodOfLines() throws IOException {
        flood(ORIGIN, 100_000);

        assertThat(loopback.metricOf("gateway_received_lines_total")).isLessThan(10_000);
    }

    @Test
    void aFloodOfBytes() throws IOException {
        flood("a".repeat(1 << 20), 8);
    }

    @Test
    void aScriptThatNeverReads() {
        loopback.pollUntil(() -> player.puppet(culpritId) != null);
        List<Terminal> crowd = Stream.generate(loopback::script).limit(28).toList();
        crowd.forEach(script -> script.say("{'type':'hello','listen':false}"));
        String action = "'actionEvents':[" + "{'eventName':'wave'},".repeat(3) + "{'eventName':'bow'}]";
        long[] next = {System.nanoTime()};

        loopback.pollUntil(() -> {
            if (System.nanoTime() - next[0] > 0) {
                next[0] = System.nanoTime() + 100_000_000;
                crowd.forEach(script -> script.say(at(1, action)));
            }
            return player.puppet(culpritId) == null;
        });

        assertIsCutOff();
        assertThat(loopback.metricOf("gateway_scripts")).isEqualTo(29);
    }

    @Test
    void aBurstOfLongActionsDoesNotCutOffAScriptThatReads() {
        String variables = IntStream.range(0, ActorKind.MAX_VARIABLES)
                .mapToObj(index -> "{'name':'v" + index + "'}")
                .collect(Collectors.joining(","));
        String burst =
                at(1, "'cellId':'yard','actionEvents':[" + "{'eventName':'a'},".repeat(14) + "{'eventName':'a'}]");
        int bursters = 20;
        for (int count = 0; count < bursters; count++) {
            Terminal burster = loopback.script();
            burster.enter("{'type':'hello','listen':false,'kind':'big','variables':[" + variables + "]}");
            burster.say((burst + "\n").repeat(4));
        }
        loopback.pollUntil(() -> loopback.metricOf("gateway_received_lines_total") > 6L * bursters);

        for (int heard = 0; heard < bursters * 60; heard++) {
            bystander.next("transform", line -> line.has("actionEvents"));
        }
        assertThat(loopback.metricOf("gateway_cut_off_scripts_total")).isZero();
    }

    @Test
    void idleConnectionsMakeWay() throws IOException {
        List<Terminal> idle = Stream.generate(loopback::script)
                .limit(GatewayPort.MAX_WAITING + 1)
                .toList();

        assertThat(idle.get(0).lastWords()).contains("sent no message");
        assertThat(loopback.script().enter(ORIGIN)).isPositive();
    }
}
