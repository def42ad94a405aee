package dev.kumite.assets.internal.mugen.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.assets.model.PublicModels;
import dev.kumite.core.problem.Problems;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KungFuManFilesTest {
    private final Problems warnings = new Problems();

    @ParameterizedTest
    @ValueSource(strings = {"kfm-2002", "kfm-1.0"})
    void hisActionsMatchTheReference(String version) throws IOException {
        var json = new ObjectMapper();
        JsonNode expected = json.readTree(
                PublicModels.path("mugen/" + version + ".expected.json").toFile());

        Map<Integer, Action> actions = read(version, "anim", Air::read);

        JsonNode found = json.valueToTree(new TreeMap<>(actions)
                .values().stream()
                        .map(action -> Map.of(
                                "number",
                                action.number(),
                                "frames",
                                action.frames().size(),
                                "ticks",
                                action.ticks()))
                        .toList());
        assertThat(found).containsExactlyElementsOf(expected.get("actions"));
        Action jab = actions.get(200);
        long harmless = jab.frames().stream()
                .takeWhile(frame -> frame.hitBoxes().isEmpty())
                .count();
        assertThat(jab.startOf((int) harmless)).isEqualTo(3);
        assertThat(warnings.list()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"kfm-2002", "kfm-1.0"})
    void hisCommandsMatchTheReference(String version) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(
                        PublicModels.path("mugen/" + version + ".expected.json").toFile());

        CmdFile commands = CmdFile.read(read(version, "cmd", Section::read), warnings);

        assertThat(commands.definitions())
                .hasSize(expected.get("commands").asInt())
                .allMatch(definition -> definition.command().isPresent());
        assertThat(warnings.list()).allMatch(warning -> warning.message().contains("Shift-JIS"));
    }

    /** The two versions pack the same drawings in unrelated ways. */
    @Test
    void hisSpritesHaveTheSameOutlinesInBothVersions() {
        Map<Id, Sprite> pcx = read("kfm-2002", "sprite", Sff::read).sprites();
        Map<Id, Sprite> lz5 = read("kfm-1.0", "sprite", Sff::read).sprites();

        long same = lz5.values().stream()
                .filter(sprite -> pcx.containsKey(sprite.id()))
                .filter(sprite -> Arrays.equals(outline(sprite), outline(pcx.get(sprite.id()))))
                .count();

        assertThat(List.of(pcx.size(), lz5.size())).containsExactly(274, 281);
        assertThat(same).isGreaterThan(250);
        assertThat(pcx.get(new Id(0, 0)).palette())
                .isEqualTo(pcx.get(new Id(9000, 0)).palette());
        assertThat(warnings.list()).isEmpty();
    }

    private static int[] outline(Sprite sprite) {
        return Arrays.stream(sprite.argb()).map(argb -> argb >>> 24).toArray();
    }

    private <T> T read(String version, String key, CharacterFile.Reader<T> reader) {
        try (CharacterFiles files = CharacterFiles.open(PublicModels.path("mugen/" + version), warnings)) {
            return files.def().file(key).flatMap(files::find).orElseThrow().read(reader, warnings);
        }
    }
}
