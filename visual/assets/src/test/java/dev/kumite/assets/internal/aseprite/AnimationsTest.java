package dev.kumite.assets.internal.aseprite;

import static dev.kumite.assets.internal.aseprite.Drawing.BODY;
import static dev.kumite.assets.internal.aseprite.Drawing.FIST;
import static dev.kumite.assets.internal.aseprite.Drawing.key;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.internal.text.TextFiles;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationsTest {
    @TempDir
    Path folder;

    private String sprites(Drawing drawing) {
        return Imported.of(drawing, folder).generated("sprites");
    }

    private static String all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.joining(" "));
    }

    private static String animation(String sprites, String name) {
        return sprites.split("\n  " + name + ":\n", -1)[1].split("\n\n", -1)[0];
    }

    @ParameterizedTest
    @CsvSource({
        "walk, forward, 0, 3 4 5, true",
        "walk, reverse, 0, 5 4 3, true",
        "walk, pingpong, 0, 3 4 5 4, true",
        "walk, pingpong_reverse, 0, 5 4 3 4, true",
        "walk, forward, 2, 3 4 5 3 4 5, false",
        "win, forward, 0, 3 4 5, false",
        "win, pingpong, 0, 3 4 5 4 3, false",
        "win, pingpong, 1, 3 4 5, false",
        "win, pingpong_reverse, 3, 5 4 3 4 5 4 3, false",
    })
    void aTagPlaysInItsDirectionAsOftenAsItSays(
            String name, String direction, String repeat, String order, boolean loops) {
        String sprites =
                sprites(Drawing.standing().frames(50, 50, 50).tag(name, "direction", direction, "repeat", repeat));

        assertThat(all("frame: f(\\d+)", animation(sprites, name))).isEqualTo(order);
        assertThat(animation(sprites, name).contains("loop: 1")).isEqualTo(loops);
    }

    @ParameterizedTest
    @CsvSource({"40, 2 3 2 3 2, 0", "75, 5 4 5 4 5, 0", "5, 1 1 1 1 1, 1"})
    void millisecondsBecomeTicksWithoutDrift(int millis, String ticks, int remarks) {
        Imported pip = Imported.of(
                Drawing.standing()
                        .frames(millis, millis, millis, millis, millis)
                        .tag("win"),
                folder);

        assertThat(all("ticks: (\\d+)", animation(pip.generated("sprites"), "win")))
                .isEqualTo(ticks);
        assertThat(pip.notes())
                .filteredOn(note -> note.contains("each frame needs a tick"))
                .hasSize(remarks);
    }

    @Test
    void usualNamesStandForStandardOnesUnlessThoseAreTaken() {
        var drawing = new Drawing();
        List.of("Idle", "run", "Walk", "walkBack", "Take Hit", "death")
                .forEach(name -> drawing.frames(50).tag(name));

        assertThat(all("\n  (\\S+):\n", sprites(drawing))).isEqualTo("sheet-1 stand dash walk walk-back hit-high ko");
    }

    @Test
    void trimmingPaddingAndTheArrayFormChangeNothingButTheCuts() {
        Imported plain = Imported.of(Drawing.standing().jab("jab").frame(50).tag("lose"), folder.resolve("plain"));
        Imported packed = Imported.of(
                Drawing.standing().jab("jab").frame(50).tag("lose").trimmed(2).asArray(), folder.resolve("packed"));

        assertThat(packed.generated("yaml")).isEqualTo(plain.generated("yaml"));
        assertThat(plain.generated("sprites"))
                .contains("f4: {x: 270, y: 0, width: 80, height: 64, originX: 30, originY: 60}");
        assertThat(packed.generated("sprites"))
                .contains(
                        "f4: {x: 272, y: 2, width: 32, height: 50, originX: 8, originY: 50}",
                        "{frame: none, ticks: 3}");
    }

    @Test
    void aHashWhoseKeysWereSortedKeepsItsOrder() {
        Drawing drawing = Drawing.standing().jab("jab").jab("kick").jab("sweep").jab("fierce");
        String expected = sprites(drawing);
        var lines = new ArrayList<>(drawing.json().lines().toList());
        Collections.swap(lines, 3, 11);
        TextFiles.write(folder.resolve("pip.json"), String.join("\n", lines));

        assertThat(Imported.of(SpriteImport.of(folder.resolve("pip.json")), folder)
                        .generated("sprites"))
                .isEqualTo(expected);
    }

    @Test
    void theOriginIsAPivotOrElseThePushSliceOrElseTheFeet() {
        var push = new Rectangle(20, 10, 16, 52);

        assertThat(sprites(new Drawing().frame(50, BODY, FIST).tag("idle")))
                .contains("originX: 30, originY: 60", "scale: 3.5");
        assertThat(sprites(Drawing.standing().slice("push", key(0, push))))
                .contains("originX: 28, originY: 62", "scale: 3.365");
        assertThat(sprites(Drawing.standing().slice("push", key(0, push, 9, 50), key(1, FIST, 9, 50))))
                .containsPattern("(?s)f1: .*originX: 29, originY: 60.*f2: .*originX: 29, originY: 60");
        assertThat(sprites(Drawing.standing().slice("origin", key(0, push, 9, 50), key(1, push, 12, 50))))
                .containsPattern("(?s)f1: .*originX: 29, originY: 60.*f2: .*originX: 32, originY: 60");
    }

    @Test
    void withNoTagsItStandsOnAllItsFrames() {
        Imported pip = Imported.of(new Drawing().frames(50, 50, 50), folder);

        assertThat(all("frame: f(\\d+)", pip.generated("sprites"))).isEqualTo("1 2 3");
        assertThat(pip.notes()).anyMatch(note -> note.endsWith("export with Tags on"));
    }
}
