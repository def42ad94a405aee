package dev.kumite.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.content.Library;
import dev.kumite.fight.Rules;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * What every command needs: its streams and its content. A command has one as {@code @Mixin Invocation invocation = new
 * Invocation()}, and throws {@link ProblemException} to fail with a message.
 */
@Command(sortOptions = false)
final class Invocation {
    private static final Path OWN_FIGHTERS = Path.of("fighters");

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    private @Nullable Library library;

    /** Returns the stream for results. */
    PrintWriter out() {
        return command().commandLine().getOut();
    }

    /** Returns the stream for everything else. */
    PrintWriter err() {
        return command().commandLine().getErr();
    }

    /** Prints records, maps and lists as one line of JSON. */
    void printJson(Object result) {
        out().println(json(result));
    }

    static String json(Object result) {
        return Json.of(result);
    }

    boolean isDebugging() {
        return root().debug;
    }

    /** Returns the bundled content, with the mechanics that {@code --mechanics} names. */
    Library library() {
        if (library == null) {
            List<Path> jars = root().mechanics;
            library = jars.isEmpty() ? Library.bundled() : Library.of(Jars.loader(jars));
        }
        return library;
    }

    /** Returns the library, with the fighters in {@code ./fighters} if there is such a folder. */
    Library libraryWithOwnFighters() {
        return Files.isDirectory(OWN_FIGHTERS) ? library().withFolder(OWN_FIGHTERS) : library();
    }

    /** Loads the ruleset that an option names, or the default one if it was not given. */
    Rules rules(@Nullable String mode) {
        return mode == null ? library().defaultRules() : library().rules(mode);
    }

    /** Returns the exception that ends a command as a wrong call. */
    ParameterException wrongCall(String message) {
        return new ParameterException(command().commandLine(), message);
    }

    /** Ends the command as a wrong call if any of these options was given. The reason follows the option's name. */
    void refuseAny(List<String> options, String reason) {
        for (String option : options) {
            if (command().commandLine().getParseResult().hasMatchedOption(option)) {
                throw wrongCall(option + " " + reason);
            }
        }
    }

    private Kumite root() {
        return (Kumite) command().root().userObject();
    }

    private CommandSpec command() {
        return Objects.requireNonNull(command, "an invocation must be a command's @Mixin");
    }

    /** A class of its own, so that only commands that print JSON pay for loading Jackson. */
    private static final class Json {
        static String of(Object result) {
            try {
                return new ObjectMapper().writeValueAsString(result);
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
