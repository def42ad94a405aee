/**
 * What a match looks like, as plain numbers. Start at {@link dev.kumite.view.MatchView}.
 *
 * <p>Lengths are centimetres. The space is right-handed with y up, so its z is the simulation's negated. Colours are
 * {@code 0xRRGGBB}.
 */
@NullMarked
package dev.kumite.view;

import org.jspecify.annotations.NullMarked;
