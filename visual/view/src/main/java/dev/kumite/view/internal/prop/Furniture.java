package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** What people leave about: garlands, flags, benches, stalls, crates and balloons. */
final class Furniture {
    private static final int WOOD = 0x4a3228;
    private static final int CANVAS = 0xf4ead6;

    private Furniture() {}

    /** Paper lanterns along a cord. */
    static void garland(Mason m, Form f) {
        int count = f.bays(f.depth() * 3.2f);
        float r = f.depth() / 2;
        cord(m, f, count);
        for (int i = 1; i < count; i++) {
            Vector3f centre = hung(f, i, count).sub(0, r * 1.3f, 0);
            int colour = i % 2 == 0 ? f.colour() : f.accent();
            m.finish(Finish.BRIGHT).sway(r * 0.35f, 0, 0, centre.y + r * 1.3f, centre.y - r);
            m.blob(centre, r, r * 1.2f, 6, 0, toned(colour, 0.5f), toned(colour, -0.15f));
            m.halo(centre.add(0, 0, r * 1.2f), r * 2.8f, colour, 0.4f);
        }
    }

    /** Pennants along a cord. */
    static void bunting(Mason m, Form f) {
        int count = f.bays(f.depth() * 1.1f);
        int[] colours = {f.colour(), CANVAS, f.accent(), 0xf2c14e};
        cord(m, f, count);
        m.finish(Finish.CLOTH);
        for (int i = 0; i < count; i++) {
            Vector3f left = hung(f, i, count);
            Vector3f right = hung(f, i + 0.9f, count);
            Vector3f tip = new Vector3f(left).lerp(right, 0.5f).sub(0, f.depth() * 1.25f, 0);
            m.sway(f.depth() * 0.2f, 0, f.depth() * 0.3f, Math.min(left.y, right.y), tip.y);
            m.triangle(left, tip, right, colours[i % colours.length]);
        }
    }

    private static void cord(Mason m, Form f, int pieces) {
        m.beam(at(-f.width() / 2, 0, 0), 5, hung(f, 0, pieces).add(0, 12, 0), 4, WOOD);
        m.beam(at(f.width() / 2, 0, 1), 5, hung(f, pieces, pieces).add(0, 12, 1), 4, WOOD);
        for (int i = 0; i < pieces; i++) {
            m.beam(hung(f, i, pieces), 1.2f, hung(f, i + 1f, pieces), 1.2f, WOOD);
        }
    }

    private static Vector3f hung(Form f, float place, int pieces) {
        float out = 2 * place / pieces - 1;
        return at(out * f.width() / 2, f.height() - f.width() * 0.09f * (1 - out * out), 0);
    }

    static void banner(Mason m, Form f) {
        float w = f.width();
        float top = f.height() * 0.95f;
        float foot = Math.max(f.height() * 0.25f, top - w * 3.6f);
        m.beam(at(-w * 0.56f, 0, 0), w * 0.06f, at(-w * 0.56f, f.height(), 0), w * 0.045f, WOOD);
        m.box(0, top, 0, w * 1.2f, w * 0.06f, w * 0.06f, WOOD);
        m.finish(Finish.CLOTH).sway(w * 0.14f, 0, w * 0.2f, top, foot);
        m.panel(0, foot, 0, w, top - foot, toned(f.colour(), -0.15f), f.colour());
        m.panel(0, foot + w * 0.15f, 2, w, w * 0.12f, f.accent(), f.accent());
        for (int i = 0; i < 2; i++) {
            float y = top - (top - foot) * (0.25f + 0.3f * i);
            float r = w * (0.36f - 0.16f * i);
            m.quad(at(-r, y, 2), at(0, y - r, 2), at(r, y, 2), at(0, y + r, 2), f.accent(), f.accent());
        }
    }

    /** Three planks on two trestles. Its height is the seat's. */
    static void bench(Mason m, Form f) {
        float plank = f.height() * 0.14f;
        for (int sign = -1; sign <= 1; sign += 2) {
            Vector3f foot = at(sign * f.width() * 0.4f, 0, 0);
            m.taper(foot, plank * 2, f.depth(), f.height() - plank, plank * 1.6f, f.depth() * 0.75f, f.accent());
        }
        m.box(0, f.height() * 0.3f, 0, f.width() * 0.8f, plank, plank, f.accent());
        for (int i = -1; i <= 1; i++) {
            float z = i * f.depth() * 0.34f;
            m.box(0, f.height() - plank, z, f.width(), plank, f.depth() * 0.31f, m.varied(f.colour(), 0.08f));
        }
    }

    static void crates(Mason m, Form f) {
        float size = f.width() * 0.45f;
        for (int i = 0; i < 2; i++) {
            float y = i * size;
            float x = -size * (0.55f - 0.12f * i);
            int wood = m.varied(f.colour(), 0.12f);
            m.box(x, y, 0, size, size, size, wood);
            m.panel(
                    x,
                    y + size * 0.12f,
                    size / 2 + 1,
                    size * 0.76f,
                    size * 0.76f,
                    toned(wood, -0.25f),
                    toned(wood, -0.4f));
            m.beam(
                    at(x - size * 0.4f, y + size * 0.1f, size / 2),
                    size * 0.07f,
                    at(x + size * 0.4f, y + size * 0.9f, size / 2),
                    size * 0.07f,
                    wood);
            size *= 0.98f;
        }
        float r = size * 0.45f;
        m.lathe(at(size * 0.55f, 0, r), 8, f.accent(), r * 0.8f, 0, r, r, r, r * 1.8f, r * 0.8f, r * 2.8f, 0, r * 2.8f);
        m.lathe(at(size * 0.55f, r * 1.3f, r), 8, WOOD, r * 1.04f, 0, r * 1.04f, r * 0.2f);
    }

    static void stall(Mason m, Form f) {
        float w = f.width();
        float h = f.height();
        m.box(0, 0, 0, w * 0.9f, h * 0.33f, f.depth() * 0.8f, f.colour());
        m.panel(0, h * 0.12f, f.depth() * 0.4f + 1, w * 0.6f, h * 0.21f, toned(f.accent(), -0.2f), f.accent());
        for (int sign = -1; sign <= 1; sign += 2) {
            m.box(sign * w * 0.45f, 0, f.depth() * 0.3f, 7, h * 0.88f, 7, WOOD);
        }
        int[] wares = {0xe8742c, 0x8fbf3f, 0xd23c3c, 0xf2c14e};
        for (int i = 0; i < wares.length; i++) {
            m.blob(
                    at((i - 1.5f) * w * 0.2f, h * 0.35f, f.depth() * 0.2f),
                    w * 0.09f,
                    w * 0.07f,
                    5,
                    0.15f,
                    toned(wares[i], -0.3f),
                    wares[i]);
        }
        awning(m, at(0, h, -f.depth() / 2), w, f.depth(), f.accent());
    }

    /** Striped cloth that slopes forward from the middle of its top edge. */
    static void awning(Mason m, Vector3f top, float width, float reach, int colour) {
        int stripes = Math.max(3, Math.min(41, Math.round(width / 60) * 2 + 1));
        float each = width / stripes;
        float y = top.y - reach * 0.36f;
        float z = top.z + reach;
        for (int i = 0; i < stripes; i++) {
            float x = top.x - width / 2 + i * each;
            int stripe = i % 2 == 0 ? colour : CANVAS;
            m.finish(Finish.CLOTH).still();
            m.quad(at(x, y, z), at(x + each, y, z), at(x + each, top.y, top.z), at(x, top.y, top.z), stripe, stripe);
            m.sway(1.5f, 0, 3, y, y - 16);
            m.quad(
                    at(x + each * 0.15f, y - 16, z),
                    at(x + each * 0.85f, y - 16, z),
                    at(x + each, y, z),
                    at(x, y, z),
                    stripe,
                    stripe);
        }
        m.finish(Finish.MATT).still();
    }

    static void balloon(Mason m, Form f) {
        float r = f.width() / 2;
        float[] profile = {0.2f, 0.55f, 0.66f, 1.15f, 0.97f, 1.7f, 0.97f, 2.1f, 0.68f, 2.55f, 0, 2.8f};
        int gores = 12;
        m.sway(r * 0.05f, r * 0.08f, 0, 0, 0);
        for (int gore = 0; gore < gores; gore++) {
            int colour = gore % 2 == 0 ? f.colour() : f.accent();
            float from = gore / (float) gores;
            float to = (gore + 1f) / gores;
            for (int i = 0; i + 3 < profile.length; i += 2) {
                m.quad(
                        Mason.round(from, profile[i], profile[i + 1]).mul(r),
                        Mason.round(to, profile[i], profile[i + 1]).mul(r),
                        Mason.round(to, profile[i + 2], profile[i + 3]).mul(r),
                        Mason.round(from, profile[i + 2], profile[i + 3]).mul(r),
                        colour,
                        colour);
            }
        }
        m.box(0, 0, 0, r * 0.3f, r * 0.24f, r * 0.3f, WOOD);
        for (int sign = -1; sign <= 1; sign += 2) {
            m.beam(at(sign * r * 0.13f, r * 0.2f, 0), r * 0.015f, at(sign * r * 0.2f, r * 0.6f, 0), r * 0.015f, WOOD);
        }
    }
}
