package dev.kumite.bench;

import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.Animation;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.graphics.g3d.utils.BaseAnimationController;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The work of {@link Posing}, on the same keys, by the code that libGDX's own controller runs in a cross-fade. */
@State(Scope.Thread)
public class LibgdxPosing {
    private final Dances dances = new Dances();
    private final Fader fader = new Fader(new ModelInstance(modelOf(dances)));

    /** Poses the next tick. */
    @Benchmark
    public ModelInstance libgdxPose() {
        dances.advance();
        fader.fade(dances);
        return fader.target;
    }

    private static Model modelOf(Dances dances) {
        var model = new Model();
        var nodes = new ArrayList<Node>();
        for (int joint = 0; joint < Dances.JOINTS; joint++) {
            var node = new Node();
            node.id = dances.skeleton.names().get(joint);
            int parent = dances.skeleton.parent(joint);
            if (parent == Skeleton.NONE) {
                model.nodes.add(node);
            } else {
                nodes.get(parent).addChild(node);
            }
            nodes.add(node);
        }
        model.animations.add(copyOf(dances.first, nodes), copyOf(dances.second, nodes));
        return model;
    }

    private static Animation copyOf(dev.kumite.anim.Animation source, List<Node> nodes) {
        var copy = new Animation();
        copy.duration = source.duration();
        for (Node node : nodes) {
            var keys = new NodeAnimation();
            keys.node = node;
            keys.rotation = new Array<>();
            keys.translation = new Array<>();
            keys.scaling = new Array<>();
            copy.nodeAnimations.add(keys);
        }
        Pose pose = source.skeleton().newPose();
        for (int key = 0; key <= Math.round(source.duration() * Dances.KEYS_A_SECOND); key++) {
            float seconds = key / (float) Dances.KEYS_A_SECOND;
            source.sample(seconds, pose);
            for (int joint = 0; joint < nodes.size(); joint++) {
                NodeAnimation keys = copy.nodeAnimations.get(joint);
                Quaternionf q = pose.rotation(joint, new Quaternionf());
                keys.rotation.add(new NodeKeyframe<>(seconds, new Quaternion(q.x, q.y, q.z, q.w)));
                keys.translation.add(keyOf(seconds, pose.translation(joint, new Vector3f())));
                keys.scaling.add(keyOf(seconds, pose.scale(joint, new Vector3f())));
            }
        }
        return copy;
    }

    private static NodeKeyframe<Vector3> keyOf(float seconds, Vector3f value) {
        return new NodeKeyframe<>(seconds, new Vector3(value.x, value.y, value.z));
    }

    /** The method that blends is protected. */
    private static final class Fader extends BaseAnimationController {
        Fader(ModelInstance instance) {
            super(instance);
        }

        void fade(Dances dances) {
            applyAnimations(
                    target.animations.get(0),
                    dances.firstSeconds,
                    target.animations.get(1),
                    dances.secondSeconds,
                    dances.share);
        }
    }
}
