/** Reads {@code .vxmoveset} files, with their bases and their clips. */
@NullMarked
package dev.kumite.assets.moveset;

import org.jspecify.annotations.NullMarked;
