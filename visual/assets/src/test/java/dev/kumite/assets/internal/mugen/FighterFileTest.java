package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.assets.internal.mugen.state.Conversion.Part;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.OutputFolder;
import dev.kumite.core.problem.Location;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FighterFileTest {
    @TempDir
    Path folder;

    private final Findings findings = new Findings();
    private final Map<String, Part> moves = new LinkedHashMap<>();
    private final Map<String, Part> entities = new LinkedHashMap<>();

    private static Part part(int line, Object... keys) {
        return new Part(map(keys), "A comment\non two lines.", line, new Location("a.cns", line, 0));
    }

    private Fighter load(int health) {
        try (var out = OutputFolder.stage(folder)) {
            return new FighterFile("Header.", map("kumite", 1, "name", "A", "health", health), moves, entities)
                    .write(out, "a.yaml", Library.bundled(), findings);
        }
    }

    @Test
    void anInvalidMoveIsReportedAndThoseThatMentionItStay() {
        List<?> timeline = List.of(
                map("at", 1, "cancel", map("into", List.of("super"))),
                map("at", 2, "cancel", map("into", List.of("bad", "kick"))),
                map("at", 3, "when", "previous(bad) or hit", "goto", "bad"));
        moves.put("jab", part(1, "input", "5LP", "duration", 9, "timeline", timeline, "next", map("end", "bad")));
        moves.put("bad", part(2, "input", "5MP", "tags", List.of("super"), "duration", 99_999));
        moves.put("kick", part(3, "input", "5LK", "duration", 9));

        assertThat(load(100).moves()).map(Move::name).containsExactly("jab", "kick");
        assertThat(findings.list()).singleElement().asString().startsWith("a.cns:2: left out: state 2 (bad)");
    }

    @Test
    void aMoveGoesWithTheEntityThatItSpawns() {
        moves.put("jab", part(1, "input", "5LP", "duration", 9));
        moves.put("cast", part(2, "input", "5MP", "startup", 9, "spawn", map("entity", "ball")));
        entities.put("ball", part(3, "duration", 0));

        assertThat(load(100).moves()).map(Move::name).containsExactly("jab");
        assertThat(findings.list()).map(finding -> finding.place().line()).containsExactly(2, 3);
    }

    @Test
    void aFaultOutsideTheMovesFailsTheImport() {
        moves.put("jab", part(1, "input", "5LP", "duration", 9));

        assertThatThrownBy(() -> load(0)).hasMessageContaining("health");
    }
}
