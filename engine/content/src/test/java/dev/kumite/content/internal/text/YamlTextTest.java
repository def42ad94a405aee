package dev.kumite.content.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.internal.text.YamlText.Remarked;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class YamlTextTest {
    private static Object read(String text) {
        return new Load(LoadSettings.builder().build()).loadFromString(text);
    }

    @Test
    void shortValuesStayOnALineAndCommentsStandAbove() {
        var document = new LinkedHashMap<String, Object>();
        document.put("gravity", new Remarked("Scaled.", 0.83649));
        document.put("walk", Map.of("forward", 4.0));
        var timeline = List.of(Map.of("at", 1), new Remarked("Late.", Map.of("at", 9)));
        document.put("moves", Map.of("jab", new Remarked("State 200.", Map.of("timeline", timeline))));

        assertThat(YamlText.of(document)).isEqualTo("""
                # Scaled.
                gravity: 0.836
                walk: {forward: 4}

                moves:
                  # State 200.
                  jab:
                    timeline:
                      - {at: 1}
                      # Late.
                      - {at: 9}
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a: b", "min(1, 2)", "# no", "*x", "a * b <= c", "true", "", " x", "~D", "\"", "[4]6P", "拳"})
    void anyTextReadsBack(String text) {
        Map<String, Object> document = Map.of("key", Map.of("list", List.of(text, Map.of(text, text))));

        assertThat(read(YamlText.of(document))).isEqualTo(document);
    }

    @Test
    void aCommentCannotBecomeContent() {
        String text = YamlText.comment("one\nhealth: 1\rtwo\u2028x: 1\uFFFF " + "word ".repeat(60));

        assertThat(read(text + "a: 1")).isEqualTo(Map.of("a", 1));
        assertThat(text.lines()).allMatch(line -> line.length() <= 110);
    }
}
