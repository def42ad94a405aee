/** The sound files that content names in its cues. */
@NullMarked
package dev.kumite.assets.sound;

import org.jspecify.annotations.NullMarked;
