package dev.kumite.assets.internal.gltf;

import static dev.kumite.anim.model.Mesh.INFLUENCES;

import dev.kumite.anim.model.Mesh;
import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.gltf.Accessors.Shape;

/** The four joints that pull hardest on each vertex, of however many sets a primitive has. */
final class Influences {
    private final float[] joints;
    private final float[] weights;

    private Influences(int vertices) {
        joints = new float[vertices * INFLUENCES];
        weights = new float[vertices * INFLUENCES];
    }

    static Influences read(Json attributes, Accessors accessors, int vertices) {
        var strongest = new Influences(vertices);
        for (int set = 0; attributes.get("JOINTS_" + set).exists(); set++) {
            float[] joints = accessors.read(attributes.get("JOINTS_" + set), Shape.VEC4, vertices);
            float[] weights = accessors.read(attributes.get("WEIGHTS_" + set), Shape.VEC4, vertices);
            for (int i = 0; i < joints.length; i++) {
                strongest.offer(i - i % INFLUENCES, joints[i], weights[i]);
            }
        }
        for (int first = 0; first < vertices * INFLUENCES; first += INFLUENCES) {
            strongest.normalise(first);
        }
        return strongest;
    }

    void addTo(Mesh.Builder mesh) {
        mesh.with(Mesh.Attribute.JOINTS, joints).with(Mesh.Attribute.WEIGHTS, weights);
    }

    private void offer(int first, float joint, float weight) {
        int weakest = first;
        for (int i = first + 1; i < first + INFLUENCES; i++) {
            weakest = weights[i] < weights[weakest] ? i : weakest;
        }
        if (weight > weights[weakest]) {
            joints[weakest] = joint;
            weights[weakest] = weight;
        }
    }

    /** A vertex with no weight follows the skin's first joint. */
    private void normalise(int first) {
        float sum = 0;
        for (int i = first; i < first + INFLUENCES; i++) {
            sum += weights[i];
        }
        if (sum == 0) {
            weights[first] = 1;
            return;
        }
        for (int i = first; i < first + INFLUENCES; i++) {
            weights[i] /= sum;
        }
    }
}
