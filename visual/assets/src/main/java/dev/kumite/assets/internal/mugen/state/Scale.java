package dev.kumite.assets.internal.mugen.state;

/**
 * How a character's units become ours. Power needs none: a bar is 1,000 in both. Immutable.
 *
 * @param cm centimetres in one of its pixels
 * @param health health in one point of its life
 * @param damage damage in one point of its damage
 * @param localWidth the width of the screen in its pixels, by which MUGEN scales its own defaults
 */
public record Scale(double cm, double health, double damage, int localWidth) {
    /** Returns a length or speed that MUGEN gives for a screen 320 wide, in the character's pixels. */
    double fromStandard(double pixels) {
        return pixels * localWidth / 320;
    }
}
