/**
 * A network and clocks that exist only in memory, so that an hour of bad connection is a seeded test that takes a second.
 * {@link dev.kumite.net.sim.Scenario} runs real rooms and sessions on them. Nothing here is thread-safe.
 */
@NullMarked
package dev.kumite.net.sim;

import org.jspecify.annotations.NullMarked;
