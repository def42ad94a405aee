package dev.kumite.cli;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The root command, with the options that every command takes. It ends the JVM, so only a main thread should run it. */
@Command(
        name = "kumite",
        description = "A deterministic fighting-game engine.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Kumite.Version.class,
        footer = {
            "",
            "Example:",
            "  kumite play --p1 asha --p2 bram",
            "",
            "Exit status: 0 success, 1 what was checked is wrong, 2 a wrong call."
        })
public final class Kumite {
    /** The exit status of success. */
    static final int OK = 0;

    /** The exit status when the thing checked is wrong: invalid content, a desync, a damaged replay. */
    static final int WRONG = 1;

    /** The exit status of a wrong call. To give it, throw {@link Invocation#wrongCall}. */
    static final int WRONG_CALL = 2;

    private static final List<Class<?>> COMMANDS = List.of(
            PlayCommand.class,
            TrainCommand.class,
            HostCommand.class,
            JoinCommand.class,
            WatchCommand.class,
            LobbyCommand.class,
            NewCommand.class,
            CheckCommand.class,
            SimulateCommand.class,
            FramesCommand.class,
            BalanceCommand.class,
            CombosCommand.class,
            MotionCommand.class,
            PoseCommand.class,
            MovesetCommand.class,
            FaceCommand.class,
            ReplayCommand.class,
            ImportCommand.class,
            InspectCommand.class,
            ServerCommand.class,
            NetsimCommand.class,
            DesyncCommand.class,
            PackageCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Shows the stack trace of an error.")
    boolean debug;

    @Option(
            names = "--mechanics",
            paramLabel = "JAR",
            scope = ScopeType.INHERIT,
            description = "Loads mechanics and movers from a jar. May be repeated.")
    List<Path> mechanics = new ArrayList<>();

    @Option(
            names = "--game-folder",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Takes the title and content from a folder with a game.yaml.")
    @Nullable
    Path game;

    private Kumite() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] args) {
        System.exit(run(writer(System.out), writer(System.err), args));
    }

    /** Runs one command, with results to {@code out} and all else to {@code err}, and returns its exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        var root = new Kumite();
        try {
            return root.commandLine(args.length == 0 ? "" : args[0])
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false) // @FILE is how a trace is read from a file.
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setParameterExceptionHandler((wrongCall, unused) -> Failures.wrongCall(wrongCall, err))
                    .setExecutionExceptionHandler(
                            (failure, command, parsed) -> Failures.report(failure, root.debug, err))
                    .execute(args);
        } catch (LinkageError | VirtualMachineError | AssertionError failure) {
            return Failures.report(failure, root.debug, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Returns every command and option. */
    static CommandLine whole() {
        return new Kumite().commandLine("");
    }

    /** Reading every command's annotations takes longer than most commands do, so one that comes first is read alone. */
    private CommandLine commandLine(String firstWord) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(firstWord))
                .toList();
        var commandLine = new CommandLine(this);
        (named.isEmpty() ? COMMANDS : named).forEach(commandLine::addSubcommand);
        return commandLine;
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), true);
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Kumite.class.getPackage().getImplementationVersion();
            return new String[] {"Kumite " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
