/**
 * Draws a {@link dev.kumite.view.MatchView} with libGDX. {@link dev.kumite.gdx.draw.MatchRenderer} draws all of it,
 * {@link dev.kumite.gdx.draw.SceneRenderer} all but the HUD, and {@link dev.kumite.gdx.draw.FigureRenderer} figures
 * alone. Make and use them on libGDX's thread, once the application has been created.
 */
@NullMarked
package dev.kumite.gdx.draw;

import org.jspecify.annotations.NullMarked;
