package dev.kumite.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.game.Title;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
    /** The system property by which a packaged game's launcher names its folder. */
    static final String GAME_PROPERTY = "kumite.game";

    private static final Path OWN_FIGHTERS = Path.of("fighters");

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    private final Map<List<?>, Fighter> fighters = new HashMap<>();
    private @Nullable Library library;
    private @Nullable GameFolder game;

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
        out().println(Json.of(result));
    }

    boolean isDebugging() {
        return root().debug;
    }

    /** Returns the jars that {@code --mechanics} names. */
    List<Path> mechanics() {
        return root().mechanics;
    }

    /** Returns the user's game that {@code --game-folder} or the launcher names, or null for the bundled one. */
    @Nullable
    GameFolder game() {
        if (game == null) {
            game = Optional.ofNullable(root().game)
                    .or(() -> Optional.ofNullable(System.getProperty(GAME_PROPERTY))
                            .map(Path::of))
                    .map(GameFolder::new)
                    .orElse(null);
        }
        return game;
    }

    Title title() {
        GameFolder own = game();
        return own == null ? Title.KUMITE : own.title();
    }

    /** Returns the game's content, with the mechanics that {@code --mechanics} names. */
    Library library() {
        if (library == null) {
            GameFolder own = game();
            library = own == null ? Jars.library(mechanics()) : own.library(mechanics());
        }
        return library;
    }

    /** Returns the library, and in the bundled game any fighters in {@code ./fighters}. */
    Library libraryWithOwnFighters() {
        return game() == null && Files.isDirectory(OWN_FIGHTERS) ? library().withFolder(OWN_FIGHTERS) : library();
    }

    /** Returns the library with the folder that an option names, or if it was not given with any own fighters. */
    Library libraryWith(@Nullable String folder) {
        return folder == null ? libraryWithOwnFighters() : library().withFolder(TextFiles.path(folder));
    }

    /** Loads a fighter, once however many seats it takes. */
    Fighter fighter(String nameOrPath, Rules rules) {
        return fighters.computeIfAbsent(
                List.of(nameOrPath, rules), unused -> library().fighter(nameOrPath, rules));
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
        private static final ObjectMapper MAPPER = new ObjectMapper();

        static String of(Object result) {
            try {
                return MAPPER.writeValueAsString(result);
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
