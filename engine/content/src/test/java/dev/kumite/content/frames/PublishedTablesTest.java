package dev.kumite.content.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.input.Buttons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imports real tables, whose stun counts the contact tick, and plays the result. */
class PublishedTablesTest {
    private static final Path TABLES = Path.of(System.getProperty("kumite.data"), "frames");

    @TempDir
    Path folder;

    @BeforeEach
    void needsThePublicData() {
        assumeTrue(Files.isDirectory(TABLES) || Boolean.getBoolean("kumite.strict"), "no public data at " + TABLES);
    }

    private static Path table(String name) {
        return TABLES.resolve("sf6-" + name + ".csv");
    }

    private ImportReport imported(Path table) {
        return FrameImport.of(table).stunCountsContact(true).writeTo(folder);
    }

    private static boolean isPlainGroundNormal(Row row) {
        return row.text(Column.TYPE).equals("normal")
                && !row.text(Column.INPUT).matches("8.*|.*>.*")
                && Stream.of(
                                Column.STARTUP,
                                Column.ACTIVE,
                                Column.RECOVERY,
                                Column.HITSTUN,
                                Column.BLOCKSTUN,
                                Column.ON_HIT,
                                Column.ON_BLOCK)
                        .allMatch(column -> row.text(column).matches("-?\\d+"));
    }

    @Test
    void stunAloneReproducesPublishedAdvantageExceptWhereReported() throws IOException {
        var played = new ArrayList<String>();
        var differing = new ArrayList<String>();
        var reported = new ArrayList<String>();
        for (String name : List.of("ryu", "guile", "zangief")) {
            String withoutAdvantage = Files.readString(table(name)).replaceAll("(?m),[^,\n]*,[^,\n]*$", "");
            var sparring = new Sparring(imported(Files.writeString(folder.resolve(name + ".csv"), withoutAdvantage))
                    .file());
            List<Location> conflicts = imported(table(name)).conflicts().stream()
                    .map(Problem::location)
                    .toList();
            for (Row row : new Table(table(name))
                    .rows().stream()
                            .filter(PublishedTablesTest::isPlainGroundNormal)
                            .toList()) {
                String move = name + " " + row.text(Column.INPUT);
                played.add(move);
                if (!playsAsPublished(sparring, row)) {
                    differing.add(move);
                }
                if (conflicts.contains(row.where())) {
                    reported.add(move);
                }
            }
        }

        assertThat(played).hasSize(34);
        assertThat(differing).containsExactly("ryu 5HK", "guile 2MK").isEqualTo(reported);
    }

    private static boolean playsAsPublished(Sparring sparring, Row row) {
        String trace = row.text(Column.INPUT).replace("22", "2 5 2");
        int pressed = (int) trace.chars().filter(c -> c == ' ').count();
        Sparring.Result hit = sparring.hit(trace);
        List<Integer> measured = List.of(
                hit.contacts().get(0).tick() - pressed + 1,
                hit.advantage(),
                sparring.blocked(trace).advantage());
        return measured.equals(Stream.of(Column.STARTUP, Column.ON_HIT, Column.ON_BLOCK)
                .map(column -> row.number(column).orElseThrow())
                .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ryu", "guile", "zangief"})
    void everyRowIsImportedOrReportedAndEveryGroundMoveConnects(String name) throws IOException {
        ImportReport report = imported(table(name));
        var sparring = new Sparring(report.file());
        List<Move> attacks = sparring.fighter.moves().stream()
                .filter(move -> move.startup() > 0 && !move.definition().get(MoveDef.FOLLOW_UP))
                .filter(move -> move.command()
                        .filter(command ->
                                !command.airborne() && !command.toString().startsWith("720"))
                        .isPresent())
                .toList();

        assertThat(report.imported() + report.skipped().size())
                .isEqualTo(Files.readAllLines(table(name)).size() - 1);
        assertThat(attacks).hasSizeGreaterThan(30).allSatisfy(move -> {
            String example = move.command().orElseThrow().example(Buttons.SIX).toString();
            // Charging while crouched keeps the fighters touching.
            Sparring.Result result = sparring.hit(example.replace("4*", "1*"));
            assertThat(result.moves()).as(move.name()).contains(move.name());
            assertThat(result.damage()).as(move.name()).isPositive();
        });
    }

    @Test
    void guileChargesAndZangiefSpins() {
        var guile = new Sparring(imported(table("guile")).file());
        var zangief = new Sparring(imported(table("zangief")).file());

        assertThat(guile.hit("1*60 6LP").moves()).containsExactly("LP Sonic Boom");
        assertThat(guile.blocked("1*60 6LP").advantage()).isEqualTo(-3);
        assertThat(guile.hit("1*20 6LP").moves()).containsExactly("Stand LP");
        assertThat(guile.hit("2*60 8HK").moves()).containsExactly("HK Somersault Kick");
        assertThat(zangief.blocked("6 2 4 8HP").damage()).isEqualTo(3300);
        assertThat(zangief.hit("4 5 4 5*12 6 2 4 8 6 2 4 8LP").moves()).contains("Bolshoi Storm Buster");
        assertThat(zangief.hit("5MP 5*12 5MP 5*22 5MP").moves())
                .containsExactly("Stand MP", "Machine Gun Chops 1", "Machine Gun Chops 2");
    }
}
