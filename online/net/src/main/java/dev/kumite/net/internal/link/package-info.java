/** Authenticated links between machines, direct or through a relay. They know nothing of games. */
@NullMarked
package dev.kumite.net.internal.link;

import org.jspecify.annotations.NullMarked;
