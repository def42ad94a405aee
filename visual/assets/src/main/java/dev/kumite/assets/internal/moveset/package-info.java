/** A move set's queries, explanations and coverage in words and pictures, for the command and the lab. */
@NullMarked
package dev.kumite.assets.internal.moveset;

import org.jspecify.annotations.NullMarked;
