/**
 * Turns held buttons into commands. A {@link dev.kumite.input.History} records one input word a tick, and a
 * {@link dev.kumite.input.CommandBuffer} matches a set of commands against it and keeps them until they are used.
 * {@link dev.kumite.input.CommandReader} joins the two for a game that wants nothing else of the engine.
 */
@NullMarked
package dev.kumite.input;

import org.jspecify.annotations.NullMarked;
