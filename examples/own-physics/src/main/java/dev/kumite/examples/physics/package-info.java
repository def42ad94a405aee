/** A fight on ice. Movement and collision are the game's own; moves, contact, combos, meters and rounds are the engine's. */
@NullMarked
package dev.kumite.examples.physics;

import org.jspecify.annotations.NullMarked;
