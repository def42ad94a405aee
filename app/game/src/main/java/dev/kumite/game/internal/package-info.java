/** The game's screens, settings and loop. Its few public types are for {@code dev.kumite.game} and the command line. */
@NullMarked
package dev.kumite.game.internal;

import org.jspecify.annotations.NullMarked;
