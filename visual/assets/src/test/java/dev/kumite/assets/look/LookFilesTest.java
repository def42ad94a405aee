package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.rig.Bone;
import dev.kumite.assets.model.PublicModels;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.view.PosedModel;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.look.Bearing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookFilesTest {
    private static final Pattern SAMPLE = Pattern.compile("```yaml\\R# (\\S+)\\R(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    /** Writes out the guide's samples, each under the name on its first line, and loads one. */
    private Fighter fromGuide(String file) throws IOException {
        Matcher samples = SAMPLE.matcher(Files.readString(Path.of("../../docs/looks.md")));
        while (samples.find()) {
            Files.writeString(folder.resolve(samples.group(1)), samples.group(2));
        }
        return load(file);
    }

    private Fighter load(String file) {
        return LIBRARY.fighter(folder.resolve(file).toString(), LIBRARY.defaultRules());
    }

    private static Studio studio(Fighter fighter) {
        return new Studio(fighter, LIBRARY.fighter("bram", fighter.rules()));
    }

    private static void playToContact(Studio studio, String name) {
        studio.playToContact(studio.body.fighter().move(name).orElseThrow(), 400);
    }

    @Test
    void theLatestLookIsReadAgainOnlyWhenItsFileHasChanged() throws IOException {
        Fighter mira = fromGuide("mira.yaml");
        var looks = new LookFiles(getClass().getClassLoader(), problem -> {});
        var first = looks.of(mira, false);
        var trail = new FileTrail();
        assertThat(trail.follow(() -> looks.latest(mira, false))).isSameAs(first);
        Path poses = folder.resolve(mira.look().get("poses"));
        assertThat(trail.files()).contains(poses);
        String good = Files.readString(poses);

        Files.writeString(poses, good + "nonsense: 1\n");
        assertThatThrownBy(() -> looks.latest(mira, false)).hasMessageContaining("nonsense");
        assertThat(looks.of(mira, false)).isSameAs(first);

        Files.writeString(poses, good + "\n");
        assertThat(looks.latest(mira, false)).isNotSameAs(first).isSameAs(looks.of(mira, false));
    }

    @Test
    void theGuidesPoseFileLandsItsBlow() throws IOException {
        Studio studio = studio(fromGuide("mira.yaml"));

        playToContact(studio, "fierce");

        assertThat(studio.outsideBoxCm(Bone.HAND_L)).isZero();
        assertThat(studio.find(Bone.HAND_L).x).isGreaterThan(studio.find(Bone.HAND_R).x + 30);
    }

    @Test
    void aUsersModelFightsWithItsOwnClipsTexturedAndSkinned() throws IOException {
        Files.copy(PublicModels.path("gltf/Knight/Knight.glb"), folder.resolve("Knight.glb"));
        Studio studio = studio(fromGuide("knight.yaml"));

        playToContact(studio, "fierce");

        var knight = (PosedModel) studio.view.figure(0);
        assertThat(knight.model().meshes())
                .allMatch(mesh -> mesh.material().texture() != null)
                .anyMatch(mesh -> mesh.skin().size() > 1)
                .extracting(Mesh::name)
                .doesNotContain("2H_Sword");
        Pose own = knight.model().skeleton().newPose();
        knight.model().animations().get("1H_Melee_Attack_Chop").sample(0.6f, own);
        int arm = studio.look().acting().rig().joint(Bone.UPPERARM_R);
        assertThat(Math.abs(
                        own.rotation(arm, new Quaternionf()).dot(knight.pose().rotation(arm, new Quaternionf()))))
                .isGreaterThan(0.999f);

        for (String attack : List.of("fierce", "kick")) {
            studio.playToContact(studio.body.fighter().move(attack).orElseThrow(), 90);
            assertThat(studio.match.bodies().get(1).status()).as(attack).isEqualTo(Status.HITSTUN);
        }
        assertThat(studio.outsideBoxCm(Bone.FOOT_R)).isZero();

        var random = new SplittableRandom(3);
        for (int tick = 0; tick < 1500; tick++) {
            Studio.mash(random, studio.inputs);
            studio.step();
            assertThat(Studio.joints(studio.view.figure(0))).allMatch(Vector3f::isFinite);
        }
    }

    @Test
    void aCapturedKarateKickPlaysRetargetedOnABundledFighter() throws IOException {
        Files.copy(PublicModels.path("bvh/135_04_karate_front_kick.bvh"), folder.resolve("front-kick.bvh"));
        Studio studio = studio(fromGuide("karateka.yaml"));
        Move kick = studio.body.fighter().move("side-kick").orElseThrow();
        var take = studio.look().acting().of(studio.body.fighter(), kick);
        Pose captured = studio.look().model().skeleton().newPose();
        take.clip().sample(take.during(kick, kick.startup()), captured);
        var joints = new ModelPose(captured.skeleton()).update(captured);

        playToContact(studio, "side-kick");

        Bone foot = studio.limb().bone();
        Vector3f unaimed = joints.position(studio.look().acting().rig().joint(foot), new Vector3f());
        assertThat(unaimed.y).as("the capture's own kick, in metres").isGreaterThan(0.7f);
        assertThat(unaimed.z).isGreaterThan(0.5f);
        assertThat(studio.outsideBoxCm(foot)).isZero();
        assertThat(Math.min(studio.find(Bone.FOOT_L).y, studio.find(Bone.FOOT_R).y))
                .isBetween(7f, 13f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 2                                                      | version
            "{version: 1, poses: {a: {hips: [1, 2]}}}"                      | hips needs three numbers
            "{version: 1, poses: {a: {hips: [1, NaN, 3]}}}"                 | hips needs three numbers
            "{version: 1, poses: {a: {pose: b}, b: {pose: a}}}"             | in a circle
            "{version: 1, clips: {a: {keys: [{at: 0, pose: stend}]}}}"      | stend
            "{version: 1, clips: {a: {keys: [{at: 4}, {at: 4}]}}}"          | later than tick 4
            "{version: 1, clips: {a: {loop: true}}}"                        | a clip needs keys
            "{version: 1, clips: {a: {lift: 4, keys: [{at: 0}]}}}"          | lift needs a stride
            "{version: 1, clips: {a: {file: gone.bvh}}}"                    | gone.bvh
            "{version: 1, moves: {jab: jabb}}"                              | jabb
            "{version: 1, hit: [{reaction: haed, clip: legs}]}"             | haed
            "{version: 1, block: [{stance: crane, clip: block}]}"           | crane
            """, quoteCharacter = '"')
    void aFaultInAPoseFileIsNamedAndPlaced(String poses, String cause) throws IOException {
        Files.writeString(folder.resolve("own.poses"), poses);

        assertThat(problemsOf("look: {poses: own.poses}")).isNotEmpty().allSatisfy(problem -> {
            assertThat(problem.message()).contains(cause);
            assertThat(problem.location().file()).endsWith("own.poses");
            assertThat(problem.location().line()).isOne();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            look: {poses: gone.poses}                            | gone.poses
            look: {model: gone.glb}                              | gone.glb
            look: {model: a.glb, costume: a.costume}             | not both
            look: {clip.stnad: win}                              | stnad
            look: {clip.stand: wim}                              | wim
            moves: {dash: {look: {clip: dosh}}}                  | dosh
            moves: {dash: {look: {contact: 1}}}                  | needs a clip or a file
            """)
    void aFaultInALookIsAWarningInTheGameWhichShowsTheDefault(String hints, String cause) throws IOException {
        List<Problem> problems = problemsOf(hints);
        var warnings = new ArrayList<Problem>();

        var look = (ModelLook) new LookFiles(getClass().getClassLoader(), warnings::add).of(load("own.yaml"), false);

        assertThat(problems).isEqualTo(warnings).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains(cause);
            assertThat(problem.location().file()).endsWith("own.yaml");
            assertThat(problem.location().line()).isEqualTo(4);
        });
        assertThat(look.model().meshes()).isNotEmpty();
        assertThat(look.acting().of(Bearing.WIN)).isNotSameAs(look.acting().of(Bearing.STAND));
    }

    @Test
    void clipsThatWouldFillTheMemoryAreRefusedUnbaked() throws IOException {
        String copies =
                IntStream.range(0, 500).mapToObj(i -> ", c" + i + ": {like: a}").collect(Collectors.joining());
        Files.writeString(
                folder.resolve("own.poses"), "{version: 1, clips: {a: {keys: [{at: 0}, {at: 1200}]}" + copies + "}}");

        assertThat(problemsOf("look: {poses: own.poses}"))
                .singleElement()
                .asString()
                .contains("own.poses:1", "the look's clips pass the limit of 256 MB baked");
    }

    private List<Problem> problemsOf(String hints) throws IOException {
        Files.writeString(folder.resolve("own.yaml"), "kumite: 1\nname: Own\nextends: human\n" + hints + "\n");
        var problems = new Problems();
        Studio.LOOKS.check(load("own.yaml"), problems);
        return problems.list();
    }
}
