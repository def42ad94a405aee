package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.content.Library;
import dev.kumite.core.Field;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.net.Desync;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Calls that are refused before any socket is opened, and {@code kumite desync}. */
class OnlineCommandTest {
    private static final Invite INVITE =
            Invite.create(Invite.Path.DIRECT, new InetSocketAddress(InetAddress.getLoopbackAddress(), 1));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --no-window --delay soon           | 2 | --delay: a delay is 0 to 20 ticks, or auto
            --no-window --port 70000           | 2 | --port: a port must be from 0 to 65535
            --no-window --server 127.0.0.1     | 2 | --server cannot go with --address
            --no-window --spectator-delay 601  | 2 | from 0 to 600
            --json                             | 2 | --json needs --no-window
            --no-window --mode versos          | 1 | did you mean "versus"?
            --no-window --players 3            | 1 | "Versus" is for 2 players
            --no-window --fighter asha,bram    | 1 | takes 1 fighter for each player, not 2
            --no-window --record pom.xml       | 1 | it exists already
            """)
    void aHostsMistakeIsNamed(String options, int status, String cause) {
        Call.of((Object[]) ("host --address 127.0.0.1 --bind 127.0.0.1 " + options).split(" ", -1))
                .assertRefused(status, cause);
    }

    @Test
    void aCodeThatCannotBeUsedIsAWrongCallInOneLine() {
        Map.of(
                        INVITE.code().substring(1), "a code has 30 letters and digits",
                        INVITE.forSpectators().code(), "can watch but not join")
                .forEach((code, cause) -> {
                    Call call = Call.of("join", code, "--no-window", "--bind", "127.0.0.1");
                    call.assertRefused(2, cause);
                    assertThat(call.err()).hasLineCount(1);
                });
    }

    private static Match duel() {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        Fighter fighter = library.fighter("asha", rules);
        return Match.builder(rules, library.stageFor(rules))
                .add(Entrant.of("P1", fighter))
                .add(Entrant.of("P2", fighter))
                .build();
    }

    /** Plays Ana against Bo on a simulated network, spoils Bo's state, and returns the report of each. */
    private static List<Desync> comeApart() {
        var network = new SimulatedNetwork(1);
        SimulatedNode hostNode = network.addNode(Nat.NONE);
        Invite invite = Invite.create(Invite.Path.DIRECT, hostNode.address());
        Function<String, NetSettings> named =
                name -> new NetSettings("Kumite", 1).name(name).clock(network::nanos);
        List<Room> rooms = List.of(
                Room.host(invite, hostNode, named.apply("Ana")),
                Room.join(invite, network.addNode(Nat.NONE), named.apply("Bo")));
        for (int i = 0; i < 60; i++) {
            network.advance(TimeUnit.MILLISECONDS.toNanos(16));
            rooms.forEach(Room::poll);
        }
        Match spoilt = duel();
        List<Session> sessions = List.of(
                rooms.get(0).play(GameAdapter.of(duel(), () -> false)),
                rooms.get(1).play(GameAdapter.of(spoilt, () -> false)));
        Field health = spoilt.state().layout().fields().stream()
                .filter(field -> field.name().endsWith(".health"))
                .findFirst()
                .orElseThrow();
        for (int i = 0; i < 300; i++) {
            network.advance(TimeUnit.MILLISECONDS.toNanos(16));
            sessions.forEach(session -> session.advance(slot -> 0));
            if (i == 50) {
                spoilt.state().set(health, 0, 777);
            }
        }
        return sessions.stream().map(session -> session.desync().orElseThrow()).toList();
    }

    @Test
    void eitherSidesReportSaysWhoWentAstray() throws IOException {
        List<Path> files = comeApart().stream()
                .map(desync -> desync.withAttachment(duel().encode()).save(folder))
                .toList();

        Call anas = Call.of("desync", files.get(0));
        JsonNode bos = Call.of("desync", files.get(1), "--json").json();

        assertThat(anas.status()).isZero();
        assertThat(anas.out()).contains(".health is ", "777 for Bo", "so the game of Bo went astray");
        assertThat(bos.get("astray").asText()).isEqualTo("this");
        assertThat(bos.at("/differences/0/ours").asText()).isEqualTo("777");
    }

    @Test
    void aReportThatCannotBePlayedAgainIsRefusedByName() throws IOException {
        Desync desync = comeApart().get(0);
        Path bare = desync.save(folder);
        Path foreign = desync.withAttachment(new byte[] {1, 2, 3}).save(folder);
        Path text = Files.writeString(folder.resolve("notes.txt"), "not a report");

        Call.of("desync", bare).assertRefused(1, "it holds no match to play again");
        Call.of("desync", foreign).assertRefused(1, foreign.toString());
        Call.of("desync", text).assertRefused(1, text.toString());
    }
}
