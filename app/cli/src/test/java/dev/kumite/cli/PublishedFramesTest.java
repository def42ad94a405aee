package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fighters imported from a real game's published tables play as those tables say. */
class PublishedFramesTest {
    private static final List<String> ADVANTAGE = List.of("On hit", "On block");
    private static final List<String> TIMING =
            List.of("Startup", "Active", "Recovery", "Hitstun", "Blockstun", "On hit", "On block");

    @TempDir
    Path folder;

    private static Path table(String name) {
        Path file = Path.of(System.getProperty("kumite.data", "data"), "frames", "sf6-" + name + ".csv");
        assumeTrue(Files.exists(file) || Boolean.getBoolean("kumite.strict"), "the public data has no " + file);
        return file;
    }

    private Path imported(Path table) {
        Path out = folder.resolve("from-" + table.getFileName());
        Call call = Call.of("import", "frames", table, "--out", out, "--stun-counts-contact");
        assertThat(call.status()).as(call.err()).isZero();
        return out;
    }

    /** Copies a table without its advantage columns, and returns its rows as published. */
    private static List<CSVRecord> stripAdvantage(Path table, Path copy) throws IOException {
        try (CSVParser parser = CSVParser.parse(
                        Files.readString(table),
                        CSVFormat.DEFAULT.builder().setHeader().get());
                var printer = new CSVPrinter(Files.newBufferedWriter(copy), CSVFormat.DEFAULT)) {
            List<String> kept = parser.getHeaderNames().stream()
                    .filter(column -> !ADVANTAGE.contains(column))
                    .toList();
            List<CSVRecord> rows = parser.getRecords();
            printer.printRecord(kept);
            for (CSVRecord row : rows) {
                printer.printRecord(kept.stream().map(row::get));
            }
            return rows;
        }
    }

    private static boolean isPlainGroundNormal(CSVRecord row) {
        return row.get("Type").equals("normal")
                && row.get("Input").matches("[1-6/]+[LMH][PK]")
                && TIMING.stream().allMatch(column -> row.get(column).matches("[-+]?\\d+"));
    }

    @Test
    void playingReproducesThePublishedAdvantageFromStunAlone() throws IOException {
        int compared = 0;
        var differing = new ArrayList<String>();
        for (String name : List.of("ryu", "guile", "zangief")) {
            Path copy = folder.resolve(name + ".csv");
            List<CSVRecord> rows = stripAdvantage(table(name), copy);
            Map<String, JsonNode> measured = Call.of("frames", imported(copy), "--json")
                    .json()
                    .get("moves")
                    .valueStream()
                    .collect(Collectors.toMap(move -> move.get("name").asText(), move -> move));
            for (CSVRecord row : rows.stream()
                    .filter(PublishedFramesTest::isPlainGroundNormal)
                    .toList()) {
                JsonNode move = measured.get(row.get("Move"));
                List<String> published = List.of(row.get("Startup"), row.get("On hit"), row.get("On block"));
                compared++;
                if (!published.equals(Stream.of("startup", "onHit", "onBlock")
                        .map(key -> move.get(key).asText())
                        .toList())) {
                    differing.add(name + " " + row.get("Input"));
                }
            }
        }

        assertThat(compared).isEqualTo(34);
        assertThat(differing)
                .as("rows whose published stun and advantage contradict each other")
                .containsExactly("ryu 5HK", "guile 2MK");
    }

    @ParameterizedTest
    @CsvSource({
        "guile, 1*60 6LP, LP Sonic Boom",
        "guile, 1*59 6LP, Stand LP",
        "guile, 2*60 8HK, HK Somersault Kick",
        "zangief, 6 3 2 1 4 7 8HP, HP Screw Piledriver",
        "zangief, 4 2 6 8LP, LP Screw Piledriver",
        "zangief, 6 3 2 1 4LP, Stand LP"
    })
    void chargesAndCirclesComeOutInAMatch(String name, String trace, String move) throws IOException {
        Path fighter = imported(table(name));
        Call call =
                Call.of("simulate", "--p1", fighter, "--p2", fighter, "--p1-trace", trace, "--distance", 0, "--json");

        assertThat(call.events("move", "move")).isNotEmpty().containsOnly(move);
        assertThat(call.events("hit", "slot")).contains("0");
    }
}
