/** The engine's own movers and mechanics. They use only what a game's own could. Not public API. */
@NullMarked
package dev.kumite.fight.internal.builtin;

import org.jspecify.annotations.NullMarked;
