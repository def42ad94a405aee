package dev.kumite.examples.pong;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.InputSource;
import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.sim.Conditions;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PongTest {
    private static InputSource wobbling(long seed) {
        var random = new SplittableRandom(seed);
        long[] keys = new long[2];
        return player -> keys[player] = random.nextInt(12) == 0 ? random.nextInt(4) : keys[player];
    }

    @Test
    void theCourtSavesAllThatItKeeps() {
        InputSource players = wobbling(1);

        Session session = Session.syncTest(new CourtAdapter(new Court()), 8);
        while (!session.status().isOver()) {
            session.advance(players);
        }
        assertThat(session.desync()).isEmpty();

        assertThat(session.status()).isEqualTo(Session.Status.FINISHED);
    }

    @Test
    void twoPlayersAndASpectatorSeeOneMatchOverABadConnection() {
        var network = new SimulatedNetwork(1);
        network.setConditions(
                Conditions.PERFECT.withRoundTrip(150).withJitter(20).withLoss(0.1));
        NetSettings settings = new NetSettings("pong", 1).clock(network::nanos).random(new SplittableRandom(1));
        SimulatedNode home = network.addNode(Nat.NONE);
        Invite invite = Invite.create(Invite.Path.DIRECT, home.address());
        List<OnlineCourt> games = Stream.of(
                        Room.host(invite, home, settings),
                        Room.join(invite, network.addNode(Nat.RESTRICTED), settings),
                        Room.join(invite.forSpectators(), network.addNode(Nat.NONE), settings))
                .map(OnlineCourt::new)
                .toList();
        InputSource players = wobbling(2);

        for (int frame = 0; frame < 20_000; frame++) {
            network.advance(16_666_667);
            for (int i = 0; i < games.size(); i++) {
                games.get(i).frame(players.read(i % 2));
            }
        }

        assertThat(games).allSatisfy(game -> {
            assertThat(game.message).isEqualTo("game over");
            assertThat(game.court).usingRecursiveComparison().isEqualTo(games.get(0).court);
        });
    }

    @Test
    void theGuidesSamplesAreThisExamplesCode() throws IOException {
        Path root = Path.of(System.getProperty("kumite.root"));
        var source = new StringBuilder();
        try (Stream<Path> files = Files.walk(root.resolve("examples/rollback-pong/src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                source.append(Files.readString(file));
            }
        }

        assertThat(Pattern.compile("(?s)```java\n(.*?)```")
                        .matcher(Files.readString(root.resolve("docs/rollback.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample.group(1)));
    }
}
