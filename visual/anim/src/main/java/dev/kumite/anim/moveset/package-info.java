/**
 * Move sets: flat tables of clips, in which picking one is a query. Rows and rules compose into a {@link
 * dev.kumite.anim.moveset.MoveSet}, which needs no rig; baking loads its clips for a skeleton, and a {@link
 * dev.kumite.anim.moveset.MoveSetPlayer} plays that. Sets are immutable and can be shared. Queries and players belong to one
 * character and one thread, and allocate nothing once built.
 */
@NullMarked
package dev.kumite.anim.moveset;

import org.jspecify.annotations.NullMarked;
