package dev.kumite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.transport.UdpTransport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerCommandTest {
    private static final String THIS_JAVA = System.getProperty("java.home");

    @TempDir
    Path folder;

    private Process process;
    private JsonNode listening;

    @AfterEach
    void stop() throws InterruptedException {
        if (process != null) {
            process.destroyForcibly().waitFor();
        }
    }

    /** Returns its first line. */
    private String start(String javaHome, String... options) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(javaHome, "bin", "java").toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"));
        command.addAll(List.of(System.getProperty("java.class.path"), Kumite.class.getName(), "server", "--port=0"));
        command.addAll(List.of(options));
        process = new ProcessBuilder(command)
                .redirectError(folder.resolve("err").toFile())
                .start();
        return process.inputReader().readLine();
    }

    private Room openRoom(String... options) throws IOException, InterruptedException {
        listening = Frozen.checked("server", Call.JSON.readTree(start(THIS_JAVA, options)));
        Room host = host();
        assertThat(host.stage()).isEqualTo(Room.Stage.WAITING);
        return host;
    }

    /** Returns a host that has been seated or refused. */
    private Room host() throws InterruptedException {
        var relay = new InetSocketAddress(
                InetAddress.getLoopbackAddress(), listening.get("port").asInt());
        Room host = Room.host(
                Invite.create(Invite.Path.RELAY_ONLY, relay), UdpTransport.toReach(relay), new NetSettings("test", 1));
        while (host.stage() == Room.Stage.CONNECTING) {
            host.poll();
            Thread.sleep(2);
        }
        return host;
    }

    private String get(String path) throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), listening.get("httpPort").asInt())) {
            socket.getOutputStream().write(("GET " + path + " HTTP/1.0\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private void sigterm() {
        assertThat(process.toHandle().destroy()).isTrue();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no SIGTERM")
    void sigtermDrainsItAndItExitsWhenTheLastRoomCloses() throws Exception {
        try (Room host = openRoom("--json", "--rooms=5")) {
            assertThat(List.of(
                            listening.get("address").asText(),
                            listening.get("httpAddress").asText()))
                    .containsOnly(InetAddress.getLoopbackAddress().getHostAddress());
            assertThat(get("/health")).startsWith("HTTP/1.1 200");
            assertThat(get("/metrics")).contains("\nkumite_relay_rooms 1\n", "\nkumite_relay_max_rooms 5\n");

            sigterm();

            while (!get("/health").startsWith("HTTP/1.1 503")) {
                host.poll();
                Thread.sleep(10);
            }
            try (Room late = host()) {
                assertThat(late.problem().orElseThrow()).contains("shutting down");
            }
            assertThat(process.isAlive()).isTrue();
        }

        assertThat(process.waitFor()).isZero();
        assertThat(process.inputReader().readLine()).isNull();
        assertThat(folder.resolve("err"))
                .content()
                .hasLineCount(3)
                .containsSubsequence("Only this machine", "--bind", "Draining", "Stopped.\n");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no SIGTERM")
    void aRoomThatStaysIsCutOffAtTheLimit() throws Exception {
        try (Room host = openRoom("--json", "--drain=1", "--bind=127.0.0.1")) {
            sigterm();

            assertThat(process.waitFor()).isZero();
            assertThat(host.stage()).isEqualTo(Room.Stage.WAITING);
        }
        assertThat(folder.resolve("err")).content().contains("Rooms cut off: 1").doesNotContain("Only this machine");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no SIGTERM")
    void itStartsAndStopsOnJdk25WithNoWarning() throws Exception {
        String home = System.getenv("JAVA25_HOME");
        assumeTrue(home != null || Boolean.getBoolean("kumite.strict"), "JAVA25_HOME does not name a JDK 25");

        assertThat(start(home)).matches("Relay +127.0.0.1:[1-9]\\d* \\(UDP\\)");
        sigterm();

        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("err")).content().hasLineCount(3);
    }

    @Test
    void aBusyPortIsOneLine() {
        try (var busy = UdpTransport.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            int port = busy.address().getPort();

            Call run = Call.of("server", "--port", port);

            run.assertRefused(1, "cannot open UDP port " + port);
            assertThat(run.err()).hasLineCount(1);
        }
    }

    @Test
    void eachFlagSetsItsLimit() {
        var command = new ServerCommand();
        new CommandLine(command)
                .parseArgs("--rooms=2", "--rooms-per-address=3", "--packet-rate=4", "--byte-rate=5000", "--idle=16");

        assertThat(command.relay.limits(command.invocation))
                .usingRecursiveComparison()
                .isEqualTo(RelayLimits.DEFAULT
                        .withRooms(2)
                        .withRoomsPerAddress(3)
                        .withRate(4, 5000)
                        .withIdle(Duration.ofSeconds(16)));
    }

    @Test
    void eachLobbyFlagSetsItsLimit() {
        var command = new ServerCommand();
        new CommandLine(command).parseArgs("--actors=2", "--actors-per-address=3", "--near=4");

        assertThat(command.lobby.limits(command.invocation))
                .usingRecursiveComparison()
                .isEqualTo(LobbyLimits.DEFAULT
                        .withActors(2)
                        .withActorsPerAddress(3)
                        .withNearMetres(4));
        Call.of("server", "--no-lobby", "--actors=2").assertRefused(2, "--actors needs the lobby");
        Call.of("server", "--no-gateway", "--scripts=2").assertRefused(2, "--scripts needs the gateway");
    }

    @Test
    void aScriptJoinsOnThePortThatItPrints() throws IOException {
        listening = new ObjectMapper().readTree(start(THIS_JAVA, "--json", "--actors=9"));

        try (var script = new Socket(
                listening.get("gatewayAddress").asText(),
                listening.get("gatewayPort").asInt())) {
            script.getOutputStream().write("{\"type\":\"transform\",\"x\":0,\"y\":0,\"z\":0}\n".getBytes(UTF_8));

            assertThat(new BufferedReader(new InputStreamReader(script.getInputStream(), UTF_8)).readLine())
                    .contains("welcome");
            assertThat(get("/metrics")).contains("\nkumite_lobby_actors 1\n", "\nkumite_lobby_max_actors 9\n");
        }
    }

    @Test
    void theGuideHasEveryOptionWithItsDefault() throws IOException {
        String guide = Files.readString(Path.of(System.getProperty("kumite.root"), "docs", "server.md"));
        var server = new CommandLine(new ServerCommand());

        for (OptionSpec option : server.getCommandSpec().options()) {
            String usual = option.type() == int.class ? " " + option.initialValue() + " " : "";
            assertThat(guide).containsPattern("\\| `" + option.longestName() + "( [A-Z]+)?` \\|" + usual);
        }
        assertThat(Pattern.compile("(?m)(?:kumite|\\.jar) server (--.*)$")
                        .matcher(guide)
                        .results()
                        .map(sample -> server.parseArgs(sample.group(1).split(" ", -1))))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --port=65536          | --port is from 0 to 65535, not 65536
            --http-port=-1        | --http-port is from 0 to 65535, not -1
            --rooms=0             | --rooms is at least 1, not 0
            --rooms-per-address=0 | --rooms-per-address is at least 1
            --packet-rate=0       | --packet-rate is at least 1
            --byte-rate=1199      | --byte-rate is at least 1200
            --idle=5              | --idle is from 10 to 43200, not 5
            --actors=1025         | --actors is from 1 to 1024, not 1025
            --near=0              | --near is from 1 to 1000, not 0
            --scripts=0           | --scripts is at least 1, not 0
            --gateway-port=65536  | --gateway-port is from 0 to 65535, not 65536
            --drain=-1            | --drain is from 0 to 43200, not -1
            """)
    void aWrongCallNamesItsOption(String option, String cause) {
        Call.of("server", option).assertRefused(2, cause);
    }
}
