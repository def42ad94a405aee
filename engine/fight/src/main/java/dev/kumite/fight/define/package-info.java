/**
 * Everything that an author can say about a fighter, a stage or a ruleset.
 *
 * <p>Each {@code Def} class holds the keys of one kind of definition, its {@code SHAPE}, and a {@code BLANK} to start
 * from. A key's description is its documentation here, in editors and in the manual. Lengths are centimetres, times are
 * ticks, and x is the way the fighter faces.
 */
@NullMarked
package dev.kumite.fight.define;

import org.jspecify.annotations.NullMarked;
