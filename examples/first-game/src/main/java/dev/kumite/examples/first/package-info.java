/** A libGDX game of one's own on the library, in one file. */
@NullMarked
package dev.kumite.examples.first;

import org.jspecify.annotations.NullMarked;
