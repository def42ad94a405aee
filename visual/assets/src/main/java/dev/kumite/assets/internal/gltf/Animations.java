package dev.kumite.assets.internal.gltf;

import dev.kumite.anim.Animation;
import dev.kumite.anim.KeyedAnimation;
import dev.kumite.anim.Track;
import dev.kumite.anim.Track.Channel;
import dev.kumite.anim.Track.Interpolation;
import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.gltf.Accessors.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns channels into tracks. */
final class Animations {
    private static final int MAX_ANIMATIONS = 4096;
    private static final int MAX_TRACKS = 1 << 20;
    private static final int VALUES_OF_A_CUBIC_KEY = 3;

    private final Nodes nodes;
    private final Accessors accessors;
    private final Budget tracks = new Budget(MAX_TRACKS, "tracks");

    Animations(Nodes nodes, Accessors accessors) {
        this.nodes = nodes;
        this.accessors = accessors;
    }

    /** An animation with no name goes by its index, and a name that repeats gains the index, as in {@code walk#3}. */
    Map<String, Animation> read(Json root) {
        var animations = new LinkedHashMap<String, Animation>();
        Json listed = root.get("animations");
        listed.expect(listed.size() <= MAX_ANIMATIONS, "at most " + MAX_ANIMATIONS + " animations");
        for (Json animation : listed.items()) {
            String given = animation.get("name").text("");
            String name = given.isEmpty() ? String.valueOf(animations.size()) : given;
            while (animations.containsKey(name)) {
                name += "#" + animations.size();
            }
            List<Track> all = tracksOf(animation);
            animations.put(name, animation.blame(() -> new KeyedAnimation(nodes.skeleton(), all)));
        }
        return animations;
    }

    /** A channel with no node belongs to an extension. Of several with one target only the last would show, and only it is kept. */
    private List<Track> tracksOf(Json animation) {
        var byTarget = new LinkedHashMap<List<?>, List<Track>>();
        for (Json channel : animation.get("channels").items()) {
            Json target = channel.get("target");
            if (target.get("node").exists()) {
                int node = nodes.named(target.get("node"));
                Json sampler = channel.get("sampler").in(animation.get("samplers"));
                byTarget.put(List.of(node, target.get("path").text()), tracksOf(node, target, sampler));
            }
        }
        return byTarget.values().stream().flatMap(List::stream).toList();
    }

    private List<Track> tracksOf(int node, Json target, Json sampler) {
        return switch (target.get("path").text()) {
            case "translation" -> List.of(jointTrack(node, Channel.TRANSLATION, Shape.VEC3, sampler));
            case "rotation" -> List.of(jointTrack(node, Channel.ROTATION, Shape.VEC4, sampler));
            case "scale" -> List.of(jointTrack(node, Channel.SCALE, Shape.VEC3, sampler));
            case "weights" -> nodes.morphCount(node) == 0 ? List.of() : morphTracks(node, sampler);
            default -> throw target.get("path").unlike("translation, rotation, scale or weights");
        };
    }

    private Track jointTrack(int node, Channel channel, Shape type, Json sampler) {
        tracks.spend(1, sampler);
        Interpolation interpolation = interpolationOf(sampler);
        float[] times = accessors.read(sampler.get("input"), Shape.SCALAR);
        float[] values = accessors.read(sampler.get("output"), type);
        return sampler.blame(() -> new Track(nodes.joint(node), channel, interpolation, times, values));
    }

    /** One channel holds all of a mesh's weights, side by side. */
    private List<Track> morphTracks(int node, Json sampler) {
        int targets = nodes.morphCount(node);
        tracks.spend(targets, sampler);
        Interpolation interpolation = interpolationOf(sampler);
        float[] times = accessors.read(sampler.get("input"), Shape.SCALAR);
        int each = times.length * (interpolation == Interpolation.CUBIC ? VALUES_OF_A_CUBIC_KEY : 1);
        accessors.numbers.spend((long) each * targets, sampler);
        float[] values = accessors.read(sampler.get("output"), Shape.SCALAR, each * targets);
        var split = new ArrayList<Track>();
        for (int target = 0; target < targets; target++) {
            float[] own = new float[each];
            for (int i = 0; i < each; i++) {
                own[i] = values[i * targets + target];
            }
            int morph = nodes.morph(node, target);
            split.add(sampler.blame(() -> new Track(morph, Channel.MORPH, interpolation, times, own)));
        }
        return split;
    }

    private static Interpolation interpolationOf(Json sampler) {
        return switch (sampler.get("interpolation").choice("LINEAR", "STEP", "CUBICSPLINE")) {
            case "STEP" -> Interpolation.STEP;
            case "CUBICSPLINE" -> Interpolation.CUBIC;
            default -> Interpolation.LINEAR;
        };
    }
}
