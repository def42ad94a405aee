/** Reads Biovision motion capture. */
@NullMarked
package dev.kumite.assets.internal.bvh;

import org.jspecify.annotations.NullMarked;
