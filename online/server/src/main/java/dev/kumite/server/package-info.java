/** Puts a relay and a lobby on a real UDP port, the lobby's JSON gateway on a TCP one, and health and metrics on HTTP. */
@NullMarked
package dev.kumite.server;

import org.jspecify.annotations.NullMarked;
