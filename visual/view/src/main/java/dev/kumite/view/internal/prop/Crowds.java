package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.Colours;
import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** People who watch, and cheer. */
final class Crowds {
    private static final int[] SKINS = {0xe8b890, 0xb9764a, 0x8a5636, 0xd49c70};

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
        outline(m, foot, m.varied(0x2a1c1c, 0.15f), -12, 152, 12, 152, 9, 161, 0, 164, -9, 161);
        if (m.between(0, 1) < 0.45f) {
            float x = m.between(0, 1) < 0.5f ? -21 : 21;
            outline(m, foot, shirt, x - 5, 120, x + 5, 120, x * 1.5f + 4, 148, x * 1.5f - 4, 148);
            outline(m, foot, skin, x * 1.5f - 4, 148, x * 1.5f + 4, 148, x * 1.3f + 5, 178, x * 1.3f - 5, 178);
        }
    }

    private static void outline(Mason m, Vector3f origin, int colour, float... points) {
        var corners = new Face.Corner[points.length / 2];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = m.corner(at(points[2 * i], points[2 * i + 1], 0).add(origin), colour, 1);
        }
        m.face(corners);
    }
}
