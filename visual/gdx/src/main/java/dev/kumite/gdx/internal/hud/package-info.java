/** The heads-up display, and the flat shapes, text and portraits that it shares with the game's menus. */
@NullMarked
package dev.kumite.gdx.internal.hud;

import org.jspecify.annotations.NullMarked;
