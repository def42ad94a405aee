package dev.kumite.game.internal.hall;

import dev.kumite.view.Scenery;
import dev.kumite.view.avatar.Avatar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/**
 * One room of the hall, which is one cell of the lobby. Places are in metres from its middle, with x to the right and z
 * toward the camera. One call puts a thing both in the picture and in the way, so the two cannot disagree. It does not
 * change once it is furnished.
 */
public final class Quarter {
    /** Centimetres in a metre: scenery and models are drawn in the one, and the lobby speaks the other. */
    public static final float CM = 100;

    /** Half the width of a body. */
    static final float BODY_RADIUS = 0.3f;

    private static final float BENCH_HALF_WIDTH = 1.3f;
    private static final float BENCH_HALF_DEPTH = 0.23f;

    /** From the middle of a bench to the feet of whoever is about to sit on it. */
    private static final float SEAT_AHEAD = BENCH_HALF_DEPTH + Avatar.BENCH_GAP;

    private static final float GATE_HALF_WIDTH = 1.3f;

    /** A look measures from this far behind the back edge. */
    private static final float BACK_MARGIN = 0.3f;

    /** Props stand this far under the paving. */
    private static final float SUNK_CM = 3;

    /** Its cell. */
    public final String cell;

    /** Its name. */
    public final String name;

    /** From its middle to its side, and to its back. */
    public final float halfWidth;

    public final float halfDepth;

    private final Map<String, String> hints = new LinkedHashMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private final List<Seat> seats = new ArrayList<>();
    private float gateX;

    /** Where to stand, facing the camera, to sit on a bench. */
    public record Seat(float x, float z) {}

    private record Block(float x, float z, float halfWidth, float halfDepth) {}

    /** Takes the hints of a stage's look, one to a line. */
    Quarter(String cell, String name, float width, float depth, String look) {
        this.cell = cell;
        this.name = name;
        halfWidth = width / 2;
        halfDepth = depth / 2;
        look.lines().map(line -> line.split(": ", 2)).forEach(hint -> hints.put(hint[0], hint[1]));
    }

    /** Adds a prop that stands on the floor, and blocks a rectangle of it. */
    Quarter solid(String prop, float x, float z, float width, float depth) {
        blocks.add(new Block(x, z, width / 2, depth / 2));
        return prop(prop, x, z);
    }

    Quarter bench(float x, float z) {
        for (int place = -1; place <= 1; place++) {
            seats.add(new Seat(x + place * BENCH_HALF_WIDTH * 0.65f, z + SEAT_AHEAD));
        }
        // A body can come as close in front as a seat needs.
        float halfBlock = (BENCH_HALF_DEPTH + SEAT_AHEAD - BODY_RADIUS) / 2;
        blocks.add(new Block(x, z - BENCH_HALF_DEPTH + halfBlock, BENCH_HALF_WIDTH, halfBlock));
        String size = Math.round(2 * BENCH_HALF_WIDTH * CM) + "," + Math.round(Avatar.BENCH_HEIGHT * CM + SUNK_CM) + ","
                + Math.round(2 * BENCH_HALF_DEPTH * CM);
        return prop("bench size=" + size, x, z);
    }

    /** Adds the way out, in the back edge. */
    Quarter gate(String prop, float x) {
        gateX = x;
        return prop(prop, x, -halfDepth - BACK_MARGIN);
    }

    private Quarter prop(String prop, float x, float z) {
        int back = Math.round((-z - halfDepth - BACK_MARGIN) * CM);
        hints.put("prop-" + hints.size(), prop + " at=" + Math.round(x * CM) + "," + back);
        return this;
    }

    /** Returns a new picture of it. */
    public Scenery scenery() {
        return Scenery.field(2 * halfWidth * CM, 2 * halfDepth * CM, hints);
    }

    /** Returns the places on its benches. */
    public List<Seat> seats() {
        return seats;
    }

    /** Returns the x of its gate. */
    public float gateX() {
        return gateX;
    }

    /** Returns whether a body has reached the gate. */
    boolean isAtGate(Vector3f place) {
        return place.z <= -halfDepth && Math.abs(place.x - gateX) < GATE_HALF_WIDTH;
    }

    /** Moves a body the shortest way out of the furniture, and keeps it on the floor. */
    Vector3f confine(Vector3f place) {
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            float insideX = block.halfWidth() + BODY_RADIUS - Math.abs(place.x - block.x());
            float insideZ = block.halfDepth() + BODY_RADIUS - Math.abs(place.z - block.z());
            if (insideX > 0 && insideZ > 0 && insideX < insideZ) {
                place.x += Math.copySign(insideX, place.x - block.x());
            } else if (insideX > 0 && insideZ > 0) {
                place.z += Math.copySign(insideZ, place.z - block.z());
            }
        }
        place.x = Math.max(-halfWidth + BODY_RADIUS, Math.min(halfWidth - BODY_RADIUS, place.x));
        place.z = Math.max(-halfDepth, Math.min(halfDepth, place.z));
        return place;
    }
}
