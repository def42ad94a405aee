package dev.kumite.view.internal.prop;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face.Corner;
import dev.kumite.view.internal.prop.Face.Finish;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects simple solids. A prop is built round the middle of its base, with x right, y up and z toward the fight. */
public final class Mason {
    static final float TURN = (float) (2 * Math.PI);

    /** A light that brightens what is within its reach. */
    public record Lamp(Vector3fc place, int colour, float reach) {}

    private final List<Face> faces = new ArrayList<>();
    private final List<Lamp> lamps = new ArrayList<>();
    private final Matrix4x3f toStage = new Matrix4x3f();
    private final Vector3f swing = new Vector3f();
    private final Random random = new Random();
    private Finish finish = Finish.MATT;
    private float stillY;
    private float freeY;
    private float phase;

    /** Returns all that has been built. */
    public List<Face> faces() {
        return faces;
    }

    /** Returns the lights among it. */
    public List<Lamp> lamps() {
        return lamps;
    }

    /** Starts on a prop. */
    void moveTo(Vector3fc base, float turnRadians, long seed) {
        toStage.translation(base).rotateY(turnRadians);
        random.setSeed(seed);
        random.nextLong();
        finish(Finish.MATT).still();
    }

    Mason finish(Finish next) {
        finish = next;
        return this;
    }

    /** Makes what follows swing: not at all at one height, and fully at another. At one height, all of it swings. */
    void sway(float x, float y, float z, float stillAt, float freeAt) {
        toStage.transformDirection(swing.set(x, y, z));
        stillY = stillAt;
        freeY = freeAt;
        phase = random.nextFloat();
    }

    /** Turns a direction of the prop's into the stage's. */
    Vector3f turned(Vector3f direction) {
        return toStage.transformDirection(direction);
    }

    void still() {
        swing.zero();
    }

    float between(float low, float high) {
        return low + (high - low) * random.nextFloat();
    }

    /** Returns the colour a little lighter or darker, by chance. */
    int varied(int colour, float most) {
        return toned(colour, between(-most, most));
    }

    /** Lightens a colour, or with a negative share darkens it. */
    static int toned(int colour, float share) {
        return Colours.mix(colour, share < 0 ? Colours.INK : Colours.WHITE, Math.abs(share));
    }

    static Vector3f at(float x, float y, float z) {
        return new Vector3f(x, y, z);
    }

    static float sin(float turns) {
        return (float) Math.sin(turns * TURN);
    }

    static float cos(float turns) {
        return (float) Math.cos(turns * TURN);
    }

    Corner corner(Vector3fc point, int colour, float opacity) {
        float share = stillY == freeY ? 1 : Math.max(0, Math.min(1, (point.y() - stillY) / (freeY - stillY)));
        return new Corner(
                toStage.transformPosition(new Vector3f(point)), colour, opacity, new Vector3f(swing).mul(share));
    }

    void face(Corner... corners) {
        faces.add(new Face(List.of(corners), finish, phase));
    }

    void triangle(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {
        face(corner(a, colour, 1), corner(b, colour, 1), corner(c, colour, 1));
    }

    /** The colour runs from its first two corners to its last two. */
    void quad(Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc d, int first, int last) {
        face(corner(a, first, 1), corner(b, first, 1), corner(c, last, 1), corner(d, last, 1));
    }

    /** An upright rectangle that faces the fight, given the middle of its lower edge. */
    void panel(float x, float y, float z, float width, float height, int foot, int top) {
        float half = width / 2;
        quad(
                at(x - half, y, z),
                at(x + half, y, z),
                at(x + half, y + height, z),
                at(x - half, y + height, z),
                foot,
                top);
    }

    void box(float x, float y, float z, float width, float height, float depth, int colour) {
        taper(at(x, y, z), width, depth, height, width, depth, colour);
    }

    /** A block whose top is another size than its base. It darkens toward its foot. */
    void taper(Vector3fc base, float width, float depth, float height, float topWidth, float topDepth, int colour) {
        var low = new Vector3f[4];
        var high = new Vector3f[4];
        for (int i = 0; i < 4; i++) {
            float x = i == 1 || i == 2 ? 0.5f : -0.5f;
            float z = i < 2 ? 0.5f : -0.5f;
            low[i] = at(x * width, 0, z * depth).add(base);
            high[i] = at(x * topWidth, height, z * topDepth).add(base);
        }
        int foot = toned(colour, finish == Finish.MATT ? -0.16f : 0);
        for (int i = 0; i < 4; i++) {
            quad(low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i], foot, colour);
        }
        quad(high[0], high[1], high[2], high[3], colour, colour);
        quad(low[3], low[2], low[1], low[0], foot, foot);
    }

    /** A turned shape, from pairs of radius and height that run upward. */
    void lathe(Vector3fc base, int sides, int colour, float... profile) {
        for (int ring = 0; ring + 3 < profile.length; ring += 2) {
            for (int i = 0; i < sides; i++) {
                float from = i / (float) sides;
                float to = (i + 1) % sides / (float) sides;
                quad(
                        round(from, profile[ring], profile[ring + 1]).add(base),
                        round(to, profile[ring], profile[ring + 1]).add(base),
                        round(to, profile[ring + 2], profile[ring + 3]).add(base),
                        round(from, profile[ring + 2], profile[ring + 3]).add(base),
                        colour,
                        colour);
            }
        }
    }

    static Vector3f round(float turns, float radius, float y) {
        return at(sin(turns) * radius, y, cos(turns) * radius);
    }

    /** A three-sided rod. */
    void beam(Vector3fc from, float fromRadius, Vector3fc to, float toRadius, int colour) {
        Vector3f along = new Vector3f(to).sub(from).add(0, 0.001f, 0).normalize();
        Vector3f out = at(0.01f, 0, 1).cross(along).cross(along).normalize(-1);
        for (int i = 0; i < 3; i++) {
            Vector3f next = new Vector3f(out).rotateAxis(TURN / 3, along.x, along.y, along.z);
            quad(
                    new Vector3f(from).fma(fromRadius, out),
                    new Vector3f(from).fma(fromRadius, next),
                    new Vector3f(to).fma(toRadius, next),
                    new Vector3f(to).fma(toRadius, out),
                    colour,
                    colour);
            out = next;
        }
    }

    /** A lumpy ball, whose colour runs from its underside to its top. */
    void blob(Vector3fc centre, float radius, float halfHeight, int sides, float lumps, int under, int over) {
        int rings = sides / 2 + 1;
        var points = new Corner[rings + 1][sides];
        for (int ring = 0; ring <= rings; ring++) {
            float latitude = ring / (2f * rings);
            boolean pole = ring == 0 || ring == rings;
            for (int i = 0; i < sides; i++) {
                Vector3f point = round((i + ring / 2f) / sides, sin(latitude) * radius, -cos(latitude) * halfHeight)
                        .mul(pole ? 1 : 1 + between(-lumps, lumps));
                points[ring][i] = corner(point.add(centre), Colours.mix(under, over, latitude * 2), 1);
            }
        }
        skin(points);
    }

    /** Joins rings that run upward, each turned half a step from the last. */
    void skin(Corner[][] rings) {
        for (int ring = 0; ring + 1 < rings.length; ring++) {
            for (int i = 0; i < rings[ring].length; i++) {
                int next = (i + 1) % rings[ring].length;
                face(rings[ring][i], rings[ring][next], rings[ring + 1][i]);
                face(rings[ring][next], rings[ring + 1][next], rings[ring + 1][i]);
            }
        }
    }

    /** A glow in the air. */
    void halo(Vector3fc centre, float radius, int colour, float opacity) {
        Finish before = finish;
        finish = Finish.VEIL;
        int sides = 10;
        for (int i = 0; i < sides; i++) {
            Vector3f one = at(cos(i / (float) sides), sin(i / (float) sides), 0).mul(radius);
            Vector3f two = at(cos((i + 1f) / sides), sin((i + 1f) / sides), 0).mul(radius);
            face(
                    corner(centre, colour, opacity),
                    corner(one.add(centre), colour, 0),
                    corner(two.add(centre), colour, 0));
        }
        finish = before;
    }

    void lamp(Vector3fc place, int colour, float reach) {
        lamps.add(new Lamp(toStage.transformPosition(new Vector3f(place)), colour, reach));
    }
}
