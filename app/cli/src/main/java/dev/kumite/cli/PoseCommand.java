package dev.kumite.cli;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.model.Model;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.internal.picture.PoseSheet;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite pose}. */
@Command(
        name = "pose",
        description = "Says where the joints of a glTF or BVH file are at moments of a clip, or lists its clips.",
        footer = {"", "Example:", "  kumite pose hero.glb --clip kick --time 0,0.2,0.4 --png kick.png"})
final class PoseCommand implements Callable<Integer> {
    record Listed(int index, String name, float duration) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "MODEL", description = "A .gltf, .glb or .bvh file.")
    String file = "";

    @Option(
            names = "--clip",
            paramLabel = "INDEX_OR_NAME",
            description = "The clip, counted from 0. A file with only one needs none.")
    @Nullable
    String clip;

    @Option(names = "--time", paramLabel = "S", split = ",", description = "The moments, in seconds. By default, 0.")
    List<Double> times = new ArrayList<>();

    @Option(names = "--png", paramLabel = "FILE", description = "Draws the model, or its bones, at each moment.")
    @Nullable
    Path png;

    @Option(names = "--force", description = "Replaces a picture that exists.")
    boolean force;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() {
        checkOptions();
        ModelFile read = ModelFile.read(AssetPath.of(TextFiles.path(file)));
        Model model = read.model();
        if (clip == null && times.isEmpty() && png == null) {
            if (json) {
                invocation.printJson(Map.of("clips", clipsOf(model)));
            } else {
                printClips(model, invocation.out());
            }
            return Kumite.OK;
        }
        String name = chosenClip(model);
        Animation animation = model.animations().getOrDefault(name, new KeyedAnimation(model.skeleton(), List.of()));
        List<Double> moments = times.isEmpty() ? List.of(0.0) : times;
        PoseReport report = PoseReport.of(read, name, animation, moments);
        if (png != null) {
            OutputFiles.writePng(png, force, () -> PoseSheet.paint(model, animation, moments));
        }
        if (json) {
            invocation.printJson(report);
        } else {
            report.print(invocation.out());
        }
        return Kumite.OK;
    }

    private void checkOptions() {
        if (!times.stream().allMatch(Double::isFinite)) {
            throw invocation.wrongCall("--time takes numbers of seconds, such as 0,0.25");
        }
        if (png != null && times.size() > PoseSheet.MAX_POSES) {
            throw invocation.wrongCall("--png draws at most " + PoseSheet.MAX_POSES + " moments, not " + times.size());
        }
    }

    /** Returns the clip's name, which is empty for the rest pose of a model that has no clips. */
    private String chosenClip(Model model) {
        List<String> names = List.copyOf(model.animations().keySet());
        if (clip == null && names.size() <= 1) {
            return names.isEmpty() ? "" : names.get(0);
        }
        if (clip != null && clip.matches("[0-9]{1,9}") && Integer.parseInt(clip) < names.size()) {
            return names.get(Integer.parseInt(clip));
        }
        if (clip != null && names.contains(clip)) {
            return clip;
        }
        printClips(model, invocation.err());
        throw invocation.wrongCall(
                clip == null ? "choose one of those clips with --clip" : Wording.unknown("clip", clip, names));
    }

    private static List<Listed> clipsOf(Model model) {
        var clips = new ArrayList<Listed>();
        model.animations()
                .forEach((name, animation) -> clips.add(new Listed(clips.size(), name, animation.duration())));
        return clips;
    }

    private static void printClips(Model model, PrintWriter to) {
        to.println(model.animations().isEmpty() ? "It has no clips." : "Clip  Seconds  Name");
        for (Listed listed : clipsOf(model)) {
            to.printf(Locale.ROOT, "%4d %8.3f  %s%n", listed.index, listed.duration, Wording.plain(listed.name));
        }
    }
}
