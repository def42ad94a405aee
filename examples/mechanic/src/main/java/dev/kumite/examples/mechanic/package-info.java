/** A mechanic that is added from outside the engine, through its public interfaces alone. */
@NullMarked
package dev.kumite.examples.mechanic;

import org.jspecify.annotations.NullMarked;
