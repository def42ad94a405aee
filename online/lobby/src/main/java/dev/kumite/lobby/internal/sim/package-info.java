/** A crowd of real lobby clients and the real server rules, on a simulated network and clock. */
@NullMarked
package dev.kumite.lobby.internal.sim;

import org.jspecify.annotations.NullMarked;
