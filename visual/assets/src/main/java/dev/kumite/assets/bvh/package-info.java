/** Reads Biovision motion capture. */
@NullMarked
package dev.kumite.assets.bvh;

import org.jspecify.annotations.NullMarked;
