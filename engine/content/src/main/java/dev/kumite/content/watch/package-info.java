/** Loading again when a file that a load read is saved. */
@NullMarked
package dev.kumite.content.watch;

import org.jspecify.annotations.NullMarked;
