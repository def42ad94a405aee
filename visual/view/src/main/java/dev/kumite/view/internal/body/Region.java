package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.clamp;
import static dev.kumite.view.internal.body.Curves.step;

import dev.kumite.view.internal.body.Curves.Curve;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The trunk or one limb, with the clothes that have been put on it so far. */
final class Region {
    /** A garment eases down over this many centimetres past the end of one beneath it. */
    private static final float DRAPE = 4;

    /** Skin runs this far in under a garment, so that no gap opens at its hem. */
    private static final float TUCK = 1;

    private record Layer(float from, float to, Curve lift, boolean closed) {}

    final Loft loft;
    final Brush skin;
    private final List<Layer> layers = new ArrayList<>();

    Region(Loft loft, Brush skin) {
        this.loft = loft;
        this.skin = skin;
    }

    /** Notes a garment, which hides the skin if it is closed all the way round. */
    void wear(float from, float to, Curve lift, boolean closed) {
        layers.add(new Layer(from, to, lift, closed));
    }

    /**
     * Returns how far off the skin the clothes now lie. What is put on later does not change it. Each layer asks this of
     * those beneath it, so answers are kept, or the work would double with every layer.
     */
    Curve clothes() {
        List<Layer> worn = List.copyOf(layers);
        Map<Float, Float> known = new HashMap<>();
        return along -> known.computeIfAbsent(along, unknown -> lift(worn, along));
    }

    private static float lift(List<Layer> worn, float along) {
        float lift = 0;
        for (Layer layer : worn) {
            float nearest = clamp(along, layer.from, layer.to);
            lift = Math.max(lift, layer.lift.at(nearest) * step(DRAPE, 0, Math.abs(along - nearest)));
        }
        return lift;
    }

    boolean isBare(float from, float to) {
        return layers.stream().noneMatch(layer -> layer.closed && layer.from < to && layer.to > from);
    }

    /** Adds the skin that shows. */
    void drawSkin() {
        float from = loft.start();
        for (Layer layer : layers.stream()
                .filter(Layer::closed)
                .sorted(Comparator.comparingDouble(Layer::from))
                .toList()) {
            if (layer.from > from) {
                skin.loft(loft, Math.max(loft.start(), from - TUCK), layer.from + TUCK);
            }
            from = Math.max(from, layer.to);
        }
        if (from < loft.end()) {
            skin.loft(loft, Math.max(loft.start(), from - TUCK), loft.end());
        }
    }
}
