/** The rules of a relay, with no socket or thread of their own, so that a server and the simulator share them. */
@NullMarked
package dev.kumite.net.relay;

import org.jspecify.annotations.NullMarked;
