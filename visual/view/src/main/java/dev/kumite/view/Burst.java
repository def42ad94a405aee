package dev.kumite.view;

import dev.kumite.view.internal.Cause;
import dev.kumite.view.internal.colour.Colours;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws the short-lived effects. Each is a function of its age alone, so it looks the same after a seek. */
final class Burst {
    private static final float GOLDEN_ANGLE = 2.39996f;
    private static final int RING_PIECES = 18;

    /** What happened, with the colour, radius in centimetres, count of rays and life that show it. */
    enum Kind {
        LIGHT(0xffc83c, 46, 7, 10),
        HEAVY(0xff8a1e, 78, 10, 16),
        COUNTER(0xff2a3c, 92, 13, 19),
        BLOCK(0x38a0ff, 56, 6, 12),
        PARRY(0x30f0b8, 78, 4, 18),
        THROW(0xb060ff, 62, 10, 14),
        SUPER(0x9fe4ff, 150, 12, 24),
        DUST(0xc8bcac, 46, 6, 18),
        CRASH(0xc8bcac, 88, 10, 26);

        final int colour;
        final float size;
        final int rays;
        final int lifeTicks;

        Kind(int colour, float size, int rays, int lifeTicks) {
            this.colour = colour;
            this.size = size;
            this.rays = rays;
            this.lifeTicks = lifeTicks;
        }
    }

    final Cause cause = new Cause();
    final Vector3f centre = new Vector3f();

    /** Along the floor, across the picture, and the way that the blow was going. */
    final Vector3f along = new Vector3f();

    Kind kind = Kind.LIGHT;
    int age = Integer.MAX_VALUE;

    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    boolean isLive() {
        return age < kind.lifeTicks;
    }

    void end() {
        age = Integer.MAX_VALUE;
    }

    void draw(Capsules glows) {
        float spent = (age + 0.5f) / kind.lifeTicks;
        float left = 1 - spent;
        float reach = kind.size * (1 - left * left * left);
        switch (kind) {
            case LIGHT -> star(spent, glows);
            case HEAVY, COUNTER -> {
                ring(reach * 0.45f, reach * 0.9f, 2.4f * left, glows);
                if (kind == Kind.COUNTER) {
                    ring(reach * 1.1f, reach * 1.1f, 1.8f * left, glows);
                }
                star(spent, glows);
                embers(spent, 1, glows);
            }
            case BLOCK -> {
                glows.ball(centre, reach, kind.colour).widened(along, 0.4f).faded(0.6f * left);
                ring(reach * 0.32f, reach, 3 * left, glows);
                ring(reach * 0.18f, reach * 0.56f, 2 * left, glows);
                embers(spent, -0.8f, glows);
            }
            case PARRY -> {
                ring(reach * 0.7f, reach * 0.7f, 3 * left, glows);
                star(spent, glows);
            }
            case THROW, SUPER -> gather(spent, glows);
            case DUST, CRASH -> dust(spent, glows);
        }
    }

    /** Spikes, widest near their root, with a white heart. A parry's four make an upright cross. */
    private void star(float spent, Capsules glows) {
        float left = 1 - spent;
        float reach = kind.size * (1.3f - 0.7f * left * left * left);
        glows.ball(centre, kind.size * 0.7f * left, kind.colour).faded(0.6f * left);
        for (int i = 0; i < kind.rays; i++) {
            boolean cross = kind == Kind.PARRY;
            float angle = cross ? i * Ease.TURN / 4 : (cause.tick() % 97 + i) * GOLDEN_ANGLE;
            float length = cross ? reach : reach * (0.5f + 0.22f * (i % 3) + 0.2f * Ease.cos(angle));
            float width = kind.size * 0.075f * left * left;
            polar(angle, length * (0.1f + 0.85f * spent), from);
            polar(angle, length, to);
            glows.rod(from, width, to, 0.1f, kind.colour);
            glows.rod(from, width * 0.5f, to.lerp(from, 0.3f), 0.1f, Colours.WHITE);
        }
        glows.ball(centre, kind.size * 0.24f * left * left * left, Colours.WHITE);
    }

    private void embers(float spent, float way, Capsules glows) {
        for (int i = 0; i < kind.rays; i++) {
            float angle = Ease.sin((cause.tick() % 89 + i) * GOLDEN_ANGLE) * 1.1f + 0.2f;
            float length = way * kind.size * (1.1f + 0.3f * (i % 4)) * (float) Math.sqrt(spent);
            polar(angle, length, to).y -= 30 * spent * spent;
            polar(angle, length * 0.88f, from).y -= 22 * spent * spent;
            glows.rod(from, 0.3f, to, 1.7f * (1 - spent), Colours.mix(Colours.WHITE, kind.colour, 0.3f + spent));
        }
    }

    /** Light that closes in, where a blow's flies out. */
    private void gather(float spent, Capsules glows) {
        float left = 1 - spent;
        float reach = kind.size * left;
        glows.ball(centre, kind.size * 0.5f, kind.colour).faded(0.4f * left);
        ring(reach * 0.7f, reach * 0.7f, 2.4f * left, glows);
        for (int i = 0; i < kind.rays; i++) {
            float angle = i * Ease.TURN / kind.rays + spent;
            glows.rod(
                    polar(angle, reach * 0.8f, from),
                    0.2f,
                    polar(angle, reach * (1.15f + 0.25f * (i % 2)), to),
                    2.6f * left,
                    Colours.mix(kind.colour, Colours.WHITE, 0.4f));
        }
    }

    private void dust(float spent, Capsules glows) {
        float left = 1 - spent;
        for (int i = 0; i < kind.rays; i++) {
            float angle = (cause.tick() % 97 + i) * GOLDEN_ANGLE;
            float reach = kind.size * (1.3f - left * left) * (0.7f + 0.15f * (i % 3));
            float radius = kind.size * (0.2f + 0.22f * spent) * (0.8f + 0.3f * (i % 2));
            to.set(centre).add(Ease.cos(angle) * reach, radius * (0.35f + 0.6f * spent), Ease.sin(angle) * reach);
            glows.ball(to, radius, kind.colour).faded(0.9f * left);
        }
    }

    private void ring(float halfWidth, float halfHeight, float thickness, Capsules glows) {
        point(halfWidth, 0, to);
        for (int i = 1; i <= RING_PIECES; i++) {
            float angle = i * Ease.TURN / RING_PIECES;
            from.set(to);
            point(Ease.cos(angle) * halfWidth, Ease.sin(angle) * halfHeight, to);
            glows.rod(from, thickness, to, thickness, Colours.mix(kind.colour, Colours.WHITE, 0.2f));
        }
    }

    private Vector3f polar(float angle, float length, Vector3f into) {
        return point(Ease.cos(angle) * length, Ease.sin(angle) * length, into);
    }

    private Vector3f point(float forward, float up, Vector3f into) {
        return into.set(centre).fma(forward, along).add(0, up, 0);
    }

    void start(Kind started, Vector3fc way) {
        kind = started;
        along.set(way);
        age = 0;
    }
}
