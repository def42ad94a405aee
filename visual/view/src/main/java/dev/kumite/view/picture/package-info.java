/**
 * Pictures of a match with no window, display or graphics card. {@link dev.kumite.view.picture.Painter} draws one, and
 * {@link dev.kumite.view.picture.MovePainter} one of a move. Where a display is named but may be out of reach, run with
 * {@code -Djava.awt.headless=true}.
 */
@NullMarked
package dev.kumite.view.picture;

import org.jspecify.annotations.NullMarked;
