/** The book-keeping of a fight: combos, meters, rounds and arenas. Each keeps its fields in a state and works alone. */
@NullMarked
package dev.kumite.fight.part;

import org.jspecify.annotations.NullMarked;
