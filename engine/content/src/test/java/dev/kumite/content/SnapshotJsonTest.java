package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.core.Snapshot;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnapshotJsonTest {
    private static final Library LIBRARY = Library.bundled();
    private static final Rules RULES = LIBRARY.defaultRules();

    private static Match match(int fighter, int ticks) {
        Fighter both = LIBRARY.fighter(LIBRARY.fighters().get(fighter), RULES);
        return play(
                Match.builder(RULES, LIBRARY.stageFor(RULES))
                        .add(Entrant.of("a", both))
                        .add(Entrant.of("b", both))
                        .build(),
                ticks);
    }

    private static Match play(Match match, int ticks) {
        var random = new SplittableRandom(ticks);
        var events = new Events();
        for (int tick = 0; tick < ticks; tick++) {
            match.step(new long[] {random.nextInt(1 << 10), random.nextInt(1 << 10)}, events);
        }
        return match;
    }

    @Test
    void restoredMatchPlaysOnAsTheOriginalDoes() throws IOException {
        Match match = match(0, 300);
        Match other = match(0, 5);

        String json = SnapshotJson.format(Snapshot.of(match));
        SnapshotJson.parse(json).restore(other);

        assertThat(play(other, 200).state().diff(play(match, 200).state())).isEmpty();
        Manual.assertJavaIsIn("snapshots.md", SnapshotJsonTest.class);
    }

    /** The sample's checksum comes from another implementation of FNV-1a. */
    @Test
    void textIsTheCanonicalOneInTheManual(@TempDir Path folder) throws IOException {
        String sample = Manual.samples("snapshots.md", "json").get(0);
        Path file = folder.resolve("state.json");

        SnapshotJson.write(new Snapshot(1, 255, 7, Map.of("clock", List.of(7), "cells", List.of(1, -2))), file);
        assertThat(file).hasContent(sample);

        Files.writeString(
                file, sample.replace(",\"version\":1", "").replace("{\"checksum", "{\r\n \"version\" : 1, \"checksum"));
        assertThat(SnapshotJson.format(SnapshotJson.read(file))).isEqualTo(sample.strip());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "version":1                | "version":2                       | in format 2
            "version":1                | "version":1,"tikc":1              | did you mean "tick"
            "version":1                | "version":1,"version":1           | not valid JSON
            "version":1}               | "version":1                       | not valid JSON
            "version":1                | "version":1,"checksum":"0123456789abcdef" | does not match its checksum
            "tick":50,                 | ``                                | needs "tick"
            "tick":50,                 | "tick":51,                        | says tick 51
            "fields":\\{"[^\\]]*\\],   | "fields":{                        | is missing
            "fields":\\{               | "fields":{"player9.input":[0],    | unknown field "player9.input"
            :\\[-?\\d+                 | :[1.5                             | 32-bit whole numbers
            :\\[-?\\d+                 | :[4294967296                      | 32-bit whole numbers
            :\\[                       | :[0,                              | values and needs
            """)
    void refusalChangesNothing(String pattern, String replacement, String expected) {
        String json = SnapshotJson.format(Snapshot.of(match(0, 50))).replaceFirst("\"checksum\":\"\\w+\",", "");
        Match target = match(0, 9);
        long before = target.state().checksum();

        assertThatThrownBy(() -> SnapshotJson.parse(json.replaceFirst(pattern, replacement))
                        .restore(target))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(expected);
        assertThat(target.state().checksum()).isEqualTo(before);
    }

    @Test
    void snapshotOfOtherFightersIsRefused() {
        Snapshot snapshot = SnapshotJson.parse(SnapshotJson.format(Snapshot.of(match(1, 9))));

        assertThatThrownBy(() -> snapshot.restore(match(0, 9))).hasMessageContaining("other definitions");
    }

    @Test
    void wholeNumbersMayHaveAPoint() throws IOException {
        String sample = Manual.samples("snapshots.md", "json").get(0).strip();

        assertThat(SnapshotJson.format(SnapshotJson.parse(sample.replaceAll("(\\d)([,\\]}])", "$1.0$2"))))
                .isEqualTo(sample);
    }

    @Test
    void whatIsNoJsonIsRefusedInAUsersWords() {
        assertThatThrownBy(() -> SnapshotJson.parse(" \n")).hasMessageEndingWith("the snapshot is empty");
        assertThatThrownBy(() -> SnapshotJson.parse("{\"tick\":NaN}")).hasMessageEndingWith("'NaN'");
        assertThatThrownBy(() -> SnapshotJson.parse("// Mine\n{}")).hasMessageEndingWith("comment?");
    }
}
