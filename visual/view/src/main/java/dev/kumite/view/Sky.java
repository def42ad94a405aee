package dev.kumite.view;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face;
import dev.kumite.view.internal.prop.Face.Corner;
import dev.kumite.view.internal.prop.Face.Finish;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The dome over a stage, with its sun or moon and stars, and the land out to the horizon. */
final class Sky {
    private static final float RADIUS = 45_000;
    private static final int SECTORS = 48;

    /** In degrees. The lowest is under the land, however far down that lies. */
    private static final float[] HEIGHTS = {-10, 0, 2, 4, 7, 10, 14, 20, 40};

    private static final float DUSK_HEIGHT = 7;
    private static final float SKY_HEIGHT = 20;

    private Sky() {}

    /** Returns its faces, from the nearest to the furthest. */
    static List<Face> dome(StageLook look) {
        List<Face> faces = new ArrayList<>();
        if (look.disc[2] > 0) {
            faces.add(spot(look.disc[0], look.disc[1], look.disc[2], 32, Colours.mix(look.sun, Colours.WHITE, 0.55f)));
        }
        var random = new Random(5);
        for (int i = 0; i < look.stars; i++) {
            float height = 4 + 26 * random.nextFloat();
            int colour = Colours.mix(look.sky, Colours.WHITE, 0.3f + 0.7f * random.nextFloat());
            faces.add(spot(360 * random.nextFloat(), height, 0.04f + 0.04f * random.nextFloat(), 4, colour));
        }
        for (int ring = 0; ring + 1 < HEIGHTS.length; ring++) {
            for (int i = 0; i < SECTORS; i++) {
                faces.add(new Face(
                        List.of(
                                at(look, i, ring),
                                at(look, i + 1, ring),
                                at(look, i + 1, ring + 1),
                                at(look, i, ring + 1)),
                        Finish.BRIGHT,
                        0));
            }
        }
        return faces;
    }

    private static Corner at(StageLook look, int sector, int ring) {
        float height = HEIGHTS[ring];
        Vector3f way = StageLook.direction(sector % SECTORS * 360f / SECTORS, height);
        int colour = height < DUSK_HEIGHT
                ? Colours.mix(look.horizon, look.dusk, height / DUSK_HEIGHT)
                : Colours.mix(look.dusk, look.sky, (height - DUSK_HEIGHT) / (SKY_HEIGHT - DUSK_HEIGHT));
        if (look.disc[2] > 0) {
            float near = Ease.unit(
                    1 - way.angle(StageLook.direction(look.disc[0], look.disc[1])) / Ease.radians(look.disc[2] * 7));
            colour = Colours.mix(colour, look.sun, 0.75f * near * near);
        }
        return new Corner(way.mul(RADIUS), colour);
    }

    private static Face spot(float bearing, float height, float radius, int sides, int colour) {
        return new Face(
                IntStream.range(0, sides)
                        .mapToObj(i -> StageLook.direction(
                                bearing + radius * Ease.cos(i * Ease.TURN / sides),
                                height + radius * Ease.sin(i * Ease.TURN / sides)))
                        .map(way -> new Corner(way.mul(RADIUS * 0.95f), colour))
                        .toList(),
                Finish.BRIGHT,
                0);
    }

    /** Returns rings of land, closer together near the arena, where lamps light it. */
    static List<Face> land(StageLook look, float level) {
        List<Face> faces = new ArrayList<>();
        var random = new Random(11);
        Corner[] inner = ring(look, 0, level, random);
        for (float radius = 500; radius < RADIUS * 1.3f; radius *= 1.3f) {
            Corner[] outer = ring(look, Math.min(radius, RADIUS), level, random);
            for (int i = 0; i < outer.length; i++) {
                int next = (i + 1) % outer.length;
                faces.add(new Face(List.of(outer[i], outer[next], inner[next], inner[i]), Finish.MATT, 0));
            }
            inner = outer;
        }
        return faces;
    }

    private static Corner[] ring(StageLook look, float radius, float level, Random random) {
        return IntStream.range(0, SECTORS / 2)
                .mapToObj(i -> new Corner(
                        new Vector3f(0, level, radius).rotateY(i * 2 * Ease.TURN / SECTORS),
                        Colours.mix(look.land, look.shade, 0.14f * random.nextFloat())))
                .toArray(Corner[]::new);
    }
}
