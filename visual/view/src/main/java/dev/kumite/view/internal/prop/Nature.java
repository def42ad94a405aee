package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** Plants, rock and cloud. */
final class Nature {
    private static final int GOLDEN_STEP = 382;

    private Nature() {}

    static void tree(Mason m, Form f) {
        float w = f.width();
        float h = f.height();
        Vector3f fork = at(m.between(-0.08f, 0.08f) * w, h * 0.34f, 0);
        m.beam(at(0, 0, 0), w * 0.06f, fork, w * 0.04f, f.accent());
        for (int i = 0; i < 12; i++) {
            float out = (float) Math.sqrt((i + 0.5f) / 12);
            Vector3f clump = Mason.round(i * GOLDEN_STEP / 1000f, out * w * 0.38f, h * (0.92f - 0.38f * out * out));
            m.still();
            if (i % 2 == 1) {
                m.beam(fork, w * 0.03f, clump, w * 0.008f, f.accent());
            }
            int leaf = m.varied(f.colour(), 0.1f);
            float radius = w * m.between(0.13f, 0.19f);
            m.sway(w * 0.008f, w * 0.004f, 0, 0, 0);
            m.blob(clump, radius, radius * 0.66f, 7, 0.16f, toned(leaf, -0.25f), toned(leaf, 0.2f));
        }
    }

    static void bush(Mason m, Form f) {
        for (int i = -1; i <= 1; i++) {
            float size = i == 0 ? 1 : m.between(0.55f, 0.8f);
            Vector3f centre = at(i * f.width() * 0.3f, f.height() * 0.35f * size, m.between(-0.1f, 0.1f) * f.width());
            m.blob(
                    centre,
                    f.width() * 0.3f * size,
                    f.height() * 0.65f * size,
                    7,
                    0.14f,
                    f.accent(),
                    m.varied(f.colour(), 0.1f));
        }
    }

    static void pine(Mason m, Form f) {
        float h = f.height();
        m.beam(at(0, 0, 0), f.width() * 0.07f, at(0, h * 0.4f, 0), f.width() * 0.05f, f.accent());
        m.sway(f.width() * 0.025f, 0, 0, 0, h);
        for (int tier = 0; tier < 5; tier++) {
            float radius = f.width() / 2 * (1 - tier * 0.18f) * m.between(0.9f, 1.1f);
            int needles = toned(f.colour(), tier * 0.04f - 0.1f);
            m.lathe(at(0, h * (0.16f + tier * 0.14f), 0), 7, needles, 0, h * 0.03f, radius, 0, 0, h * 0.28f);
        }
    }

    static void bamboo(Mason m, Form f) {
        for (int cane = 0; cane < 7; cane++) {
            float h = f.height() * m.between(0.7f, 1);
            Vector3f foot =
                    at(m.between(-0.4f, 0.4f), 0, m.between(-0.3f, 0.3f)).mul(f.width());
            Vector3f top = at(foot.x * 1.5f, h, foot.z);
            m.finish(Finish.MATT).sway(h * 0.018f, 0, 0, 0, h);
            for (int joint = 0; joint < 5; joint++) {
                Vector3f from = new Vector3f(foot).lerp(top, joint / 5f);
                Vector3f to = new Vector3f(foot).lerp(top, (joint + 1) / 5f);
                m.beam(from, h * 0.009f, to, h * 0.012f, toned(f.accent(), joint % 2 * 0.12f));
            }
            m.finish(Finish.CLOTH);
            for (int leaf = 0; leaf < 16; leaf++) {
                Vector3f root = new Vector3f(foot).lerp(top, m.between(0.45f, 1));
                Vector3f tip = at(m.between(-0.17f, 0.17f), m.between(-0.07f, 0.04f), m.between(-0.05f, 0.05f));
                m.triangle(
                        root,
                        new Vector3f(root).fma(h * 0.45f, tip).add(0, h * 0.03f, 0),
                        tip.mul(h).add(root),
                        m.varied(f.colour(), 0.2f));
            }
        }
    }

    static void palm(Mason m, Form f) {
        float h = f.height();
        float lean = m.between(-0.16f, 0.16f) * h;
        Vector3f top = at(0, 0, 0);
        for (int i = 1; i <= 8; i++) {
            Vector3f next = at(lean * i * i / 64, h * 0.9f * i / 8, 0);
            m.beam(top, h * 0.022f, next, h * 0.028f, toned(f.accent(), i % 2 * 0.1f));
            top = next;
        }
        for (int frond = 0; frond < 13; frond++) {
            float turns = frond * GOLDEN_STEP / 1000f;
            float rise = m.between(0.1f, 1);
            int leaf = toned(f.colour(), rise * 0.3f - 0.2f);
            m.finish(Finish.CLOTH).sway(0, f.width() * 0.012f, 0, 0, 0);
            Vector3f from = top;
            for (float out = 0.2f; out < 1.1f; out += 0.2f) {
                Vector3f to = Mason.round(turns, out, out * rise - out * out * 0.75f)
                        .mul(f.width() / 2)
                        .add(top);
                for (int sign = -1; sign <= 1; sign += 2) {
                    Vector3f edge =
                            Mason.round(turns + 0.25f, sign * 0.1f, -0.16f).mul(f.width() * 0.4f);
                    m.triangle(from, to, edge.add(to), leaf);
                }
                from = to;
            }
        }
    }

    /** A pillar of rock with a flat top in its accent, on which other props can stand. */
    static void crag(Mason m, Form f) {
        float[] radii = {1.25f, 1, 0.95f, 0.8f, 0.86f, 0.74f, 0};
        float[] heights = {0, 0.3f, 0.55f, 0.78f, 0.94f, 1, 1};
        var rings = new Face.Corner[radii.length][9];
        for (int ring = 0; ring < radii.length; ring++) {
            for (int i = 0; i < rings[ring].length; i++) {
                boolean top = heights[ring] == 1;
                float y = f.height() * (heights[ring] + (top ? 0 : m.between(-0.05f, 0.03f)));
                Vector3f point =
                        Mason.round((i + ring / 2f) / 9, f.width() / 2 * radii[ring] * m.between(0.86f, 1.14f), y);
                rings[ring][i] = m.corner(point, top ? f.accent() : m.varied(f.colour(), 0.1f), 1);
            }
        }
        m.skin(rings);
    }

    /** A peak, capped in its accent. */
    static void mountain(Mason m, Form f) {
        int levels = 6;
        var rings = new Face.Corner[levels + 1][13];
        float lean = m.between(-0.12f, 0.12f) * f.width();
        for (int ring = 0; ring <= levels; ring++) {
            float up = ring / (float) levels;
            float radius = f.width() / 2 * (1 - up) * (1 - 0.45f * up);
            for (int i = 0; i < rings[ring].length; i++) {
                float y = up + (ring == 0 || ring == levels ? 0 : m.between(-0.08f, 0.08f));
                Vector3f point = Mason.round((i + ring / 2f) / 13, radius * m.between(0.78f, 1.22f), y * f.height());
                point.mul(1, 1, f.depth() / f.width()).add(lean * up, 0, 0);
                rings[ring][i] = m.corner(point, y > 0.6f ? f.accent() : f.colour(), 1);
            }
        }
        m.skin(rings);
    }

    /** Flat puffs, lit from above in its colour and from below in its accent. */
    static void cloud(Mason m, Form f) {
        int puffs = 9;
        int sides = 9;
        m.finish(Finish.BRIGHT).sway(f.width() * 0.004f, 0, 0, 0, 0);
        for (int puff = 0; puff < puffs; puff++) {
            float out = (puff * 4 % puffs - 4) / 5f;
            float halfWidth = f.width() * m.between(0.11f, 0.17f);
            float height = f.height() * (1 - out * out) * m.between(0.55f, 1) * (1 - puff * 0.04f);
            var corners = new Face.Corner[sides + 1];
            for (int i = 0; i <= sides; i++) {
                float y = Mason.sin(i / (2f * sides)) * height;
                Vector3f point = at(
                        out * f.width() * 0.45f + Mason.cos(i / (2f * sides)) * halfWidth,
                        y,
                        puff * f.width() * 0.004f);
                corners[i] = m.corner(
                        point, Colours.mix(f.accent(), f.colour(), 0.6f * y / height + 0.55f * y / f.height()), 1);
            }
            m.face(corners);
        }
    }
}
