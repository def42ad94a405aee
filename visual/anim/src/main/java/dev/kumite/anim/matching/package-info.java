/**
 * Motion matching: playing whichever frame of a heap of clips best continues the pose and best follows the way ahead. {@link
 * dev.kumite.anim.matching.Passage}s bake into a {@link dev.kumite.anim.matching.Database}, and a {@link
 * dev.kumite.anim.matching.MatchingPlayer} plays any number of those. Databases are immutable and can be shared. A player belongs
 * to one character and one thread, and allocates nothing once built.
 */
@NullMarked
package dev.kumite.anim.matching;

import org.jspecify.annotations.NullMarked;
