package dev.kumite.view.internal.body;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.internal.colour.Colours;
import java.awt.Color;
import java.util.Map;
import java.util.TreeMap;

/** A costume's colours by name, in one colouring. */
final class Swatches {
    /** The colours that are a fighter's own, and not its clothes'. */
    private static final Map<String, Integer> NATURAL = Map.of("skin", 0xd9a273, "hair", 0x2b2024, "eyes", 0x4a2c1c);

    private final Map<String, Integer> colours = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Swatches() {
        colours.putAll(NATURAL);
    }

    /** Gives a name to a colour that is written in hex, and returns the colour. */
    int put(String name, String hex) {
        int colour = Colours.parse(hex)
                .orElseThrow(() -> new ProblemException(
                        Wording.quote(hex) + " is not a colour; write one as \"#cc8833\", with the quotes"));
        colours.put(name, colour);
        return colour;
    }

    /** Returns a colour, given its name or its hex. */
    int get(String written) {
        Integer named = colours.get(written);
        return named != null
                ? named
                : Colours.parse(written)
                        .orElseThrow(() -> new ProblemException(Wording.unknown("colour", written, colours.keySet())));
    }

    /** Turns the hues of the clothes by a share of the colour wheel. */
    void turn(float share) {
        colours.replaceAll((name, colour) -> {
            float[] hsb = Color.RGBtoHSB(colour >> 16, colour >> 8 & 0xff, colour & 0xff, null);
            return NATURAL.containsKey(name) ? colour : Color.HSBtoRGB(hsb[0] + share, hsb[1], hsb[2]) & Colours.WHITE;
        });
    }
}
