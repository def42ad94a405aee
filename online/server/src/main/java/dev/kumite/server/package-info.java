/** Puts a relay's rules on a real UDP port, and its health and metrics on an HTTP one. */
@NullMarked
package dev.kumite.server;

import org.jspecify.annotations.NullMarked;
