package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kumite.anim.Pose;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.Viseme;
import dev.kumite.anim.rig.Bone;
import dev.kumite.core.Fixed;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Status;
import dev.kumite.view.MatchView;
import dev.kumite.view.PosedModel;
import dev.kumite.view.internal.look.Line;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.picture.FaceSheet;
import dev.kumite.view.sound.Audible;
import dev.kumite.view.sound.CueFiles;
import dev.kumite.view.sound.MatchSounds;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faces in real matches. */
class FacesTest {
    private static final Pattern SAMPLE = Pattern.compile("```yaml\\R# (\\S+)\\R(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    private static Fighter fighter(Object nameOrFile) {
        return LIBRARY.fighter(nameOrFile.toString(), LIBRARY.defaultRules());
    }

    private Fighter fromGuide(String file) throws IOException {
        Matcher samples = SAMPLE.matcher(Files.readString(Path.of("../../docs/faces.md")));
        while (samples.find()) {
            Files.writeString(folder.resolve(samples.group(1)), samples.group(2));
        }
        return fighter(folder.resolve(file));
    }

    /** The hints start on line 5. */
    private Fighter withLook(String... hints) throws IOException {
        String text = "kumite: 1\nname: Own\nextends: human\nlook:\n  " + String.join("\n  ", hints) + "\n";
        return fighter(Files.writeString(folder.resolve("own.yaml"), text));
    }

    private static List<Float> face(MatchView view, int body) {
        Pose pose = ((PosedModel) view.figure(body)).pose();
        return IntStream.range(0, pose.skeleton().morphs().size())
                .mapToObj(pose::morph)
                .toList();
    }

    private static float morph(Studio studio, int body, String name) {
        Pose pose = ((PosedModel) studio.view.figure(body)).pose();
        return pose.morph(pose.skeleton().morphs().indexOf(name));
    }

    private static void play(Studio studio, int ticks) {
        IntStream.range(0, ticks).forEach(tick -> studio.step());
    }

    private static void land(Studio studio, String move) {
        studio.playToContact(studio.body.fighter().move(move).orElseThrow(), 70);
        play(studio, 2);
        assertThat(studio.match.bodies().get(1).status()).isEqualTo(Status.HITSTUN);
    }

    private static Studio won(Fighter winner) {
        var studio = new Studio(winner, fighter("bram"));
        win(studio);
        return studio;
    }

    private static void win(Studio studio) {
        for (int tick = 0; tick < 2000 && !studio.match.isOver(); tick++) {
            assertThat(studio.view.victory().hasLine()).isFalse();
            studio.match.bodies().get(1).setHealth(0);
            studio.step();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void aFighterWincesWhenHitAndRecovers(String name) {
        var studio = new Studio(fighter("asha"), fighter(name));

        land(studio, "jab");

        assertThat(morph(studio, 1, "pain")).isOne();
        assertThat(morph(studio, 0, "pain")).isZero();
        assertThat(morph(studio, 0, "anger")).isPositive();
        play(studio, 60);
        assertThat(morph(studio, 1, "pain") + morph(studio, 0, "anger")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"asha", "bram", "oso", "ren"})
    void aWinnerMouthsItsLineInCloseUp(String name) {
        Studio studio = won(fighter(name));
        Set<Viseme> seen = EnumSet.noneOf(Viseme.class);

        while (studio.view.victory().isPlaying()) {
            studio.step();
            Stream.of(Viseme.values())
                    .filter(viseme -> morph(studio, 0, viseme.morph()) > 0.5f)
                    .forEach(seen::add);
        }

        assertThat(seen).hasSizeGreaterThan(5);
        assertThat(studio.view.victory().caption())
                .isEqualTo(fighter(name).look().get("line"));
        assertThat(morph(studio, 0, "joy")).isGreaterThan(0.4f);
        assertThat(morph(studio, 1, "blink")).isPositive();
        for (float aspect : new float[] {16 / 9f, 9 / 16f}) {
            var camera = studio.view.camera().viewProjection(aspect);
            Vector3f neck = camera.transformProject(studio.find(Bone.HEAD));
            Vector3f brow = camera.transformProject(studio.find(Bone.HEAD).add(0, 15, 0));
            assertThat(neck.x).isBetween(-0.2f, 0.2f);
            assertThat(brow.y).isBetween(neck.y + 0.15f, 0.8f);
        }
        studio.rest(200);
        assertThat(studio.view.victory().caption()).isEmpty();
        assertThat(studio.view.victory().closeness()).isZero();
    }

    @Test
    void aLoserOnItsFeetIsSadAndThenLeftOutOfTheCloseUp() {
        var studio = new Studio(fighter("ren"), fighter("oso"));
        while (!studio.match.isOver()) {
            studio.match.bodies().get(1).setHealth(5000);
            studio.match.bodies().get(1).moveTo(studio.body.x() + Fixed.of(80), 0);
            studio.match.step(studio.inputs, studio.events);
        }
        studio.view.reset();

        play(studio, 30);
        assertThat(morph(studio, 1, "sadness")).isOne();
        assertThat(studio.view.victory().closeness()).isZero();
        assertThat(studio.view.figures()).hasSize(2);

        play(studio, 10);
        assertThat(studio.view.victory().closeness()).isOne();
        assertThat(studio.view.figures()).containsExactly(studio.view.figure(0));
    }

    @Test
    void aViewThatHasJustBegunShowsTheSameFacesAsOneThatSawItAll() {
        var studio = new Studio(fighter("asha"), fighter("oso"));
        var random = new SplittableRandom(3);
        var sought = new MatchView(studio.match, Studio.LOOKS);
        int winces = 0;
        for (int tick = 0; tick < 1500; tick++) {
            Studio.mash(random, studio.inputs);
            studio.step();
            if (tick % 7 == 0) {
                sought.update();
                winces += morph(studio, 0, "pain") + morph(studio, 1, "pain") > 0 ? 1 : 0;

                assertThat(face(sought, 0)).isEqualTo(face(studio.view, 0));
                assertThat(face(sought, 1)).isEqualTo(face(studio.view, 1));
            }
        }
        assertThat(winces).isPositive();
    }

    @Test
    void theGuidesTableReplacesTheDefaults() throws IOException {
        var studio = new Studio(fromGuide("mira.yaml"), fighter("bram"));
        studio.body.setHealth(1);
        studio.step();
        assertThat(morph(studio, 0, "anger")).isOne();
        assertThat(morph(studio, 0, "fear")).isZero();

        studio.playToContact(
                studio.body.fighter().moves().stream()
                        .filter(move -> move.answersTo("special"))
                        .findFirst()
                        .orElseThrow(),
                400);
        assertThat(morph(studio, 0, Emotion.JOY.morph())).isOne();
        assertThat(morph(studio, 0, "anger")).isZero();
    }

    @Test
    void aRecordedLineIsHeardOnceAsTheMouthOpens() throws IOException {
        byte[] wav = FaceProps.ah();
        Files.write(folder.resolve("tomas-wins.wav"), wav);
        Studio studio = won(fromGuide("tomas.yaml"));
        List<Audible> heard = new ArrayList<>();
        var sounds = new MatchSounds(studio.view, CueFiles.NONE, (sound, pitch, pan) -> heard.add(sound) ? 1 : 0);
        float widest = 0;

        while (studio.view.victory().isPlaying()) {
            studio.step();
            sounds.update();
            assertThat(heard).hasSize(studio.view.victory().seconds() < 0 ? 0 : 1);
            widest = Math.max(widest, morph(studio, 0, Viseme.AA.morph()));
        }

        assertThat(heard.get(0).bytes()).isEqualTo(wav);
        assertThat(widest).isGreaterThan(0.5f);
        assertThat(studio.view.victory().caption()).isEqualTo("Ah!");

        heard.clear();
        new MatchSounds(studio.view, CueFiles.NONE, (sound, pitch, pan) -> heard.add(sound) ? 1 : 0).update();
        assertThat(heard).as("after a seek into the line").isEmpty();
    }

    @Test
    void aCaptureIsALineOnlyWithItsConsent() throws IOException {
        String consent =
                "\"consent\": {\"performer\": \"The performer\", \"date\": \"2025-03-14\", \"use\": \"Tests\"},";
        String capture = "{\"version\": 1, %s \"curves\": {\"jawOpen\": [700" + ",700".repeat(60) + "]}}";
        Files.writeString(folder.resolve("given.vxface"), capture.formatted(consent));
        Files.writeString(folder.resolve("taken.vxface"), capture.formatted(""));
        var problems = new Problems();

        Studio.LOOKS.check(withLook("line: taken.vxface"), problems);
        Studio studio = won(withLook("line: given.vxface"));
        play(studio, 75);

        assertThat(problems.list()).singleElement().asString().contains("taken.vxface", "consent");
        assertThat(morph(studio, 0, Viseme.AA.morph())).isGreaterThan(0.5f);
    }

    @Test
    void anImportedFaceWincesAndSpeaksWithAllItsMeshes() throws IOException {
        Files.writeString(
                folder.resolve("own.gltf"), FaceProps.gltf("jawOpen", "eyeBlinkLeft", "browDownLeft", "tail"));
        Fighter own = withLook("model: own.gltf", "line: Ah ha");
        var struck = new Studio(fighter("asha"), own);
        land(struck, "jab");
        assertThat(morph(struck, 1, "browDownLeft")).isPositive();
        assertThat(morph(struck, 1, "tail")).isZero();

        Studio studio = won(own);
        float[] widest = new float[2];
        while (studio.view.victory().isPlaying()) {
            studio.step();
            for (int mesh = 0; mesh < widest.length; mesh++) {
                int jaw = studio.look().model().meshes().get(mesh).morphs().get(0);
                widest[mesh] = Math.max(widest[mesh], face(studio.view, 0).get(jaw));
            }
        }
        assertThat(widest[0]).isGreaterThan(0.3f).isEqualTo(widest[1]);
        BufferedImage sheet = FaceSheet.paint(studio.look());
        assertThat(sheet.getRGB(0, 30, 300, 290, null, 0, 300))
                .isNotEqualTo(sheet.getRGB(1500, 30, 300, 290, null, 0, 300));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            face.hit: pian        | pain
            face.hit: pain 2      | from 0 to 1
            face.hit: pain joy    | from 0 to 1
            face.hit: pain, pain  | twice
            face.hit: pain,       | missing
            face.blockng: anger   | blocking
            line: gone.wav        | no file
            line: own.yaml.csv    | no file
            line: Well /QQ/       | QQ
            voice: own.yaml       | needs a line
            """)
    void aWrongHintIsReportedAtItsLine(String hint, String advice) throws IOException {
        var problems = new Problems();

        Studio.LOOKS.check(withLook("aura: f00", hint), problems);

        assertThat(problems.list()).singleElement().asString().contains("own.yaml:6", advice);
    }

    @Test
    void eachFaultIsReportedAndTheRestOfTheLookIsKept() throws IOException {
        List<String> warnings = new ArrayList<>();
        Fighter own = withLook("line: Hello", "voice: own.yaml", "caption: " + "a".repeat(121), "face.win: glee");

        var looks = new LookFiles(getClass().getClassLoader(), problem -> warnings.add(problem.toString()));
        Line line = ((ModelLook) looks.of(own, false)).demeanour().line();

        assertThat(line.performance().duration()).isPositive();
        assertThat(line.voice()).isNull();
        assertThat(warnings).hasSize(3);
        assertThat(String.join("\n", warnings)).contains(":6", ".ogg", ":7", "120", ":8", "glee");

        looks.of(withLook("caption: Ah", "line: " + "la ".repeat(200)), false);
        assertThat(warnings).last().asString().contains(":6", "at most 10");
    }

    @Test
    void aRowIsJudgedAgainWhenOnlyTheMovesAreEdited() throws IOException {
        String text =
                "kumite: 1\nname: Own\nextends: human\nlook: {face.cheeky: joy}\nmoves: {wave: {duration: 9, tags: [%s]}}\n";
        Path file = folder.resolve("own.yaml");
        var looks = new LookFiles(getClass().getClassLoader(), problem -> {});
        Fighter untagged = fighter(Files.writeString(file, text.formatted("plain")));
        Fighter tagged = fighter(Files.writeString(file, text.formatted("cheeky")));
        looks.of(untagged, false);

        assertThat(((ModelLook) looks.latest(tagged, false)).demeanour().moods().tags())
                .contains("cheeky");
        assertThatThrownBy(() -> looks.latest(untagged, false)).hasMessageContaining("cheeky");
    }

    @Test
    void aWinAllocatesNothing() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The first use of a class allocates, and so does the JIT at times.
        for (int attempt = 0; attempt < 20 && least > 0; attempt++) {
            Studio studio = won(fighter("oso"));
            var sounds = new MatchSounds(studio.view, CueFiles.NONE, (sound, pitch, pan) -> 0);
            long before = threads.getCurrentThreadAllocatedBytes();
            while (studio.view.victory().isPlaying()) {
                studio.step();
                sounds.update();
                studio.view.camera().viewProjection(1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
