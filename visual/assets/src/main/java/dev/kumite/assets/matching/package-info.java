/** Reads {@code .vxmotion} files into databases for motion matching. */
@NullMarked
package dev.kumite.assets.matching;

import org.jspecify.annotations.NullMarked;
