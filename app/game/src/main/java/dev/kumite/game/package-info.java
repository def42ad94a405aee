/** The playable game, on a roster of one's own: start at {@link dev.kumite.game.Game#launch}. */
@NullMarked
package dev.kumite.game;

import org.jspecify.annotations.NullMarked;
