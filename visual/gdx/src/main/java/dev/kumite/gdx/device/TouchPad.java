package dev.kumite.gdx.device;

import dev.kumite.input.Buttons;
import dev.kumite.input.Directions;
import java.util.ArrayList;
import java.util.List;

/**
 * An on-screen pad: round zones that each hold one or more bits while a pointer is on them. A pointer can slide from
 * zone to zone, and several can be down at once. Lengths are in {@linkplain Devices#resize units}. Only making one
 * allocates. Use it on libGDX's thread.
 */
public final class TouchPad {
    private static final int MAX_POINTERS = 20;

    /** A thumb that is a little outside every zone still gets the nearest. */
    private static final float SLACK = 1.6f;

    private static final float BUTTON_SPACING = 92;
    private static final int BUTTONS_IN_A_ROW = 3;
    private static final int MAX_BUTTONS = 9;

    private final List<Zone> zones;
    private final long[] byPointer = new long[MAX_POINTERS];

    /** A place to touch. Immutable. */
    public static final class Zone {
        private final String label;
        private final float x;
        private final float y;
        private final float radius;
        private final long bits;

        /**
         * Makes one.
         *
         * @param x is its centre's distance from the left edge, or if negative from the right edge
         * @param y is its centre's height above the bottom edge
         */
        public Zone(String label, float x, float y, float radius, long bits) {
            this.label = label;
            this.x = x;
            this.y = y;
            this.radius = radius;
            this.bits = bits;
        }

        /** Returns what is written on it. */
        public String label() {
            return label;
        }

        /** Returns its centre's distance from the left edge of a window that is so many units wide. */
        public float left(float width) {
            return x < 0 ? width + x : x;
        }

        /** Returns its centre's height above the bottom edge. */
        public float y() {
            return y;
        }

        /** Returns its radius. */
        public float radius() {
            return radius;
        }

        /** Returns the bits of an input word that it holds. */
        public long bits() {
            return bits;
        }
    }

    /** Makes a pad with a layout of one's own. */
    public TouchPad(List<Zone> zones) {
        this.zones = List.copyOf(zones);
    }

    /** Makes the usual pad: eight directions on the left, and on the right the first nine buttons and LP with LK. */
    public static TouchPad standard(Buttons buttons) {
        var zones = new ArrayList<Zone>();
        for (int x = -1; x <= 1; x++) {
            for (int y = -1; y <= 1; y++) {
                long bits = (x < 0 ? Directions.LEFT : 0)
                        | (x > 0 ? Directions.RIGHT : 0)
                        | (y < 0 ? Directions.DOWN : 0)
                        | (y > 0 ? Directions.UP : 0);
                float reach = x != 0 && y != 0 ? 66 : 92;
                zones.add(new Zone("", 170 + x * reach, 220 + y * reach, x != 0 && y != 0 ? 27 : 35, bits));
            }
        }
        List<String> names = buttons.names();
        for (int i = 0; i < Math.min(names.size(), MAX_BUTTONS); i++) {
            int row = i / BUTTONS_IN_A_ROW;
            float x = -264 + i % BUTTONS_IN_A_ROW * BUTTON_SPACING;
            zones.add(new Zone(names.get(i), x, 312 - row * BUTTON_SPACING, 39, buttons.mask(names.get(i))));
        }
        if (buttons.has("LP") && buttons.has("LK")) {
            zones.add(new Zone("LP+LK", -352, 266, 39, buttons.mask("LP") | buttons.mask("LK")));
        }
        return new TouchPad(zones);
    }

    /** Returns its zones. */
    public List<Zone> zones() {
        return zones;
    }

    /** Returns whether a pointer holds just what this zone does. */
    public boolean touched(Zone zone) {
        for (long bits : byPointer) {
            if (bits != 0 && bits == zone.bits()) {
                return true;
            }
        }
        return false;
    }

    long held() {
        long held = 0;
        for (long bits : byPointer) {
            held |= bits;
        }
        return held;
    }

    void place(int pointer, float x, float up, float width) {
        long bits = 0;
        float nearest = SLACK;
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            float radii = (float) Math.hypot(x - zone.left(width), up - zone.y()) / zone.radius();
            if (radii < nearest) {
                nearest = radii;
                bits = zone.bits();
            }
        }
        hold(pointer, bits);
    }

    void hold(int pointer, long bits) {
        if (pointer >= 0 && pointer < MAX_POINTERS) {
            byPointer[pointer] = bits;
        }
    }
}
