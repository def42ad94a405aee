package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.sun.management.ThreadMXBean;
import dev.kumite.game.Title;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.input.ControlScheme;
import dev.kumite.lab.bot.Level;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFileTest {
    @TempDir
    Path folder;

    @Test
    void everyKeyAndSettingComesBack() {
        var settings = new Settings();
        List<Integer> everyKey =
                IntStream.rangeClosed(1, Keys.MAX_KEYCODE).boxed().toList();
        settings.controls[2] = new Controls(
                Bindings.<Integer>none().with("LP", everyKey),
                Bindings.<PadControl>none().with("HK", List.of(PadControl.values())),
                55);
        settings.schemes[1] = ControlScheme.EASY_COMBO;
        settings.level = Level.HARD;
        settings.touchPad = true;
        settings.soundVolume = 35;
        settings.musicVolume = 0;
        settings.picture =
                settings.picture.withLowQuality(true).withFlashes(false).withInjuries(false);
        settings.name = "null";
        settings.server = "[::1]:7700";
        settings.delay = Delay.AUTOMATIC;

        new SettingsFile(folder.resolve("new")).save(settings);
        var file = new SettingsFile(folder.resolve("new"));

        assertThat(file.load()).usingRecursiveComparison().isEqualTo(settings);
        assertThat(file.trouble()).isEmpty();
        assertThat(folder.resolve("new").toFile().list()).containsExactly(SettingsFile.NAME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                           | "name: value" lines
            'format: 1\\nplayers: [{keys: '              | settings.yaml:2
            'touchPad: true'                             | format: 1
            'format: 2'                                  | it has format 2
            '{theme: [dark], Format: 2}'                 | settings.yaml:1:25: it has format 2
            'format: 1\\nshake:\u00A0true\\nname: Ana'    | a no-break space
            'format: one'                                | format must be a whole number
            'format: 1\\nshake: true\\nSHAKE: false'     | settings.yaml:3:1: "SHAKE" is given twice
            'format: 1\\nname: &a Ana\\nlobby: *a'       | settings.yaml:3:8: this file takes no aliases
            'format: 1\\nmusicVolume: 0,8'               | settings.yaml:2:14: musicVolume must be
            'format: 1\\ntuchPad: true'                  | did you mean "touchPad"
            'format: 1\\nsoundVolume: 101'               | soundVolume must be a whole number from 0 to 100
            'format: 1\\nshake: ture'                    | did you mean "true"
            'format: 1\\ndelay: 21'                      | delay: a delay is 0 to 20
            'format: 1\\nserver: a b'                    | server: an address is HOST
            'format: 1\\nname: [Ana]'                    | name must be one line
            'format: 1\\nplayers: 3'                     | players must be a list
            'format: 1\\nplayers: [{deadZone: 200}]'     | from 5 to 90
            'format: 1\\nplayers: [{scheme: modren}]'    | did you mean "Modern"
            'format: 1\\nplayers: [{keys: {LP: Spaec}}]' | did you mean "Space"
            """)
    void aDamagedFileIsReportedAndKept(String text, String report) throws IOException {
        String content = text.replace("\\n", "\n");
        Path path = Files.writeString(folder.resolve(SettingsFile.NAME), content);
        var file = new SettingsFile(folder);

        Settings settings = file.load();
        assertThat(file.trouble()).contains(path.toString(), report);
        assertThat(settings).usingRecursiveComparison().isEqualTo(new Settings());

        file.save(settings);
        assertThat(Files.readString(path)).isEqualTo(content);
    }

    private String troubleWith(String text) throws IOException {
        Files.writeString(folder.resolve(SettingsFile.NAME), text);
        var file = new SettingsFile(folder);
        file.load();
        return file.trouble();
    }

    @Test
    void aFileIsReadAsAPersonTypesIt() throws IOException {
        assertThat(troubleWith("Format: '1'\nNAME: 007\nsoundvolume: '40'\nShake: Off\nserver:\n"))
                .isEmpty();

        Settings settings = new SettingsFile(folder).load();

        assertThat(List.of(settings.name, settings.soundVolume, settings.picture.shakes(), settings.server))
                .isEqualTo(List.of("007", 40, false, ""));
    }

    @Test
    void lengthAndDepthHaveLimits() throws IOException {
        String longest = "format: 1" + "\n".repeat(YamlValue.MAX_LENGTH - 9);

        assertThat(troubleWith(longest)).isEmpty();
        assertThat(troubleWith(longest + " ")).contains("longer than the limit of 100000 characters");
        assertThat(troubleWith("format: 1\nname: " + "[".repeat(99_000))).contains(":2:14: this is nested more than 8");
    }

    @Test
    void aFolderThatCannotBeMadeIsReported() throws IOException {
        var file = new SettingsFile(Files.writeString(folder.resolve("taken"), ""));

        file.save(new Settings());

        assertThat(file.trouble()).contains("cannot write");
    }

    @Test
    void eachSystemHasItsUsualFolder() {
        Path elsewhere = folder.resolve("elsewhere");

        assertThat(new UserFolders("Linux", Map.of(), folder, Title.KUMITE).settings())
                .isEqualTo(folder.resolve(".config/kumite"));
        assertThat(new UserFolders("Linux", Map.of("XDG_CONFIG_HOME", elsewhere.toString()), folder, Title.KUMITE)
                        .settings())
                .isEqualTo(elsewhere.resolve("kumite"));
        assertThat(new UserFolders("Windows 11", Map.of("APPDATA", elsewhere.toString()), folder, Title.KUMITE)
                        .settings())
                .isEqualTo(elsewhere.resolve("Kumite"));
        assertThat(new UserFolders("Mac OS X", Map.of(), folder, Title.KUMITE).settings())
                .isEqualTo(folder.resolve("Library/Application Support/Kumite"));
    }

    @Test
    void aLongLineTakesMemoryInProportion() throws IOException {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        String text = "format: 1 " + "#".repeat(99_000);
        troubleWith("format: 1");

        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(troubleWith(text)).isEmpty();

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100L * text.length());
    }
}
