/** Reads {@code .vxmoveset} files, with their bases and their clips, and charts their coverage. */
@NullMarked
package dev.kumite.assets.moveset;

import org.jspecify.annotations.NullMarked;
