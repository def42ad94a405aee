package dev.kumite.assets.model;

import dev.kumite.anim.model.Model;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.bvh.Bvh;
import dev.kumite.assets.internal.gltf.Gltf;
import dev.kumite.core.problem.ProblemException;
import java.util.function.IntUnaryOperator;

/**
 * A model as a {@code .gltf}, {@code .glb} or {@code .bvh} file has it, in the file's own units and axes. Immutable, provided
 * that nobody draws on its textures.
 */
public final class ModelFile {
    private final Model model;
    private final IntUnaryOperator nodes;

    private ModelFile(Model model, IntUnaryOperator nodes) {
        this.model = model;
        this.nodes = nodes;
    }

    /**
     * Reads a file, and the buffers and textures that it names.
     *
     * @throws ProblemException if one is missing, damaged or too large
     */
    public static ModelFile read(AssetPath file) {
        return switch (file.extension()) {
            case "gltf", "glb" -> {
                Gltf gltf = Gltf.read(file);
                yield new ModelFile(gltf.model(), gltf::node);
            }
            case "bvh" -> new ModelFile(Bvh.read(file), joint -> joint);
            default ->
                throw new ProblemException(
                        file.location(), "a model is a .gltf, .glb or .bvh file; export it as one of those");
        };
    }

    /** Returns the model. Its animations are sampled exactly; bake them to play them. */
    public Model model() {
        return model;
    }

    /** Returns a joint's index among the file's nodes, or for motion capture its place in the file. */
    public int node(int joint) {
        return nodes.applyAsInt(joint);
    }
}
