package dev.kumite.cli;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Replay;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.picture.Gif;
import dev.kumite.view.picture.Painter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a replay is filmed, and the filming. */
final class GifOptions {
    static final List<String> NAMES = List.of("--from", "--to", "--width", "--boxes");

    private static final int DEFAULT_TICKS = 600;
    private static final int MIN_WIDTH = 160;

    /** Players of GIFs cannot keep up with more than 50 frames a second. */
    private static final int TICKS_A_FRAME = 2;

    @Option(names = "--from", paramLabel = "TICK", description = "The GIF's first tick. The default is 0.")
    int from;

    @Option(
            names = "--to",
            paramLabel = "TICK",
            description = "The tick before which it ends. By default, 600 ticks on.")
    @Nullable
    Integer to;

    @Option(
            names = "--width",
            paramLabel = "PIXELS",
            description = "Its width. The default is 640, and the shape is 16:9.")
    int width = 640;

    @Option(names = "--boxes", description = "Draws hit, hurt and push boxes on it.")
    boolean boxes;

    void check(Replay replay, Invocation invocation) {
        if (from < 0 || from >= replay.ticks()) {
            throw invocation.wrongCall(
                    "--from is " + from + ", but the replay has " + replay.ticks() + " ticks, from 0");
        }
        if (to != null && to <= from) {
            throw invocation.wrongCall("--to must be after --from, which is " + from);
        }
        if (width < MIN_WIDTH || width > Painter.MAX_SIDE) {
            throw invocation.wrongCall("--width is from " + MIN_WIDTH + " to " + Painter.MAX_SIDE + ", not " + width);
        }
    }

    void film(Replay replay, Match match, Path file, Invocation invocation) throws IOException {
        System.setProperty("java.awt.headless", "true"); // Or Java2D would call on whatever display is named.
        int end = Math.min(replay.ticks(), to == null ? from + DEFAULT_TICKS : to);
        var painter = new Painter(width, width * 9 / 16);
        painter.showBoxes(boxes);
        var playback = new Playback(replay, match);
        var view = new MatchView(match, LookFiles.shared());
        var events = new Events();
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file));
                var gif = new Gif(out);
                var progress = new Progress(invocation.err(), "Drawing", (end - from - 1) / TICKS_A_FRAME + 1)) {
            // The view follows from tick 0, so that camera, sparks and combo counts are as they were in the game.
            for (int tick = 0; tick < end && playback.step(events); tick++) {
                view.update(events);
                if (tick >= from && (tick - from) % TICKS_A_FRAME == 0) {
                    gif.add(
                            painter.paint(view),
                            TICKS_A_FRAME / (double) replay.info().tickRate());
                    progress.advance();
                }
            }
        }
        invocation.err().println("Drew ticks " + from + " to " + (end - 1) + " of " + replay.ticks() + ".");
        if (!Painter.canWrite()) {
            invocation.err().println("warning: this machine has no font, so the picture has no names or clock");
        }
    }
}
