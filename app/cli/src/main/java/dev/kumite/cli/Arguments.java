package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.input.Buttons;
import dev.kumite.input.Trace;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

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
        var problems = new Problems();
        Optional<Trace> trace = problems.attempt(TextFiles.locate(file), () -> Trace.parse(text, buttons));
        problems.throwIfAny();
        return trace.orElseThrow();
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
