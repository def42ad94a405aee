package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** People who watch, and cheer. */
final class Crowds {
    private static final int[] SKINS = {0xe8b890, 0xb9764a, 0x8a5636, 0xd49c70};
    private static final int[] HAIRS = {0x2a1c1c, 0x2a1c1c, 0x4a2c1c, 0x8a4a24, 0xb89850};

    /** The tip of a card of hair swings this many centimetres further than the head. */
    private static final float HAIR_SWING = 5;

    private Crowds() {}

    /** Spectators in rows, which rise to its height over its depth. */
    static void crowd(Mason m, Form f) {
        int rows = Math.max(1, Math.min(8, Math.round(f.depth() / 90)));
        int seats = f.bays(62);
        for (int row = 0; row < rows; row++) {
            float y = f.height() * row / rows;
            float z = f.depth() * (0.5f - (row + 0.5f) / rows);
            m.finish(Finish.MATT).still();
            m.box(0, 0, z, f.width() * (1 + 0.06f * row), y + 1, f.depth() / rows, toned(f.colour(), -0.7f));
            for (int seat = 0; seat < seats; seat++) {
                float x = f.across(seat + m.between(0.2f, 0.8f), seats) * (1 + 0.06f * row);
                int shirt = m.varied(Colours.mix(f.colour(), f.accent(), Math.round(m.between(0, 2)) / 2f), 0.3f);
                spectator(m, at(x, y - m.between(0, 22), z + m.between(-20, 20)), shirt, 0.1f + 0.09f * row);
            }
        }
    }

    /** A flat figure, since it is only seen from afar and from the front. */
    private static void spectator(Mason m, Vector3f foot, int clothes, float gloom) {
        int skin = toned(SKINS[(int) m.between(0, SKINS.length - 0.01f)], -gloom);
        int shirt = toned(clothes, -gloom);
        m.sway(m.between(-4, 4), m.between(1, 6), 0, foot.y, foot.y + 110);
        outline(m, foot, toned(shirt, -0.6f), -14, 0, 14, 0, 16, 75, -16, 75);
        outline(m, foot, shirt, -17, 75, 17, 75, 23, 118, 17, 130, 0, 134, -17, 130, -23, 118);
        outline(m, foot.add(0, 0, 1), skin, -4, 130, 4, 130, 10, 139, 11, 152, -11, 152, -10, 139);
        hair(m, foot, toned(m.varied(HAIRS[(int) m.between(0, HAIRS.length - 0.01f)], 0.15f), -gloom));
        if (m.between(0, 1) < 0.45f) {
            float x = m.between(0, 1) < 0.5f ? -21 : 21;
            outline(m, foot, shirt, x - 5, 120, x + 5, 120, x * 1.5f + 4, 148, x * 1.5f - 4, 148);
            outline(m, foot, skin, x * 1.5f - 4, 148, x * 1.5f + 4, 148, x * 1.3f + 5, 178, x * 1.3f - 5, 178);
        }
    }

    /** A cap of hair, with cards for a fringe and for long locks, a tail or a tuft. */
    private static void hair(Mason m, Vector3f foot, int colour) {
        outline(m, foot, colour, -12, 152, 12, 152, 9, 161, 0, 164, -9, 161);
        Vector3f front = new Vector3f(foot).add(0, 0, 1);
        float side = m.between(0, 1) < 0.5f ? -1 : 1;
        card(m, front, colour, -3 * side, 157, 7 * side, 146);
        switch ((int) m.between(0, 3)) {
            case 0 -> {
                card(m, front, colour, -10, 156, -15, 122);
                card(m, front, colour, 10, 156, 15, 122);
            }
            case 1 -> card(m, front, colour, 11 * side, 161, 23 * side, 132);
            default -> card(m, front, colour, 2 * side, 160, 7 * side, 173);
        }
    }

    /** A flat lock from a root to a tip, which is widest a third of the way along. */
    private static void card(Mason m, Vector3f origin, int colour, float x, float y, float tipX, float tipY) {
        Vector3f root = at(x, y, 0).add(origin);
        Vector3f along = at(tipX - x, tipY - y, 0);
        Vector3f middle = new Vector3f(root).fma(1 / 3f, along);
        Vector3f aside = at(along.y, -along.x, 0).normalize(4.5f);
        Face.Corner tip = m.corner(along.add(root), toned(colour, 0.1f), 1);
        m.face(
                m.corner(root, colour, 1),
                m.corner(new Vector3f(middle).add(aside), colour, 1),
                new Face.Corner(
                        tip.place(),
                        tip.colour(),
                        1,
                        m.turned(at(HAIR_SWING, 0, 0)).add(tip.motion())),
                m.corner(middle.sub(aside), colour, 1));
    }

    private static void outline(Mason m, Vector3f origin, int colour, float... points) {
        var corners = new Face.Corner[points.length / 2];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = m.corner(at(points[2 * i], points[2 * i + 1], 0).add(origin), colour, 1);
        }
        m.face(corners);
    }
}
