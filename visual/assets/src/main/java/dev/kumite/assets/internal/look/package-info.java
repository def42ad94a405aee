/** Builds a look from a fighter's hints, its costume, model or sprites, and its pose files. */
@NullMarked
package dev.kumite.assets.internal.look;

import org.jspecify.annotations.NullMarked;
