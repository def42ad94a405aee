package dev.kumite.view;

import static dev.kumite.view.Triangles.at;
import static dev.kumite.view.Triangles.round;

import java.util.Map;
import java.util.Random;
import org.joml.Vector3f;

/** A stage's floor and surroundings, made from its size, its look and the ruleset's mover. */
public final class Scenery {
    private static final float TILE = 100;
    private static final float EDGE = 14;
    private static final float DROP = 150;

    /** Room at a wall for limbs that overhang the push box. */
    private static final float CLEARANCE = 14;

    private static final float HORIZON = 30_000;
    private static final int LAMP = 0xffe2a0;

    private final Triangles floor = new Triangles();
    private final Triangles backdrop = new Triangles();
    private final Random random = new Random(7);
    private final Ground ground;
    private final int sky;
    private final int horizon;
    private final int boards;
    private final int trim;
    private final int shade;
    private final float level;

    Scenery(Ground ground, Map<String, String> look) {
        this.ground = ground;
        sky = Colours.hinted(look, "sky", 0x2a2550);
        horizon = Colours.hinted(look, "horizon", 0xf09a62);
        boards = Colours.mix(Colours.hinted(look, "floor", 0x9a7350), horizon, 0.14f);
        trim = Colours.hinted(look, "trim", 0xa8322c);
        shade = Colours.mix(sky, Colours.INK, 0.45f);
        level = ground.walled() && ground.kind() != Ground.Kind.ROUND ? -12 : -DROP;
        landscape();
        if (ground.kind() == Ground.Kind.ROUND) {
            disc();
        } else {
            platform();
        }
    }

    /** Returns the surface on which shadows fall. */
    public Triangles floor() {
        return floor;
    }

    /** Returns everything else. */
    public Triangles backdrop() {
        return backdrop;
    }

    /** Returns the colour of the sky overhead. */
    public int sky() {
        return sky;
    }

    int trim() {
        return trim;
    }

    private void landscape() {
        int dusk = Colours.mix(horizon, sky, 0.6f);
        backdrop.band(HORIZON, level, horizon, HORIZON, 3000, dusk);
        backdrop.band(HORIZON, 3000, dusk, HORIZON, 7000, sky);
        // Misty and pale, so that dark clothes stand out against it.
        int land = Colours.mix(Colours.mix(sky, horizon, 0.34f), Colours.WHITE, 0.1f);
        int haze = Colours.mix(land, horizon, 0.55f);
        backdrop.band(0, level, land, 7000, level, haze);
        backdrop.band(7000, level, haze, HORIZON, level, horizon);
        ridge(24_000, 2300, 0.66f);
        ridge(17_000, 1050, 0.45f);
        ridge(11_000, 380, 0.28f);
    }

    private void ridge(float radius, float height, float haze) {
        int peaks = 110;
        float[] tops = new float[peaks];
        for (int i = 0; i < peaks; i++) {
            tops[i] = height
                    * (0.55f + 0.25f * Ease.sin(i * 13 * Ease.TURN / peaks + radius) + 0.3f * random.nextFloat());
        }
        for (int i = 0; i < peaks; i++) {
            float from = i / (float) peaks;
            float to = (i + 1f) / peaks;
            backdrop.quad(
                    round(from, radius, level),
                    round(to, radius, level),
                    round(to, radius, tops[(i + 1) % peaks]),
                    round(from, radius, tops[i]),
                    Colours.mix(shade, horizon, haze + 0.16f),
                    Colours.mix(shade, horizon, haze));
        }
    }

    private void disc() {
        float radius = ground.halfWidth() + (ground.walled() ? CLEARANCE : 0);
        int rings = Math.max(2, Math.round(radius / TILE));
        int sectors = 64;
        for (int ring = 0; ring < rings; ring++) {
            float inner = (radius - EDGE) * ring / rings;
            float outer = (radius - EDGE) * (ring + 1) / rings;
            for (int i = 0; i < sectors; i++) {
                float from = i / (float) sectors;
                float to = (i + 1) % sectors / (float) sectors;
                int colour = ring == 0 ? Colours.mix(boards, trim, 0.45f) : tile(ring + i / 4, 0);
                floor.quad(
                        round(from, inner, 0),
                        round(to, inner, 0),
                        round(to, outer, 0),
                        round(from, outer, 0),
                        colour,
                        colour);
            }
        }
        floor.band(radius - EDGE, 0, trim, radius, 0, trim);
        backdrop.band(radius, 0, Colours.mix(boards, Colours.INK, 0.45f), radius, level, shade);
        int lamps = 22;
        for (int i = 0; i < lamps; i++) {
            // Further out than the camera ever swings, so that none comes between it and the fight.
            lamp(round(i / (float) lamps, radius * 2 + 1300, level), 360);
        }
    }

    private void platform() {
        float margin = ground.walled() ? CLEARANCE : 0;
        float right = ground.halfWidth() + margin;
        float back = -ground.halfDepth() - (ground.kind() == Ground.Kind.LINE ? 0 : CLEARANCE);
        boolean line = ground.kind() == Ground.Kind.LINE;
        float front = line ? (ground.walled() ? 900 : 100) : -back;
        tiles(right - EDGE, back + EDGE, front - EDGE);
        floor.slab(-right, right, back, back + EDGE, 0, trim);
        floor.slab(-right, right, front - EDGE, front, 0, trim);
        backdrop.wall(
                at(-right, level, front), at(right, level, front), -level, Colours.mix(boards, Colours.INK, 0.55f));
        for (int sign = -1; sign <= 1; sign += 2) {
            floor.slab(sign * right, sign * (right - EDGE), back + EDGE, front - EDGE, 0, trim);
            backdrop.wall(
                    at(sign * right, level, back),
                    at(sign * right, level, front),
                    -level,
                    Colours.mix(boards, Colours.INK, 0.65f));
            if (ground.walled()) {
                endWall(sign * (right + 15), back, line ? 110 : front);
            }
        }
        if (ground.kind() == Ground.Kind.BELT) {
            houses(right + 900, back);
        } else {
            railing(right, back - (ground.walled() ? 10 : 420));
        }
    }

    private void tiles(float right, float back, float front) {
        int columns = 2 * Math.max(1, Math.round(right / TILE));
        int rows = Math.max(1, Math.round((front - back) / TILE));
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                floor.slab(
                        Ease.between(-right, right, column / (float) columns),
                        Ease.between(-right, right, (column + 1f) / columns),
                        Ease.between(back, front, row / (float) rows),
                        Ease.between(back, front, (row + 1f) / rows),
                        0,
                        tile(row + column, 0.16f * (1 - row / (float) rows)));
            }
        }
    }

    private int tile(int parity, float gloom) {
        return Colours.mix(boards, shade, gloom + parity % 2 * 0.09f + random.nextFloat() * 0.04f);
    }

    private void endWall(float x, float back, float front) {
        float height = ground.kind() == Ground.Kind.FIELD ? 70 : 210;
        Vector3f base = at(x, level, (back + front) / 2);
        backdrop.block(base, 30, height - level, front - back, Colours.mix(boards, horizon, 0.35f));
        backdrop.block(base.add(0, height - level, 0), 44, 14, front - back + 14, trim);
    }

    private void railing(float right, float z) {
        int bays = Math.max(2, Math.round(right / 150));
        int wood = Colours.mix(trim, shade, 0.45f);
        for (int i = 0; i <= bays; i++) {
            lamp(at(Ease.between(-right, right, i / (float) bays), level, z), 185 - level);
        }
        if (ground.walled()) {
            backdrop.block(at(0, 62, z), right * 2, 8, 8, wood);
            backdrop.block(at(0, 24, z), right * 2, 5, 5, wood);
            for (float x = -right; x < right; x += right / bays / 3) {
                backdrop.block(at(x, level, z), 4, 62 - level, 4, wood);
            }
        }
    }

    private void lamp(Vector3f base, float height) {
        int wood = Colours.mix(trim, shade, 0.45f);
        backdrop.block(base, 13, height, 13, wood);
        backdrop.block(base.add(0, height, 0), 28, 4, 28, shade);
        backdrop.block(base.add(0, 4, 0), 21, 27, 21, LAMP);
        backdrop.block(base.add(0, 27, 0), 40, 6, 40, shade);
        backdrop.block(base.add(0, 6, 0), 18, 6, 18, shade);
    }

    private void houses(float right, float z) {
        float left = -right;
        while (left < right) {
            int windows = 2 + random.nextInt(3);
            int storeys = 1 + random.nextInt(3);
            float width = windows * 110 + 40;
            float face = z - 40 - random.nextInt(70);
            int paint = Colours.mix(Colours.mix(trim, horizon, random.nextFloat()), shade, 0.62f);
            backdrop.block(at(left + width / 2, level, face - 150), width, storeys * 170 + 60, 300, paint);
            for (int i = 0; i < windows * storeys; i++) {
                int storey = i / windows;
                Vector3f sill = at(left + 75 + i % windows * 110, 65 + storey * 170, face);
                backdrop.block(sill, 56, 84, 6, random.nextInt(3) == 0 ? shade : Colours.mix(LAMP, paint, 0.35f));
            }
            left += width + 25;
        }
    }
}
