package dev.kumite.anim.face;

import dev.kumite.anim.Skeleton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Which of a skeleton's morphs each channel moves, and how far: its own if there is one, and else the best that a recipe can do. */
final class Binding {
    private static final int JAW = Channels.NAMES.indexOf("jawOpen");
    private static final int PUCKER = Channels.NAMES.indexOf("mouthPucker");
    private static final int OPEN = Channels.of(Viseme.AA);

    /**
     * A channel's share in a target.
     *
     * @param yields it is a part of an emotion that gives way to speech
     */
    record Route(int channel, int target, float share, boolean yields) {}

    /** For each morph, the channel that it is named after. A model's meshes may each have a morph of one name. */
    final int[] targets;

    final Route[] routes;

    /** It has at least half of ARKit's shapes, so that a capture can be played as it was recorded. */
    final boolean takesCaptures;

    private final boolean[] present = new boolean[Channels.COUNT];

    Binding(Skeleton skeleton) {
        targets = skeleton.morphs().stream().mapToInt(MorphNames::channel).toArray();
        IntStream.of(targets).filter(target -> target != MorphNames.UNKNOWN).forEach(target -> present[target] = true);
        long shapes = IntStream.range(Channels.FIRST_ARKIT, Channels.COUNT)
                .filter(this::has)
                .count();
        takesCaptures = 2 * shapes >= Channels.COUNT - Channels.FIRST_ARKIT;
        List<Route> all = new ArrayList<>();
        for (int channel = 0; channel < Channels.COUNT; channel++) {
            float[] recipe = recipe(channel);
            boolean emotion = channel >= Channels.FIRST_EMOTION && channel < Channels.BLINK;
            for (int target = 0; target < Channels.COUNT; target++) {
                if (recipe[target] > 0 && has(target)) {
                    all.add(new Route(channel, target, recipe[target], emotion && Channels.hindersSpeech(target)));
                }
            }
        }
        routes = all.toArray(Route[]::new);
    }

    boolean has(int channel) {
        return present[channel];
    }

    private float[] recipe(int channel) {
        if (has(channel) || channel >= Channels.FIRST_ARKIT) {
            return only(channel, 1);
        }
        boolean viseme = channel < Channels.FIRST_EMOTION;
        if (!viseme || !has(OPEN) || (has(JAW) && has(PUCKER))) {
            return Recipes.inArkit(channel);
        }
        float[] vowels = Recipes.inVowels(channel);
        return IntStream.range(0, Channels.FIRST_EMOTION).anyMatch(vowel -> vowels[vowel] > 0 && has(vowel))
                ? vowels
                : only(OPEN, Recipes.inArkit(channel)[JAW] / Recipes.inArkit(OPEN)[JAW]);
    }

    private static float[] only(int channel, float share) {
        var recipe = new float[Channels.COUNT];
        recipe[channel] = share;
        return recipe;
    }
}
