/**
 * Pictures of a match with no window, display or graphics card. {@link dev.kumite.view.picture.Painter} draws one,
 * {@link dev.kumite.view.picture.MovePainter} one of a move, and
 * {@link dev.kumite.view.picture.Gif} joins many. Where a display is named but may be out of reach, run with
 * {@code -Djava.awt.headless=true}.
 */
@NullMarked
package dev.kumite.view.picture;

import org.jspecify.annotations.NullMarked;
