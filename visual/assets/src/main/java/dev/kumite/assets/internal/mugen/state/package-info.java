/**
 * Turns a MUGEN character's states into ordinary moves. Each state is played tick by tick ahead of time: what its clock
 * and animation decide becomes windows, what the match decides becomes expressions, and the rest becomes notes.
 */
@NullMarked
package dev.kumite.assets.internal.mugen.state;

import org.jspecify.annotations.NullMarked;
