package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.clamp;
import static dev.kumite.view.internal.body.Curves.step;

import dev.kumite.anim.model.Mesh;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The joints of one hanging piece: strands side by side, each from its pin to its tip.
 *
 * @param first is the skeleton's index of the first strand's pin. The others follow it, strand by strand
 * @param isLoop is whether its one strand is pinned at both ends
 */
record Strands(int first, List<List<Knot>> knots, boolean isLoop) {
    /** A vertex is placed between two strands to this fraction of the gap. */
    private static final int STEPS_ACROSS = 16;

    /** For this share of its first link, a piece bends away from the body and does not hinge. */
    private static final float ROOT = 0.4f;

    /** A joint: where it is on the base body, and the body's joints that would move skin there, greatest first. */
    static final class Knot {
        final Vector3fc point;
        final int[] carriers = new int[Mesh.INFLUENCES];
        final float[] shares = new float[Mesh.INFLUENCES];

        Knot(Vector3fc left, Binding binding, boolean mirrored) {
            point = left.mul(mirrored ? -1 : 1, 1, 1, new Vector3f());
            var weights = new Binding.Weights();
            binding.weigh(left, weights);
            weights.drain(mirrored, carriers, shares);
        }
    }

    private int rows() {
        return knots.get(0).size();
    }

    /** Returns the skeleton's indices of each strand's joints. */
    int[][] joints() {
        return IntStream.range(0, knots.size())
                .mapToObj(strand -> IntStream.range(0, rows())
                        .map(row -> first + strand * rows() + row)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Skins a vertex to the joints round the nearest place on the piece. */
    void skin(Vector3fc point, int[] joints, float[] weights) {
        float nearest = Float.MAX_VALUE;
        float across = 0;
        float down = 0;
        for (int step = 0; step <= (knots.size() - 1) * STEPS_ACROSS; step++) {
            float strand = step / (float) STEPS_ACROSS;
            for (int row = 0; row + 1 < rows(); row++) {
                Vector3f above = at(strand, row);
                Vector3f link = at(strand, row + 1).sub(above);
                float share = clamp((point.dot(link) - above.dot(link)) / link.lengthSquared(), 0, 1);
                float distance = above.fma(share, link).distanceSquared(point);
                if (distance < nearest) {
                    nearest = distance;
                    across = strand;
                    down = row + share;
                }
            }
        }
        keepGreatest(shares(across, down), joints, weights);
    }

    private Vector3f at(float strand, int row) {
        int left = (int) strand;
        Vector3fc right = knots.get(Math.min(left + 1, knots.size() - 1)).get(row).point;
        return knots.get(left).get(row).point.lerp(right, strand - left, new Vector3f());
    }

    private Map<Integer, Float> shares(float across, float down) {
        Map<Integer, Float> shares = new TreeMap<>();
        float free = step(0, ROOT, isLoop ? Math.min(down, rows() - 1 - down) : down);
        shares.put(knots.get(Math.round(across)).get(0).carriers[0], 1 - free);
        for (int strand = 0; strand < knots.size(); strand++) {
            for (int row = 0; row < rows(); row++) {
                float share = Math.max(0, 1 - Math.abs(across - strand)) * Math.max(0, 1 - Math.abs(down - row));
                shares.put(first + strand * rows() + row, free * share);
            }
        }
        return shares;
    }

    private static void keepGreatest(Map<Integer, Float> shares, int[] joints, float[] weights) {
        List<Map.Entry<Integer, Float>> kept = shares.entrySet().stream()
                .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
                .limit(joints.length)
                .toList();
        float total = (float) kept.stream().mapToDouble(Map.Entry::getValue).sum();
        for (int place = 0; place < joints.length; place++) {
            joints[place] = place < kept.size() ? kept.get(place).getKey() : 0;
            weights[place] = place < kept.size() ? kept.get(place).getValue() / total : 0;
        }
    }
}
