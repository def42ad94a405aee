package dev.kumite.cli;

import dev.kumite.game.internal.Meeting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of someone who plays online. */
final class PlayerOptions {
    @Option(
            names = "--fighter",
            paramLabel = "NAME",
            split = ",",
            description = "Your pick, or a tag team as A,B,C. In a window you can still change it.")
    List<String> fighters = new ArrayList<>();

    @Option(
            names = "--delay",
            paramLabel = "TICKS",
            description = "The input delay, or auto to follow the ping. By default, as in the settings: at first 2.")
    @Nullable
    String delay;

    @Option(names = "--side", paramLabel = "SIDE", description = "Where on your own screen you start: left or right.")
    Meeting.Side side = Meeting.Side.EITHER;

    void applyTo(Meeting meeting, Invocation invocation) {
        OnlineOptions.apply(invocation, "--delay", delay, meeting::delay);
        meeting.fighters(fighters).side(side);
    }
}
