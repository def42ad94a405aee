package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.Meeting;
import dev.kumite.game.internal.OnlineResult;
import dev.kumite.game.internal.Opening;
import dev.kumite.game.internal.Window;
import dev.kumite.game.internal.Windowless;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code host}, {@code join} and {@code watch} have in common: options, and going to the room. */
final class OnlineOptions {
    @Option(names = "--name", paramLabel = "NAME", description = "What others see. By default, as in the settings.")
    @Nullable
    String name;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description =
                    "The address of this machine to listen on. By default all, unless the code leads to loopback.")
    @Nullable
    String bind;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The UDP port to listen on. 0 takes a free one, which is the default for all but a host with "
                    + "no relay, whose default is " + Meeting.HOST_PORT + ".")
    @Nullable
    Integer port;

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Your own fighters, stages and rulesets, in place of ./fighters. Everybody needs the same.")
    @Nullable
    String folder;

    @Option(
            names = "--no-window",
            description = "Stays for one match, with no window. A bot plays, or a spectator follows.")
    boolean windowless;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "With --no-window, records here and not in the replay folder.")
    @Nullable
    String replayFile;

    @Option(names = "--force", description = "Lets --record replace a file.")
    boolean force;

    @Option(names = "--json", description = "With --no-window, prints a host's codes and then the result, a line each.")
    boolean json;

    /** Gives an option's value to a setter, if it was given. A refusal is a wrong call. */
    static <T> void apply(Invocation invocation, String option, @Nullable T value, Function<T, ?> setter) {
        if (value != null) {
            Arguments.parse(invocation, option, () -> setter.apply(value));
        }
    }

    /** Goes to the room that a code names. A code that cannot be read is a wrong call, which no help would mend. */
    int enter(Invocation invocation, List<String> code, Function<String, Meeting> reader, Consumer<Meeting> prepare) {
        Meeting meeting;
        try {
            meeting = reader.apply(String.join(" ", code));
        } catch (ProblemException mistyped) {
            invocation.err().println(mistyped.getMessage());
            return Kumite.WRONG_CALL;
        }
        prepare.accept(meeting);
        return attend(invocation, meeting);
    }

    int attend(Invocation invocation, Meeting meeting) {
        apply(invocation, "--name", name, meeting::name);
        apply(invocation, "--bind", bind, meeting::bind);
        apply(invocation, "--port", port, meeting::port);
        if (!windowless) {
            invocation.refuseAny(List.of("--record", "--json"), "needs --no-window");
        }
        if (replayFile == null) {
            invocation.refuseAny(List.of("--force"), "needs --record");
        }
        var report = new OnlineReport(invocation, json);
        Opening opening = new Opening(invocation.title()).online(meeting.listen(report));
        Library library = invocation.libraryWith(folder);
        if (!windowless) {
            return Farewell.evenOnCtrlC(Window::quit, () -> {
                Window.play(library, opening);
                return Kumite.OK;
            });
        }
        return Farewell.evenOnCtrlC(
                Thread.currentThread()::interrupt, () -> report.conclude(play(invocation, library, opening)));
    }

    private OnlineResult play(Invocation invocation, Library library, Opening opening) {
        if (replayFile == null) {
            return Windowless.play(library, opening);
        }
        Path file = TextFiles.path(replayFile);
        OutputFiles.requireFree(file, force);
        return Windowless.play(library, opening, match -> new Recording(match, file, force, invocation.err()));
    }
}
