package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Hashes;
import dev.kumite.fight.Match;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.transport.UdpTransport;
import dev.kumite.replay.ReplayFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Separate processes on real UDP, all of it on loopback. Those who are only turned away run in this one. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OnlineProcessTest {
    private static final String QUIETLY = " --bind 127.0.0.1 --port 0 --no-window --json";
    private static final String DIRECT = "--address 127.0.0.1";
    private static final String SHORT =
            "{kumite: 1, extends: versus, rounds: {wins: 1, draws: 0, ticks: 420, intro: 30, rest: 20}}";

    private static final List<String> WARM_UP = List.of("simulate", "--p1=asha", "--p2=bram", "--ticks=60");

    @TempDir
    Path folder;

    private final Map<String, Terminal> terminals = new LinkedHashMap<>();

    @AfterEach
    void closeTerminals() {
        terminals.values().forEach(Terminal::close);
    }

    private void open(String... names) throws IOException {
        for (String name : names) {
            TextFiles.write(folder.resolve(name + "/fighters/short.yaml"), SHORT);
            terminals.put(name, new Terminal(folder.resolve(name), name.equals("relay") ? List.of() : WARM_UP));
        }
        for (String name : names) {
            terminals.get(name).awaitWarmth();
        }
    }

    private Terminal go(String name, String command) throws IOException {
        return terminals.get(name).type(command + " --name " + name + QUIETLY);
    }

    /** Starts a relay, and returns the option that names it. */
    private String relay(String options) throws IOException {
        Terminal server = terminals.get("relay").type("server --bind 127.0.0.1 --port 0 --json" + options);
        return "--server 127.0.0.1:" + server.json().get("port").asInt();
    }

    private JsonNode verified(Path replay) throws IOException {
        return Call.of("replay", "verify", "--json", replay).json().at("/files/0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWholeMatchIsPlayedBeforeALateSpectatorAndAllRecordTheSame(boolean relayed) throws IOException {
        open(relayed ? new String[] {"Ana", "Bo", "Cy", "relay"} : new String[] {"Ana", "Bo", "Cy"});
        String route = relayed ? relay("") + " --relay-only" : DIRECT;
        Terminal host = go("Ana", "host --mode short --fighter oso --record match.kumite " + route);
        JsonNode codes = host.json();
        go("Bo", "join " + codes.get("code").asText() + " --delay 0 --record match.kumite");
        host.awaitNews("the match has begun: Ana (Oso) against Bo (Asha)");
        go("Cy", "watch " + codes.get("spectatorCode").asText() + " --record match.kumite");

        JsonNode result = host.end().json();

        assertThat(Invite.parse(codes.get("code").asText()).path())
                .isEqualTo(relayed ? Invite.Path.RELAY_ONLY : Invite.Path.DIRECT);
        assertThat(result.get("status").asText()).isEqualTo("finished");
        for (String name : List.of("Ana", "Bo", "Cy")) {
            JsonNode theirs =
                    name.equals("Ana") ? result : terminals.get(name).end().json();
            Path replay = folder.resolve(name + "/match.kumite");
            Match recorded = Library.bundled().match(ReplayFile.read(replay).content());
            assertThat(List.of(theirs.get("hash"), verified(replay).get("hash")))
                    .containsOnly(result.get("hash"));
            assertThat(Hashes.hex(recorded.fingerprint()))
                    .isEqualTo(result.get("fingerprint").asText());
            assertThat(theirs.get("slot").asInt(-1))
                    .isEqualTo(List.of("Ana", "Bo").indexOf(name));
        }
    }

    @Test
    void aPlayerThatIsStoppedForfeitsAndKeepsAWholeReplay() throws IOException {
        open("Ana", "Bo");
        Terminal host = go("Ana", "host --record match.kumite " + DIRECT);
        Terminal guest = go("Bo", "join " + host.json().get("code").asText() + " --record match.kumite");
        guest.awaitNews("the match has begun");
        host.awaitNews("the match has begun");

        guest.stop();

        assertThat(host.end().json(1).get("message").asText()).isEqualTo("Bo has left, and forfeits the match");
        assertThat(guest.end().err()).contains("you left, and forfeit the match");
        assertThat(verified(folder.resolve("Bo/match.kumite")).get("ok").asBoolean())
                .isTrue();
    }

    private Call tryWith(String shortMode, String command) {
        TextFiles.write(folder.resolve("own/short.yaml"), shortMode);
        return Call.of(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of("--folder", folder.resolve("own")))
                .toArray());
    }

    private static void assertOneLine(Call call, String cause) {
        call.assertRefused(1, cause);
        assertThat(call.err()).hasLineCount(1);
    }

    @Test
    void aWrongCodeABusyPortAndOtherContentEachGiveOneLine() throws IOException {
        open("Ana");
        String code = go("Ana", "host " + DIRECT).json().get("code").asText();
        InetSocketAddress address = Invite.parse(code).address();

        assertOneLine(
                tryWith(
                        SHORT,
                        "join " + Invite.create(Invite.Path.DIRECT, address).code() + QUIETLY),
                "the host does not know this code");
        assertOneLine(
                tryWith(SHORT, "host --no-window --bind 127.0.0.1 --port " + address.getPort()),
                "cannot open UDP port " + address.getPort());
        assertOneLine(
                tryWith(SHORT.replace("420", "421"), "join " + code + QUIETLY),
                "the content differs: ruleset short is not the same");
    }

    @Test
    void aFullRelayGivesOneLineAndNoCode() throws IOException {
        open("relay", "Ana");
        String server = relay(" --rooms 1");
        go("Ana", "host " + server).json();

        assertOneLine(tryWith(SHORT, "host " + server + QUIETLY), "is full");
    }

    @Test
    void anotherRevisionGivesOneLine() {
        UdpTransport socket = UdpTransport.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        Invite invite = Invite.create(Invite.Path.DIRECT, socket.address());
        try (Room later = Room.host(invite, socket, new NetSettings("Kumite", Match.newestRevision() + 1))) {
            CompletableFuture<Call> guest =
                    CompletableFuture.supplyAsync(() -> tryWith(SHORT, "join " + invite.code() + QUIETLY));
            while (!guest.isDone()) {
                later.poll();
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
            }
            assertOneLine(guest.join(), "the revision differs");
        }
    }
}
