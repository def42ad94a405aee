/** The playable game. A game of one's own can open it on its own roster with {@link dev.kumite.game.Game#launch}. */
@NullMarked
package dev.kumite.game;

import org.jspecify.annotations.NullMarked;
