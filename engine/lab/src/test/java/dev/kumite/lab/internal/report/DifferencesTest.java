package dev.kumite.lab.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.internal.report.PatchNotes.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DifferencesTest {
    /** Two definitions that differ at one path. */
    private record Edit(String path, Spec<?> before, Spec<?> after) {}

    @Test
    void aChangeToAnyKeyAtAnyDepthIsListedUnderItsPath() {
        List<Edit> edits = edits(FighterDef.SHAPE);

        assertThat(edits).extracting(Edit::path).contains("health", "moves.x.timeline.hit.box.depth", "look.x");
        for (Edit edit : edits) {
            assertThat(Differences.between(edit.before(), edit.after()))
                    .as(edit.path())
                    .singleElement()
                    .matches(change ->
                            change.what().equals(edit.path()) && !change.after().equals(change.before()));
            assertThat(Differences.between(edit.after(), edit.before()))
                    .as(edit.path())
                    .hasSize(1);
            assertThat(Differences.between(edit.after(), edit.after())).isEmpty();
        }
    }

    private static <K> List<Edit> edits(Shape<K> shape) {
        var edits = new ArrayList<Edit>();
        shape.keys().forEach(key -> edits.addAll(edits(shape.blank(), key)));
        return edits;
    }

    private static <K, V> List<Edit> edits(Spec<K> blank, Key<? super K, V> key) {
        return switch (key.kind()) {
            case CHILD -> nested(blank, key, "", inner -> inner);
            case ITEMS -> nested(blank, key, "", inner -> List.of(inner));
            case TABLE -> nested(blank, key, ".x", inner -> Map.of("x", inner));
            case NAMES -> List.of(new Edit(key.name(), blank, with(blank, key, List.of("x"))));
            case TEXTS -> List.of(new Edit(key.name() + ".x", blank, with(blank, key, Map.of("x", "1"))));
            default -> List.of(new Edit(key.name(), blank, blank.with(key, unusual(key))));
        };
    }

    private static <K> List<Edit> nested(
            Spec<K> blank, Key<? super K, ?> key, String name, Function<Spec<?>, Object> wrap) {
        return edits(key.inner()).stream()
                .map(edit -> new Edit(
                        key.name() + name + "." + edit.path(),
                        with(blank, key, wrap.apply(edit.before())),
                        with(blank, key, wrap.apply(edit.after()))))
                .toList();
    }

    private static <V> V unusual(Key<?, V> key) {
        Stream<String> words = switch (key.kind()) {
            case CHOICE -> key.choices().stream();
            case FLAG -> Stream.of("true", "false");
            case WHOLE, DECIMAL -> Stream.of("" + key.min(), "" + key.max());
            default -> Stream.of("x");
        };
        return words.map(key::parse)
                .filter(value -> key.fallback().filter(value::equals).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("unchecked") // The caller went by the key's kind.
    private static <K, V> Spec<K> with(Spec<K> spec, Key<? super K, V> key, Object value) {
        return spec.with(key, (V) value);
    }

    @Test
    void aWindowPutInIsOneChange() {
        Spec<WindowDef> hurt = WindowDef.of(2, 3).plus(WindowDef.HURT, BoxDef.of(1, 2, 3, 4));
        Spec<MoveDef> before = MoveDef.BLANK.with(MoveDef.TIMELINE, List.of(WindowDef.of(1, 1), WindowDef.of(5, 6)));
        Spec<MoveDef> after = before.with(MoveDef.TIMELINE, List.of(WindowDef.of(1, 1), hurt, WindowDef.of(5, 6)));

        assertThat(Differences.between(before, after))
                .containsExactly(new Change(
                        "timeline[2]", null, "{at: 2, to: 3, hurt: [{x: 1, y: 2, width: 3, height: 4}]}", false));
    }

    @Test
    void aDefaultSpeltOutIsAChangeOnlyWhereItOverridesABase() {
        assertThat(Differences.between(MoveDef.BLANK, MoveDef.BLANK.with(MoveDef.ACTIVE, 1)))
                .isEmpty();
        assertThat(Differences.between(ResourceDef.BLANK, ResourceDef.BLANK.with(ResourceDef.START, 0)))
                .containsExactly(new Change("start", null, "0", false));
    }
}
