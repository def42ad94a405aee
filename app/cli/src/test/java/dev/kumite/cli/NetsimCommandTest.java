package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.core.Events;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetsimCommandTest {
    /** Starts no two matches alike, which one machine's own test of rollback cannot notice. */
    public static final class Fickle implements Mechanic {
        private static final AtomicInteger MATCHES = new AtomicInteger();

        @Override
        public String id() {
            return "fickle";
        }

        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Hooks attach(Match match, Scope scope) {
            IntField whim = scope.field("whim", Role.VALUE);
            int number = MATCHES.incrementAndGet();
            return new Hooks() {
                @Override
                public void endOfTick(Events events) {
                    whim.set(match.tick() > 100 ? number : 0);
                }
            };
        }
    }

    @TempDir
    Path folder;

    private static Call netsim(String options) {
        return Call.of((Object[]) ("netsim " + options).split(" ", -1));
    }

    private static double host(String options, String key) throws IOException {
        return netsim("--json " + options).json().at("/peers/0").required(key).asDouble();
    }

    @Test
    void theDefaultsAreABadConnectionThatIsSurvived() throws IOException {
        JsonNode result = netsim("--json").json();

        assertThat(result.fieldNames()).toIterable().containsExactly("desyncs", "finished", "peers", "desyncReports");
        assertThat(result.get("desyncs").toString()).isEqualTo("0");
        assertThat(result.get("finished").asBoolean()).isTrue();
        assertThat(result.get("peers")).hasSize(2).allSatisfy(peer -> {
            assertThat(peer.get("packetsPerSecond").asDouble()).isBetween(59.0, 62.0);
            assertThat(peer.get("payloadBytesPerSecond").asDouble()).isBetween(660.0, 1600.0);
            assertThat(peer.get("resimulatedTicksPerMinute").asDouble()).isGreaterThan(100);
            assertThat(peer.get("stalledTicksPerMinute").asDouble()).isLessThanOrEqualTo(30);
            assertThat(peer.get("deepestRollbackBySecond")).hasSizeBetween(60, 63);
        });
    }

    @Test
    void eachOptionReachesTheSimulation() throws IOException {
        String replayed = "resimulatedTicksPerMinute";
        double usual = host("--seed 1", replayed);

        assertThat(host("--minutes 1", replayed)).isEqualTo(usual);
        assertThat(host("--seed 2", replayed)).isNotEqualTo(usual);
        assertThat(host("--rtt 200", replayed)).isGreaterThan(1.5 * usual);
        assertThat(host("--jitter 80", replayed)).isNotEqualTo(usual);
        assertThat(host("--loss 50", replayed)).isGreaterThan(usual);
        assertThat(host("--delay 8", replayed)).isLessThan(usual / 10);
        assertThat(host("--slow-peer 3", "packetsPerSecond")).isBetween(57.5, 59.5);
        assertThat(host("--blackout 2.5", "stalledTicksPerMinute")).isBetween(120.0, 180.0);
        assertThat(host("--players 4", "packetsPerSecond")).isBetween(175.0, 186.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --game fight --minutes 4                   | 2
            --game fight --players 3 --minutes 0.2     | 3
            --p1 oso --p4 asha --minutes 0.2           | 4
            --mode teams --minutes 0.2                 | 4
            --mode tag --p2 ren,ren,oso --minutes 0.2  | 2
            """)
    void botsFightThroughRollbacksAndRematches(String options, int players) throws IOException {
        JsonNode peers = netsim("--json " + options).json().get("peers");

        assertThat(peers)
                .hasSize(players)
                .allMatch(peer -> peer.get("resimulatedTicksPerMinute").asDouble() > 50);
    }

    @Test
    void theNamedFightersAreTheOnesThatPlay() {
        Path own = Path.of(Call.of("new", folder.resolve("Mara")).out().strip());

        Call ownFighter = Call.of("netsim", "--minutes", 0.2, "--p1", own);

        assertThat(ownFighter.status()).isZero();
        assertThat(ownFighter.out())
                .isNotEqualTo(netsim("--minutes 0.2 --game fight").out());
        netsim("--p2 ahsa").assertRefused(1, "did you mean \"asha\"?");
    }

    @Test
    void aBlackoutShowsInTheChartWhereItHappened() {
        Call run = netsim("--blackout 10");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("Machine A", "Machine B", "Deepest rollback", "is interrupted", "Every machine finished")
                .containsPattern("(?m)^ +\\d+ \\| {14,32}#{4,11}$");
        assertThat(run.out().lines().filter(line -> line.contains("|"))).allMatch(line -> line.length() <= 80);
    }

    @Test
    void aChartSharesOneScaleAndLosesNoPeak() {
        var chart = new TimeChart(List.of(List.of(0, 1, 6, 3), List.of(0, 2), List.of(0, 0)), 3);

        assertThat(chart.lines(0))
                .containsExactly("    6 |  #", "    4 |  ##", "    2 | ###", "      +----", "       0:00");
        assertThat(chart.lines(1)).containsExactly("    2 | #", "      +----", "       0:00");
        assertThat(chart.lines(2)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--blackout 40", "--loss 100"})
    void anUnfinishedRunExitsWithOne(String options) throws IOException {
        assertThat(netsim("--json " + options).json(1).get("finished").asBoolean())
                .isFalse();
        assertThat(netsim(options).out()).contains("Not finished");
    }

    @Test
    void aDesyncExitsWithOneAndNamesTheField() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Mechanic.class.getName()), Fickle.class.getName());
        Path mode = Files.writeString(folder.resolve("m.yaml"), "{kumite: 1, extends: versus, mechanics: fickle}");

        JsonNode result = Call.of("netsim", "--mode", mode, "--mechanics", folder, "--json")
                .json(1);

        assertThat(result.get("desyncs").asInt()).isPositive();
        assertThat(result.at("/desyncReports/0").asText()).contains("whim");
        assertThat(Call.of("netsim", "--mode", mode, "--mechanics", folder).out())
                .containsPattern("Desync on .*whim");
    }

    @Test
    void aLobbyReportsItsActionsAndTraffic() throws IOException {
        JsonNode report = netsim("--game lobby --loss 10 --minutes 0.2 --json").json();

        assertThat(report.required("actionsMade").asInt()).isPositive();
        assertThat(report.required("actionsLost").asInt()).isZero();
        assertThat(report.required("actionsRepeated").asInt()).isZero();
        assertThat(report.required("bytesPerActorPerSecond").asDouble()).isBetween(50.0, 200.0);
        String guide = Files.readString(Path.of(System.getProperty("kumite.root"), "docs", "command-line.md"));
        report.fieldNames().forEachRemaining(key -> assertThat(guide).contains("`" + key + "`"));
    }

    @Test
    void aLobbyThatNobodyReachesFails() {
        Call run = netsim("--game lobby --players 2 --loss 100 --minutes 0.1");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("Not finished");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --loss 101              | --loss is from 0 to 100, not 101
            --loss NaN              | --loss is from 0 to 100, not NaN
            --rtt -1                | --rtt is from 0 to 2000, not -1
            --jitter 1e9            | --jitter is from 0 to 2000, not 1000000000
            --delay 21              | --delay is from 0 to 20, not 21
            --players 5             | --players is from 2 to 4, not 5
            --slow-peer 51          | --slow-peer is from 0 to 50, not 51
            --blackout -0.5         | --blackout is from 0 to 120, not -0.5
            --minutes 0             | --minutes is from 0.01 to 360, not 0
            --game chess            | chess
            --game toy --p1 asha    | --p1 needs --game fight
            --game lobby --p1 asha  | --p1 needs --game fight
            --game lobby --delay 2  | --delay is for matches
            --game lobby --players 257 | --players is from 2 to 256, not 257
            --players 2 --p3 asha   | --p3 is given, but --players is 2
            """)
    void aWrongCallNamesItsOption(String options, String cause) {
        netsim(options).assertRefused(2, cause);
    }
}
