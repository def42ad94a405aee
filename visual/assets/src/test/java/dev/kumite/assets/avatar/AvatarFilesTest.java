package dev.kumite.assets.avatar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.moveset.Row;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.PosedModel;
import dev.kumite.view.avatar.Avatar;
import dev.kumite.view.avatar.AvatarStyle;
import dev.kumite.view.internal.look.ModelLook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AvatarFilesTest {
    @TempDir
    Path folder;

    private AvatarStyle read(String text) throws IOException {
        return AvatarFiles.named(
                Files.writeString(folder.resolve("own.avatar"), text).toString());
    }

    @Test
    void thePagesSamplesLoadAndWalk() throws IOException {
        String page = Files.readString(Path.of("../../docs/avatars.md"));
        Matcher samples = Pattern.compile("(?s)```yaml\\R# (\\S+)\\R(.*?)```").matcher(page);
        while (samples.find()) {
            Files.writeString(folder.resolve(samples.group(1)), samples.group(2));
        }
        AvatarStyle style = AvatarFiles.named(folder.resolve("soldier.avatar").toString());
        Walker walker = new Walker(style, Walker.fighter("asha"), 1.7f)
                .flags(Avatar.INJURED)
                .go(1.2f, 0, 4);

        assertThat(style.emotes()).containsExactly("wave", "bow", "cheer", "clap", "dance", "salute");
        assertThat(walker.avatar.key()).isEqualTo(Row.keyOf("march"));
        assertThat(walker.slideSpeed()).isLessThan(0.005);
    }

    @Test
    void thePagesJavaRuns() throws IOException {
        ModelLook look = Walker.fighter("bram");

        AvatarStyle style = AvatarFiles.named("move-set");
        Avatar avatar = style.newAvatar(look, 1.8f);

        avatar.place(2, 0, 5, 0);
        avatar.velocity(0, Avatar.SNEAK_SPEED);
        avatar.flags(Avatar.SNEAKING);
        avatar.act("wave");
        avatar.advance(1 / 60f);
        PosedModel shown = avatar.shown();

        assertThat(shown.toStage().getTranslation(new Vector3f())).isEqualTo(new Vector3f(200, 0, 500));
        assertThat(style.actions()).filteredOn(style::loops).containsExactly("dance");
        String source = Files.readString(Path.of("src/test/java/dev/kumite/assets/avatar/AvatarFilesTest.java"));
        String sample = Files.readString(Path.of("../../docs/avatars.md"))
                .split("```java", -1)[1]
                .split("```", -1)[0];
        assertThat(sample.lines()).allMatch(source::contains);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            extends: own.avatar                                   | own.avatar:2 | in a circle
            extends: moveset                                      | own.avatar:2 | the bundled avatars are move-set and matching
            moves: flying                                         | own.avatar:2 | flying
            moves: matching                                       | own.avatar   | needs databases
            extends: move-set\\nmoveSet: lost.vxmoveset            | own.avatar:3 | cannot find "lost.vxmoveset"
            extends: move-set\\nmoveSet: empty.vxmoveset           | empty.vxmoveset | needs a row
            extends: move-set\\nmoveSet: broken.vxmoveset          | broken.vxmoveset:1 | will not load
            extends: matching\\ndatabases: sneaky.vxmotion         | own.avatar   | no database is for the mode "well"
            extends: move-set\\nbench: {down: a.poses}             | own.avatar:3 | seated
            extends: move-set\\nactions: {a: {clip: "a.poses#nid"}} | own.avatar:3 | did you mean "nod"
            extends: move-set\\nactions: {a b: {clip: a.poses}}    | own.avatar:3 | up to 32 letters
            extends: move-set\\nactions: {a: {clip: a.poses, mask: haed}} | own.avatar:3 | did you mean "head"
            """)
    void aFaultIsNamedWithItsPlace(String text, String place, String words) throws IOException {
        Files.writeString(
                folder.resolve("a.poses"), "{version: 1, clips: {nod: {keys: [{at: 0}, {at: 60, nod: 20}]}}}");
        Files.writeString(folder.resolve("empty.vxmoveset"), "name: empty");
        Files.writeString(folder.resolve("broken.vxmoveset"), "entries: [{name: a, clip: lost}]");
        Files.writeString(
                folder.resolve("sneaky.vxmotion"),
                "{version: 1, databases: [{name: a, stance: sneak, clips: [{clip: a.poses}]}]}");

        assertThatThrownBy(() -> read("version: 1\n" + text.replace("\\n", "\n")))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems())
                                .anyMatch(problem -> problem.toString().contains(place)
                                        && problem.message().contains(words)));
    }

    @Test
    void aLaterVersionIsRefused() {
        assertThatThrownBy(() -> read("version: 2\nextends: move-set")).hasMessageContaining("version");
    }
}
