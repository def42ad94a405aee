package dev.kumite.assets.internal.gltf;

import dev.kumite.anim.model.Model;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.Loading;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;

/** A glTF 2 file, as text or binary. Each of its nodes becomes a joint. Immutable. */
public final class Gltf {
    private static final List<String> EXTENSIONS = List.of(
            "KHR_mesh_quantization", Materials.TEXTURE_TRANSFORM, Materials.SPECULAR_GLOSSINESS, "KHR_materials_unlit");

    private final Model model;
    private final int[] nodeOfJoint;

    private Gltf(AssetPath file) {
        Container container = Container.of(file.bytes());
        Json root = container.root();
        requireSupported(root);
        var nodes = new Nodes(root);
        var buffers = new Buffers(file, container);
        var accessors = new Accessors(root, buffers);
        var meshes = new Meshes(root, nodes, accessors, new Materials(root, buffers));
        model = new Model(nodes.skeleton(), meshes.read(), new Animations(nodes, accessors).read(root));
        nodeOfJoint = nodes.inJointOrder();
    }

    /**
     * Reads a file, and the buffers and textures that it names.
     *
     * @throws ProblemException if one is missing, damaged or too large
     */
    public static Gltf read(AssetPath file) {
        return Loading.at(file.location(), () -> new Gltf(file));
    }

    /** Returns the model. */
    public Model model() {
        return model;
    }

    /** Returns the index of the node that a joint came from. */
    public int node(int joint) {
        return nodeOfJoint[joint];
    }

    private static void requireSupported(Json root) {
        String version = root.get("asset").get("version").text();
        if (!version.matches("2(\\..*)?")) {
            throw new ProblemException("this is glTF " + Wording.quote(version) + "; export it as glTF 2.0");
        }
        for (Json required : root.get("extensionsRequired").items()) {
            if (!EXTENSIONS.contains(required.text())) {
                throw new ProblemException("it requires the extension " + Wording.quote(required.text())
                        + ", which is not supported; export it without that");
            }
        }
    }
}
