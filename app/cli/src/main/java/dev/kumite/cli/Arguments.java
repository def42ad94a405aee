package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.input.Buttons;
import dev.kumite.input.Trace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the arguments that the engine's own parsers understand. */
final class Arguments {
    private Arguments() {}

    /** Runs a parser, and makes its refusal a wrong call that names the option. */
    static <T> T parse(Invocation invocation, String option, Supplier<T> parser) {
        try {
            return parser.get();
        } catch (ProblemException refusal) {
            throw invocation.wrongCall(option + ": " + refusal.problems().get(0).message());
        } catch (NumberFormatException refusal) {
            throw invocation.wrongCall(option + ": " + refusal.getMessage());
        }
    }

    /** Reads a trace from the text itself, or with {@code @FILE} from that file. */
    static Trace trace(Invocation invocation, String option, String value, Buttons buttons) {
        if (!value.startsWith("@")) {
            return parse(invocation, option, () -> Trace.parse(value, buttons));
        }
        Path file = TextFiles.path(value.substring(1));
        String text = TextFiles.read(file);
        return Failures.about(file, () -> Trace.parse(text, buttons));
    }

    /** Reads a fighter, or a tag team with commas between. A file whose name has a comma is one fighter. */
    static List<String> team(String given) {
        boolean isOne = !given.contains(",") || Files.exists(TextFiles.path(given));
        return isOne
                ? List.of(given)
                : Stream.of(given.split(",", -1)).map(String::strip).toList();
    }

    /** Reads a team from an option that may also be repeated. */
    static List<String> team(List<String> given) {
        return given.stream().flatMap(each -> team(each).stream()).toList();
    }

    /** Returns what {@code --format} and {@code --json} ask for together, or with neither the usual format. */
    static <F> F format(Invocation invocation, @Nullable F format, @Nullable F json, F usual) {
        if (json != null && format != null && !format.equals(json)) {
            throw invocation.wrongCall("--json and --format ask for different formats");
        }
        return json != null ? json : Objects.requireNonNullElse(format, usual);
    }

    /** Reads the value of {@code --position}. */
    static boolean isCorner(Invocation invocation, String position) {
        return switch (position.toLowerCase(Locale.ROOT)) {
            case "centre", "center" -> false;
            case "corner" -> true;
            default -> throw invocation.wrongCall("--position is centre or corner, not " + Wording.quote(position));
        };
    }
}
