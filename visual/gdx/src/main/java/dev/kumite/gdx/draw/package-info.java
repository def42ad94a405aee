/**
 * Draws a {@link dev.kumite.view.MatchView} with libGDX: {@link dev.kumite.gdx.draw.SceneRenderer} for the stage and
 * fighters, and {@link dev.kumite.gdx.draw.Hud} over it. Make and use them on libGDX's thread.
 */
@NullMarked
package dev.kumite.gdx.draw;

import org.jspecify.annotations.NullMarked;
