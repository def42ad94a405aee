/** Training with no window: a match, a dummy on a controller, and the instruments that watch them. */
@NullMarked
package dev.kumite.lab.train;

import org.jspecify.annotations.NullMarked;
