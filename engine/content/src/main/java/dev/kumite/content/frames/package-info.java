/** Makes a playable fighter from a frame-data spreadsheet. Start at {@link dev.kumite.content.frames.FrameImport}. */
@NullMarked
package dev.kumite.content.frames;

import org.jspecify.annotations.NullMarked;
