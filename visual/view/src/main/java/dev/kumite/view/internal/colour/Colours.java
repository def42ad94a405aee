package dev.kumite.view.internal.colour;

import dev.kumite.view.internal.Hints;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours as {@code 0xRRGGBB}. */
public final class Colours {
    /** Pure white. */
    public static final int WHITE = 0xffffff;

    /** The near black of outlines and panels. */
    public static final int INK = 0x12101a;

    private static final int[] PLAYERS = {0xf0483e, 0x3d8bff, 0xffc233, 0x3ecf72};

    private static final Pattern HEX = Pattern.compile("#?((?:\\p{XDigit}{3}){1,2})");

    private Colours() {}

    /** Returns the colour that marks a slot or a team. */
    public static int ofPlayer(int index) {
        return PLAYERS[Math.floorMod(index, PLAYERS.length)];
    }

    /** Returns the colour that lies this share of the way from one to another. */
    public static int mix(int from, int to, float share) {
        float part = Math.max(0, Math.min(1, share));
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int first = from >> shift & 0xff;
            mixed |= Math.round(first + ((to >> shift & 0xff) - first) * part) << shift;
        }
        return mixed;
    }

    /** Returns the red part, from 0 to 1. */
    public static float red(int colour) {
        return (colour >> 16 & 0xff) / 255f;
    }

    /** Returns the green part, from 0 to 1. */
    public static float green(int colour) {
        return (colour >> 8 & 0xff) / 255f;
    }

    /** Returns the blue part, from 0 to 1. */
    public static float blue(int colour) {
        return (colour & 0xff) / 255f;
    }

    /** Reads {@code #c83}, {@code #cc8833} or {@code cc8833}. */
    public static OptionalInt parse(String text) {
        Matcher hex = HEX.matcher(text.strip());
        if (!hex.matches()) {
            return OptionalInt.empty();
        }
        String digits = hex.group(1);
        return OptionalInt.of(Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16));
    }

    /** Reads a hint as {@link #parse} does. One that is no colour is ignored. */
    public static int hinted(Map<String, String> look, String name, int otherwise) {
        return parse(Hints.get(look, name)).orElse(otherwise);
    }
}
