package dev.kumite.view.internal.prop;

import static dev.kumite.view.internal.prop.Mason.at;
import static dev.kumite.view.internal.prop.Mason.toned;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face.Finish;
import org.joml.Vector3f;

/** Timber and tile: halls, pagodas, gates, walls and fences. */
final class Temples {
    static final int LAMPLIGHT = 0xffd58a;
    static final int STONE = 0x9a9490;
    private static final int PLASTER = 0xf0e6d2;

    private Temples() {}

    static void hall(Mason m, Form f) {
        float plinth = f.height() * 0.07f;
        float walls = f.height() * 0.47f;
        m.box(0, 0, 0, f.width() * 0.95f, plinth, f.depth() * 1.05f, STONE);
        m.box(0, 0, f.depth() * 0.55f, f.width() * 0.3f, plinth / 2, f.depth() * 0.2f, STONE);
        var body = new Form(f.width() * 0.8f, walls, f.depth() * 0.8f, f.colour(), f.accent());
        storey(m, body, plinth, body.bays(walls * 0.62f));
        roof(
                m,
                new Form(f.width() * 1.08f, f.height() * 0.46f, f.depth() * 1.2f, f.colour(), f.accent()),
                plinth + walls);
    }

    static void pagoda(Mason m, Form f) {
        int tiers = Math.max(1, Math.min(7, Math.round(f.height() / f.width() * 2)));
        float each = f.height() * 0.85f / tiers;
        for (int i = 0; i < tiers; i++) {
            float width = f.width() * (1 - 0.42f * i / tiers);
            storey(m, new Form(width * 0.55f, each * 0.7f, width * 0.55f, f.colour(), f.accent()), i * each, 3);
            roof(m, new Form(width, each * 0.6f, width, f.colour(), f.accent()), (i + 0.62f) * each);
        }
        m.beam(at(0, f.height() * 0.85f, 0), f.width() * 0.025f, at(0, f.height() * 1.08f, 0), 1, 0xe0b050);
    }

    /** Pillars, with a lit paper screen between each pair. */
    private static void storey(Mason m, Form f, float y, int bays) {
        float h = f.height();
        float front = f.depth() / 2;
        float bay = f.width() / bays;
        int wood = toned(f.colour(), -0.5f);
        m.box(0, y, 0, f.width(), h, f.depth(), Colours.mix(PLASTER, f.colour(), 0.15f));
        m.box(0, y + h * 0.76f, 0, f.width() * 1.03f, h * 0.09f, f.depth() + h * 0.08f, f.colour());
        m.box(0, y, 0, f.width() + 2, h * 0.2f, f.depth() + 4, wood);
        for (int i = 0; i <= bays; i++) {
            m.box(f.across(i, bays), y, front, h * 0.08f, h, h * 0.1f, f.colour());
        }
        for (int i = 0; i < bays; i++) {
            float x = f.across(i + 0.5f, bays);
            m.finish(Finish.BRIGHT).panel(x, y + h * 0.23f, front + 1, bay * 0.76f, h * 0.5f, LAMPLIGHT, 0xf0a860);
            m.finish(Finish.MATT);
            for (int bar = -1; bar <= 1; bar++) {
                m.panel(x + bar * bay * 0.19f, y + h * 0.23f, front + 2, h * 0.014f, h * 0.5f, wood, wood);
                m.panel(x, y + h * (0.47f + bar * 0.125f), front + 3, bay * 0.76f, h * 0.014f, wood, wood);
            }
        }
    }

    /** A hipped roof that sags from its ridge, and turns up at its corners. */
    private static void roof(Mason m, Form f, float y) {
        int ribs = 2 * f.bays(f.depth() * 0.2f);
        for (int side = 0; side < 4; side++) {
            int strips = side == 0 ? ribs : 4;
            for (int i = 0; i < strips; i++) {
                float from = 2f * i / strips - 1;
                float to = 2f * (i + 1) / strips - 1;
                int tile = toned(f.accent(), side == 0 && i % 2 == 0 ? 0.07f : 0);
                for (float up = 0; up < 0.9f; up += 1 / 3f) {
                    m.quad(
                            slope(f, side, from, up).add(0, y, 0),
                            slope(f, side, to, up).add(0, y, 0),
                            slope(f, side, to, up + 1 / 3f).add(0, y, 0),
                            slope(f, side, from, up + 1 / 3f).add(0, y, 0),
                            tile,
                            tile);
                }
                Vector3f left = slope(f, side, from, 0).add(0, y, 0);
                Vector3f right = slope(f, side, to, 0).add(0, y, 0);
                Vector3f drop = at(0, -f.height() * 0.06f, 0);
                int edge = toned(f.accent(), 0.3f);
                m.quad(new Vector3f(left).add(drop), new Vector3f(right).add(drop), right, left, edge, edge);
                int under = toned(f.colour(), -0.45f);
                m.triangle(right.add(drop), left.add(drop), at(0, y - f.height() * 0.06f, 0), under);
            }
        }
        float ridge = Math.max(f.width() - f.depth() * 0.8f, f.height() * 0.2f);
        m.box(0, y + f.height() * 0.94f, 0, ridge, f.height() * 0.1f, f.height() * 0.12f, toned(f.accent(), 0.2f));
    }

    private static Vector3f slope(Form f, int side, float along, float up) {
        float halfWidth = (f.width() - Math.min(f.width(), f.depth()) * 0.9f * up) / 2;
        float halfDepth = f.depth() / 2 * (1 - up);
        float curl = along * along * along * along * (1 - up) * (1 - up) * 0.2f;
        float y = f.height() * (0.45f * up + 0.55f * up * up + curl);
        return switch (side) {
            case 0 -> at(along * halfWidth, y, halfDepth);
            case 1 -> at(halfWidth, y, -along * halfDepth);
            case 2 -> at(-along * halfWidth, y, -halfDepth);
            default -> at(-halfWidth, y, along * halfDepth);
        };
    }

    static void gate(Mason m, Form f) {
        float h = f.height();
        float post = h * 0.042f;
        for (int sign = -1; sign <= 1; sign += 2) {
            Vector3f foot = at(sign * f.width() * 0.33f, 0, 0);
            m.lathe(foot, 8, f.colour(), post * 1.1f, 0, post * 0.85f, h * 0.9f);
            m.lathe(foot, 8, f.accent(), post * 1.4f, 0, post * 1.4f, h * 0.12f, post, h * 0.13f);
        }
        m.box(0, h * 0.68f, 0, f.width() * 0.88f, h * 0.06f, post, f.colour());
        m.box(0, h * 0.72f, post * 0.4f, h * 0.11f, h * 0.16f, post, f.accent());
        m.panel(0, h * 0.745f, post, h * 0.06f, h * 0.1f, 0xe0b050, 0xffe090);
        int pieces = 10;
        for (int i = 0; i < pieces; i++) {
            float from = f.across(i, pieces);
            float to = f.across(i + 1f, pieces);
            Vector3f left = at(from, h * (0.88f + 0.24f * from * from / f.width() / f.width()), 0);
            Vector3f right = at(to, h * (0.88f + 0.24f * to * to / f.width() / f.width()), 0);
            m.beam(left, post * 1.1f, right, post * 1.1f, f.colour());
            m.beam(left.mul(1.06f, 1.06f, 1), post, right.mul(1.06f, 1.06f, 1), post, f.accent());
        }
    }

    static void wall(Mason m, Form f) {
        float h = f.height();
        int bays = f.bays(h * 1.1f);
        float bay = f.width() / bays;
        for (int i = 0; i < bays; i++) {
            float x = f.across(i + 0.5f, bays);
            m.box(x, h * 0.24f, 0, bay, h * 0.6f, f.depth(), m.varied(f.colour(), 0.03f));
            for (int stone = -1; stone <= 1; stone++) {
                m.box(x + stone * bay / 3, 0, 0, bay / 3 - 1.5f, h * 0.24f, f.depth() + 8, m.varied(STONE, 0.14f));
            }
            m.box(f.across(i, bays), 0, 0, h * 0.06f, h * 0.84f, f.depth() + 10, toned(f.accent(), -0.2f));
            for (int rib = 0; rib < 8; rib++) {
                Vector3f base = at(x + (rib - 3.5f) * bay / 8, h * 0.84f, 0);
                m.taper(base, bay / 8, f.depth() + h * 0.3f, h * 0.16f, bay / 8, 8, toned(f.accent(), rib % 2 * 0.1f));
            }
        }
        m.box(0, h * 0.74f, 0, f.width(), h * 0.04f, f.depth() + 6, toned(f.accent(), -0.2f));
    }

    static void fence(Mason m, Form f) {
        float h = f.height();
        float d = f.depth();
        int bays = f.bays(h * 1.7f);
        for (int i = 0; i < bays; i++) {
            float x = f.across(i, bays);
            float bay = f.width() / bays;
            m.box(x, 0, 0, d, h, d, f.colour());
            m.lathe(at(x, h, 0), 6, f.accent(), d * 0.4f, 0, d * 0.65f, d * 0.5f, 0, d * 1.4f);
            m.box(x + bay / 2, h * 0.78f, 0, bay, d * 0.6f, d * 0.6f, f.colour());
            m.box(x + bay / 2, h * 0.5f, 0, bay, d * 0.4f, d * 0.4f, f.colour());
            m.box(x + bay / 2, h * 0.12f, 0, bay, d * 0.5f, d * 0.5f, f.colour());
            for (int bar = 1; bar < 4; bar++) {
                m.panel(
                        x + bay * bar / 4,
                        h * 0.14f,
                        0,
                        d * 0.36f,
                        h * (bar == 2 ? 0.66f : 0.38f),
                        f.colour(),
                        f.colour());
            }
        }
    }
}
