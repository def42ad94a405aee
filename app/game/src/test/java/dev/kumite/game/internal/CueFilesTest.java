package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.assets.sound.SoundFiles;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Events;
import dev.kumite.core.problem.Location;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.view.MatchView;
import dev.kumite.view.sound.Audible;
import dev.kumite.view.sound.Effect;
import dev.kumite.view.sound.MatchSounds;
import dev.kumite.view.sound.Speaker;
import dev.kumite.view.sound.Tune;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fighter and the stage in the guide to sound. */
class CueFilesTest {
    private final SoundFiles files = new SoundFiles(getClass().getClassLoader());

    @TempDir
    Path folder;

    private String guide;
    private Match match;

    @BeforeEach
    void loadTheSamples() throws IOException {
        guide = Files.readString(Path.of("../../docs/sound.md"));
        Pattern.compile("(?s)```yaml\\R# (\\S+)(.*?)```")
                .matcher(guide)
                .results()
                .forEach(sample -> TextFiles.write(folder.resolve(sample.group(1)), sample.group(2)));
        TextFiles.write(folder.resolve("fighters/sounds/kiai.ogg"), "kiai");
        TextFiles.write(folder.resolve("stages/harbour.mp3"), "harbour");
        Library library = Library.bundled().withFolder(folder);
        Rules rules = library.defaultRules();
        match = Match.builder(rules, library.stage("harbour"))
                .add(Entrant.of("P1", library.fighter("kai", rules)))
                .add(Entrant.of("P2", library.fighter("bram", rules)))
                .build();
    }

    private List<Audible> soundsOfAShout(Match played) {
        var heard = new ArrayList<Audible>();
        var sounds = new MatchSounds(new MatchView(played), files, (sound, pitch, pan) -> heard.add(sound) ? 0 : 1);
        var events = new Events();
        for (int tick = 0; tick < 40; tick++) {
            played.step(new long[] {tick == 5 ? played.rules().buttons().mask("Taunt") : 0, 0}, events);
            sounds.update(events);
        }
        heard.removeAll(List.of(Effect.ROUND_START, Effect.FIGHT));
        return heard;
    }

    @Test
    void cuesNameBuiltInSoundsAndFilesBesideTheirContent() {
        List<Audible> heard = soundsOfAShout(match);

        assertThat(heard).hasSize(2).endsWith(Effect.QUAKE);
        assertThat(heard.get(0).bytes()).asString().isEqualTo("kiai");
        assertThat(musicOf(match).bytes()).asString().isEqualTo("harbour");
    }

    @Test
    void contentFromAReplayNamesNoFile() {
        Match replayed = Library.bundled().match(match.encode());

        assertThat(soundsOfAShout(replayed)).isEmpty();
        assertThat(musicOf(replayed)).isInstanceOf(Tune.class);
        assertThat(files.find(
                        Location.NOWHERE, folder.resolve("stages/harbour.mp3").toString()))
                .isEmpty();
    }

    @Test
    void theGuideListsEveryBuiltInSound() {
        assertThat(Effect.values()).allSatisfy(effect -> assertThat(guide).contains("`" + effect + "`"));
        assertThat(Tune.values()).allSatisfy(tune -> assertThat(guide).contains("`" + tune + "`"));
    }

    private Audible musicOf(Match played) {
        var asked = new ArrayList<Audible>();
        var speaker = new Speaker() {
            @Override
            public long play(Audible sound, float pitch, float pan) {
                return NO_VOICE;
            }

            @Override
            public void music(Audible music) {
                asked.add(music);
            }
        };
        new MatchSounds(new MatchView(played), files, speaker).playMusic();
        return asked.get(0);
    }
}
