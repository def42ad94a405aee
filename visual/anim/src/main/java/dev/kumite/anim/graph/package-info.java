/**
 * From parameters to a pose: motions, state machines, layers and chooser tables. Descriptors and tables are immutable and
 * can be shared. Motions and layers belong to one character and one thread, and allocate nothing once built.
 */
@NullMarked
package dev.kumite.anim.graph;

import org.jspecify.annotations.NullMarked;
