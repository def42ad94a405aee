/** Pong, written with no thought of the network, and then put online with {@code kumite-net} alone. */
@NullMarked
package dev.kumite.examples.pong;

import org.jspecify.annotations.NullMarked;
