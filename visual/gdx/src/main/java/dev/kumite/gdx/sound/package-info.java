/** Plays sounds and music through libGDX. */
@NullMarked
package dev.kumite.gdx.sound;

import org.jspecify.annotations.NullMarked;
