package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** The props that light what is round them. */
final class Lights {
    private Lights() {}

    static void lantern(Mason m, Form f) {
        float w = f.width();
        float light = Math.max(f.height() * 0.4f, f.height() - w * 0.95f);
        m.taper(at(0, 0, 0), w * 0.7f, w * 0.7f, w * 0.25f, w * 0.45f, w * 0.45f, f.colour());
        m.box(0, 0, 0, w * 0.26f, light, w * 0.26f, f.colour());
        m.taper(at(0, light - w * 0.16f, 0), w * 0.3f, w * 0.3f, w * 0.16f, w * 0.7f, w * 0.7f, f.colour());
        m.finish(Finish.BRIGHT).box(0, light, 0, w * 0.48f, w * 0.48f, w * 0.48f, toned(f.accent(), 0.35f));
        m.finish(Finish.MATT);
        for (int sign = -1; sign <= 1; sign += 2) {
            m.box(sign * w * 0.24f, light, w * 0.24f, w * 0.07f, w * 0.48f, w * 0.07f, f.colour());
        }
        m.taper(at(0, light + w * 0.48f, 0), w * 1.05f, w * 1.05f, w * 0.3f, w * 0.14f, w * 0.14f, f.colour());
        m.lathe(at(0, light + w * 0.76f, 0), 5, f.colour(), w * 0.05f, 0, w * 0.11f, w * 0.08f, 0, w * 0.24f);
        m.halo(at(0, light + w * 0.24f, w * 0.6f), w * 1.3f, f.accent(), 0.55f);
        m.lamp(at(0, light, w), f.accent(), f.height() * 2.2f);
    }

    static void brazier(Mason m, Form f) {
        float r = f.width() / 2;
        float h = f.height();
        m.lathe(
                at(0, 0, 0),
                6,
                f.colour(),
                r * 0.7f,
                0,
                r * 0.25f,
                h * 0.15f,
                r * 0.25f,
                h * 0.75f,
                r,
                h * 0.92f,
                r,
                h);
        m.finish(Finish.BRIGHT);
        for (int i = 0; i < 7; i++) {
            float x = (i * 3 % 7 - 3) * r * 0.2f;
            float tip = h + r * m.between(1.2f, 2.2f) - Math.abs(x);
            m.sway(r * 0.25f, r * 0.4f, 0, h, tip);
            m.face(
                    m.corner(at(x - r * 0.35f, h, i), 0xfff0a0, 1),
                    m.corner(at(x + r * 0.35f, h, i), 0xfff0a0, 1),
                    m.corner(at(x, tip, i), f.accent(), 1));
        }
        m.halo(at(0, h + r * 0.6f, r), r * 4, f.accent(), 0.55f);
        m.lamp(at(0, h, r), f.accent(), h * 4);
    }

    /** A neon sign, whose letters are of no script. */
    static void sign(Mason m, Form f) {
        float w = f.width();
        float h = f.height();
        float size = Math.min(w, h);
        float tube = size * 0.055f;
        float z = f.depth() / 2 + 1;
        m.box(0, 0, 0, w, h, f.depth(), 0x15121f);
        m.finish(Finish.BRIGHT);
        for (int edge = 0; edge <= 1; edge++) {
            m.panel(0, edge * (h - tube), z, w, tube, f.colour(), f.colour());
            m.panel((edge - 0.5f) * (w - tube), 0, z, tube, h, f.colour(), f.colour());
        }
        int letters = Math.min(12, Math.round(Math.max(w, h) / size * 1.2f));
        int pale = toned(f.accent(), 0.45f);
        for (int i = 0; i < letters; i++) {
            float along = ((i + 0.5f) / letters - 0.5f) * (Math.max(w, h) - size * 0.3f);
            float x = w > h ? along : 0;
            float y = h / 2 + (w > h ? 0 : along);
            for (int stroke = -1; stroke <= 1; stroke++) {
                float length = size * m.between(0.2f, 0.52f);
                m.panel(x + m.between(-0.08f, 0.08f) * size, y + stroke * size * 0.2f, z, length, tube, pale, pale);
                if (m.between(0, 1) < 0.6f) {
                    m.panel(x + stroke * size * 0.17f, y - size * 0.25f, z, tube, length, pale, pale);
                }
            }
        }
        m.halo(at(0, h / 2, z + 4), Math.max(w, h) * 0.85f, f.colour(), 0.38f);
        m.lamp(at(0, 0, 120), f.colour(), 480);
    }

    /** A shaft of light, from a lamp at its top. */
    static void spotlight(Mason m, Form f) {
        Vector3f source = at(0, f.height(), 0);
        float lean = m.between(-0.25f, 0.25f) * f.height();
        m.halo(source, f.width() * 0.22f, f.colour(), 1);
        m.finish(Finish.VEIL).sway(f.width() * 0.2f, 0, 0, f.height(), 0);
        for (int sign = -1; sign <= 1; sign += 2) {
            m.face(
                    m.corner(source, f.colour(), 0.5f),
                    m.corner(at(lean, 0, 0), f.colour(), 0.1f),
                    m.corner(at(lean + sign * f.width() / 2, 0, 0), f.colour(), 0));
        }
        m.lamp(at(lean, f.height() * 0.4f, 60), f.colour(), f.height());
    }
}
