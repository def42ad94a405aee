package dev.kumite.assets.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.look.PoseClips;
import dev.kumite.assets.model.ModelFile;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds clips in glTF, BVH and pose files, as {@code FILE#CLIP} or {@code FILE}, with or without the extension. Reads each once. */
final class ModelClips implements ClipSource {
    private record Contents(Map<String, Animation> clips, List<Problem> problems) {}

    private final Map<AssetPath, Contents> files = new HashMap<>();

    @Override
    public Animation load(AssetPath file, String clip) {
        int mark = find(file, clip).isPresent() ? -1 : clip.indexOf('#');
        String path = mark < 0 ? clip : clip.substring(0, mark).strip();
        AssetPath model = find(file, path)
                .orElseThrow(() -> new ProblemException(
                        file.resolve(path).location(),
                        "there is no such file, nor one with .glb, .gltf or .bvh added"));
        Contents contents = files.computeIfAbsent(model, ModelClips::read);
        if (!contents.problems().isEmpty()) {
            throw new ProblemException(contents.problems());
        }
        Set<String> names = contents.clips().keySet();
        if (mark < 0 && names.size() != 1) {
            String advice = names.isEmpty()
                    ? ""
                    : "; name one, as in "
                            + Wording.quote(clip + "#" + names.iterator().next());
            throw new ProblemException(model.location(), "it has " + names.size() + " clips" + advice);
        }
        String name =
                mark < 0 ? names.iterator().next() : clip.substring(mark + 1).strip();
        return Optional.ofNullable(contents.clips().get(name))
                .orElseThrow(() -> new ProblemException(model.location(), Wording.unknown("clip", name, names)));
    }

    private static Optional<AssetPath> find(AssetPath file, String path) {
        return Stream.of("", ".glb", ".gltf", ".bvh")
                .map(extension -> file.resolve(path + extension))
                .filter(AssetPath::exists)
                .findFirst();
    }

    private static Contents read(AssetPath model) {
        try {
            return new Contents(
                    model.extension().equals(PoseClips.EXTENSION)
                            ? PoseClips.read(model)
                            : ModelFile.read(model).model().animations(),
                    List.of());
        } catch (ProblemException refusal) {
            return new Contents(Map.of(), refusal.problems());
        }
    }
}
