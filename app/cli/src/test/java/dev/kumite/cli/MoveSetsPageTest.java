package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.BipedGait;
import dev.kumite.anim.moveset.Gait;
import dev.kumite.anim.moveset.MoveSetPlayer;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.moveset.MoveSetFiles;
import dev.kumite.core.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples of the manual's page on move sets. */
class MoveSetsPageTest {
    @TempDir
    Path folder;

    private static List<String> samples(String language) throws IOException {
        return samples("move-sets.md", language);
    }

    static List<String> samples(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("../../docs", page)).replace("\r", ""))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @BeforeEach
    void writeThePagesFiles() throws IOException {
        Files.writeString(folder.resolve("hall.vxmoveset"), samples("yaml").get(0));
        Files.writeString(folder.resolve("tired.vxmoveset"), samples("yaml").get(1));
    }

    @Test
    void commandsPrintWhatThePageShows() throws IOException {
        assertThat(samples("console")).hasSize(2).allSatisfy(sample -> {
            String[] commandAndOutput = sample.split("\n", 2);
            Call call = Call.of(Stream.of(commandAndOutput[0].split(" ", -1))
                    .skip(2)
                    .map(word -> word.endsWith(".vxmoveset") ? folder.resolve(word) : word)
                    .toArray());

            assertThat(call.out().replace(folder + File.separator, ""))
                    .isEqualToNormalizingNewlines(commandAndOutput[1]);
        });
    }

    @Test
    void javaSampleIsThisAndPlays() throws IOException {
        Path file = folder.resolve("hall.vxmoveset");
        Files.writeString(Files.createDirectory(folder.resolve("captures")).resolve("jog.bvh"), standingCapture());
        var warnings = new ArrayList<Problem>();

        Descriptor descriptor = Descriptor.EMPTY.with("speed", 0).with("turnRate", 0);
        Rig rig = BodyType.CHILD.rig();
        BakedMoveSet baked = new MoveSetFiles().bake(AssetPath.of(file), rig.skeleton());
        baked.dropped().forEach(row -> warnings.add(row.problem()));

        Gait gait =
                new BipedGait(descriptor, rig.hipHeight() / BodyType.BASE.rig().hipHeight());
        MoveSetPlayer player = MoveSetPlayer.builder(baked, gait).build();
        Parameters parameters = descriptor.newParameters();
        Pose pose = rig.skeleton().newPose();

        parameters.set(descriptor.index("speed"), 0.9f);
        player.advance(1 / 60f, parameters, Signals.NONE);
        player.sample(pose);

        assertThat(warnings).hasSize(2);
        assertThat(player.row().name()).isEqualTo("jog");
        assertThat(player.phase()).isPositive();
        assertThat(Files.readString(Path.of("src/test/java/dev/kumite/cli/MoveSetsPageTest.java")))
                .containsIgnoringWhitespaces(samples("java").get(0));
    }

    /** The base body, at rest for a second. */
    static String standingCapture() {
        Pose rest = BodyType.BASE.rig().skeleton().newPose();
        String frame = "0 0 0 ".repeat(rest.skeleton().jointCount()) + "\n";
        return "HIERARCHY\nROOT " + joint(rest, 0) + "MOTION\nFrames: 2\nFrame Time: 1\n" + frame + frame;
    }

    private static String joint(Pose rest, int joint) {
        Vector3f offset = rest.translation(joint, new Vector3f());
        return rest.skeleton().names().get(joint) + "\n{\nOFFSET " + offset.x + " " + offset.y + " " + offset.z
                + "\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
                + IntStream.range(0, rest.skeleton().jointCount())
                        .filter(child -> rest.skeleton().parent(child) == joint)
                        .mapToObj(child -> "JOINT " + joint(rest, child))
                        .collect(Collectors.joining())
                + "}\n";
    }
}
