/** Reads how things look and sound. Nothing read here can change a match. */
@NullMarked
package dev.kumite.assets;

import org.jspecify.annotations.NullMarked;
