package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** Brick and plaster: houses, towers, arcades, domes and bridges. */
final class Towns {
    private static final int GLASS = 0x1c2238;
    private static final float STOREY = 170;
    private static final float SHOP = 230;

    private Towns() {}

    static void block(Mason m, Form f) {
        m.box(0, 0, 0, f.width(), f.height() * 0.92f, f.depth(), f.colour());
        m.box(0, f.height() * 0.92f, 0, f.width() + 6, f.height() * 0.08f, f.depth() + 6, f.accent());
    }

    /** A shop under an awning, with storeys of windows above. */
    static void house(Mason m, Form f) {
        float front = f.depth() / 2;
        int dark = toned(f.colour(), -0.45f);
        int bays = f.bays(130);
        float bay = f.width() / bays;
        m.box(0, 0, 0, f.width(), f.height(), f.depth() - 4, f.colour());
        m.box(0, f.height(), 0, f.width() + 24, 16, f.depth() + 24, dark);
        for (int i = 0; i < bays; i++) {
            float x = f.across(i + 0.5f, bays);
            m.box(f.across(i, bays) + 8, 0, front, 16, SHOP, 14, dark);
            shopfront(m, at(x, 0, front), bay, f);
            for (float y = SHOP + 45; y + 100 < Math.min(f.height(), 2000); y += STOREY) {
                window(m, at(x, y, front), dark);
            }
        }
        for (int i = 0; i < bays * 8; i++) {
            int brick = m.varied(f.colour(), 0.13f);
            float x = m.between(-0.45f, 0.45f) * f.width();
            m.panel(x, SHOP + Math.round(m.between(1, 14)) * 14, front - 1.5f + i * 0.01f, 30, 11, brick, brick);
        }
        m.box(0, SHOP, front, f.width(), 12, 20, dark);
        m.beam(at(f.width() / 2 - 12, 0, front + 8), 6, at(f.width() / 2 - 12, f.height(), front + 8), 6, dark);
        Furniture.awning(m, at(0, SHOP - 8, front), f.width() * 0.86f, 60, f.accent());
        m.lamp(at(0, 90, front + 90), Colours.mix(Temples.LAMPLIGHT, f.accent(), 0.5f), 380);
    }

    private static void shopfront(Mason m, Vector3f foot, float bay, Form f) {
        int dark = toned(f.colour(), -0.55f);
        if (m.between(0, 1) < 0.35f) {
            for (int slat = 0; slat < 14; slat++) {
                m.panel(foot.x, slat * 14, foot.z, bay - 16, 14, 0x4a5060, 0x7a8294);
            }
            return;
        }
        int glow = Colours.mix(Temples.LAMPLIGHT, f.accent(), m.between(0, 0.5f));
        m.finish(Finish.BRIGHT).panel(foot.x, 55, foot.z, bay - 30, 135, toned(glow, -0.55f), toned(glow, -0.12f));
        m.finish(Finish.MATT).panel(foot.x, 55, foot.z + 3, 5, 135, dark, dark);
        for (float y = 55; y < 150; y += 42) {
            m.panel(foot.x, y, foot.z + 2, bay - 30, 4, dark, dark);
            for (int i = 0; i < 5; i++) {
                int ware = m.varied(i % 2 == 0 ? f.accent() : f.colour(), 0.4f);
                m.panel(foot.x + (i - 2) * bay * 0.14f, y, foot.z + 1, m.between(6, 14), m.between(12, 28), ware, ware);
            }
        }
    }

    private static void window(Mason m, Vector3f sill, int frame) {
        boolean lit = m.between(0, 1) < 0.5f;
        m.panel(sill.x, sill.y - 5, sill.z, 72, 105, frame, frame);
        m.finish(lit ? Finish.BRIGHT : Finish.MATT);
        m.panel(sill.x, sill.y, sill.z + 1, 60, 94, lit ? 0xd88a4a : GLASS, lit ? Temples.LAMPLIGHT : 0x4a5a80);
        m.finish(Finish.MATT).panel(sill.x, sill.y, sill.z + 2, 4, 94, frame, frame);
        m.box(sill.x, sill.y - 10, sill.z + 4, 82, 8, 14, frame);
    }

    static void tower(Mason m, Form f) {
        float h = f.height();
        m.box(0, 0, 0, f.width(), h * 0.85f, f.depth(), f.colour());
        m.box(0, h * 0.85f, 0, f.width() * 0.7f, h * 0.09f, f.depth() * 0.7f, f.colour());
        m.taper(at(0, h * 0.94f, 0), f.width() * 0.3f, f.depth() * 0.3f, h * 0.14f, 4, 4, f.colour());
        int columns = 5;
        float step = Math.max(f.width() / columns, h / 30);
        m.finish(Finish.BRIGHT);
        for (float y = h * 0.85f - step; y > h * 0.1f; y -= step) {
            for (int i = 0; i < columns; i++) {
                if (m.between(0, 1) < 0.55f) {
                    int pane = Colours.mix(f.colour(), f.accent(), m.between(0.3f, 1));
                    float x = f.across(i + 0.5f, columns) * 0.9f;
                    m.panel(x, y, f.depth() / 2 + 6, f.width() * 0.11f, step * 0.5f, pane, pane);
                }
            }
        }
    }

    /** A row of arches, with a dim gallery behind. */
    static void arcade(Mason m, Form f) {
        float h = f.height();
        int bays = f.bays(h * 0.55f);
        float bay = f.width() / bays;
        float radius = Math.min(bay * 0.38f, h * 0.25f);
        float front = f.depth() / 2;
        m.box(0, 0, -f.depth() * 0.4f, f.width(), h * 0.9f, f.depth() * 0.2f, Colours.mix(f.colour(), 0x40284a, 0.6f));
        m.box(0, h * 0.84f, 0, f.width(), h * 0.05f, f.depth() + 8, f.accent());
        m.box(0, h * 0.89f, 0, f.width() + 16, h * 0.04f, f.depth() + 26, toned(f.colour(), 0.2f));
        for (int i = 0; i <= bays; i++) {
            m.box(f.across(i, bays), 0, front - 20, bay - 2 * radius, h * 0.84f, 40, f.colour());
            m.box(f.across(i, bays), h * 0.47f, front - 20, bay - 2 * radius + 12, 12, 52, toned(f.colour(), 0.2f));
        }
        for (int i = 0; i < bays; i++) {
            Vector3f spring = at(f.across(i + 0.5f, bays), h * 0.5f, front);
            for (int stone = 0; stone < 8; stone++) {
                Vector3f one =
                        at(-Mason.cos(stone / 16f), Mason.sin(stone / 16f), 0).mul(radius);
                Vector3f two = at(-Mason.cos((stone + 1) / 16f), Mason.sin((stone + 1) / 16f), 0)
                        .mul(radius);
                int colour = stone % 2 == 0 ? f.accent() : toned(f.colour(), 0.35f);
                Vector3f a = new Vector3f(one).add(spring);
                Vector3f b = new Vector3f(two).add(spring);
                m.quad(a, b, at(b.x, h * 0.84f, front), at(a.x, h * 0.84f, front), f.colour(), f.colour());
                m.quad(
                        a.add(0, 0, 2),
                        b.add(0, 0, 2),
                        two.mul(1.25f).add(spring).add(0, 0, 2),
                        one.mul(1.25f).add(spring).add(0, 0, 2),
                        colour,
                        colour);
            }
            for (int merlon = -1; merlon <= 1; merlon++) {
                m.taper(
                        at(spring.x + merlon * bay / 3, h * 0.93f, front),
                        bay / 5,
                        14,
                        h * 0.07f,
                        bay / 12,
                        14,
                        f.colour());
            }
        }
    }

    /** An onion dome on a drum. A narrow one is a minaret. */
    static void dome(Mason m, Form f) {
        float r = f.width() / 2;
        float drum = Math.max(f.height() * 0.2f, f.height() - r * 1.6f);
        m.lathe(
                at(0, 0, 0),
                12,
                f.colour(),
                r,
                0,
                r * 0.9f,
                drum - r * 0.14f,
                r * 1.1f,
                drum - r * 0.08f,
                r * 1.1f,
                drum,
                r * 0.8f,
                drum);
        Vector3f top = at(0, drum, 0);
        m.lathe(
                top,
                16,
                f.accent(),
                r * 0.82f,
                0,
                r,
                r * 0.3f,
                r * 0.96f,
                r * 0.62f,
                r * 0.72f,
                r * 0.95f,
                r * 0.3f,
                r * 1.22f,
                0,
                r * 1.55f);
        m.beam(at(0, drum + r * 1.4f, 0), r * 0.06f, at(0, drum + r * 2, 0), 1, 0xf0c050);
        int slit = Colours.mix(f.colour(), GLASS, 0.7f);
        for (int i = -1; i <= 1; i++) {
            m.panel(i * r * 0.45f, drum - r * 0.7f, r * (i == 0 ? 0.97f : 0.9f), r * 0.16f, r * 0.42f, slit, slit);
        }
    }

    /** One span of a suspension bridge, whose deck is at 0.6 of its height. */
    static void bridge(Mason m, Form f) {
        float h = f.height();
        float deck = h * 0.6f;
        float leg = h * 0.022f;
        for (int sign = -1; sign <= 1; sign += 2) {
            m.taper(at(-f.width() / 2 + sign * leg * 2, 0, 0), leg * 1.6f, leg * 2, h, leg, leg, f.colour());
        }
        for (float y = 0.3f; y < 1; y += 0.11f) {
            m.box(-f.width() / 2, h * y, 0, leg * 4, leg, leg * 0.8f, f.colour());
        }
        m.box(0, deck, 0, f.width(), leg * 0.6f, f.depth(), f.accent());
        int hangers = 16;
        for (int i = 0; i < hangers; i++) {
            Vector3f from = cable(f, i, hangers);
            Vector3f to = cable(f, i + 1, hangers);
            m.beam(from, leg * 0.22f, to, leg * 0.22f, f.colour());
            m.panel(from.x, deck, 0, leg * 0.12f, from.y - deck, f.colour(), f.colour());
            float sink = leg * 2 * (i % 2);
            m.beam(at(from.x, deck - sink, 0), leg * 0.2f, at(to.x, deck - 2 * leg + sink, 0), leg * 0.2f, f.colour());
        }
        m.box(0, deck - leg * 2.2f, 0, f.width(), leg * 0.4f, leg, f.colour());
    }

    private static Vector3f cable(Form f, int hanger, int hangers) {
        float out = 2f * hanger / hangers - 1;
        return at(out * f.width() / 2, f.height() * (0.65f + 0.34f * out * out), 0);
    }
}
