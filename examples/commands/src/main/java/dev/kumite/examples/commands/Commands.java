package dev.kumite.examples.commands;

import dev.kumite.input.Buttons;
import dev.kumite.input.CommandReader;
import dev.kumite.input.Trace;
import java.util.function.Consumer;

/** Prints the commands in a trace, such as {@code 2 3 6LP}. */
public final class Commands {
    private static final String DEMO = "2 3 6LP 5*20 6 2 3HP 5*20 6 5 6 5*20 5LP";

    private Commands() {}

    /** Reads the trace in the arguments, or else a demonstration. */
    public static void main(String[] args) {
        read(args.length == 0 ? DEMO : String.join(" ", args), System.out::println);
    }

    static void read(String input, Consumer<String> out) {
        CommandReader reader = CommandReader.of(Buttons.FOUR, "236P", "623P", "[4]6K", "66", "LP+LK", "5LP");
        Trace trace = Trace.parse(input, Buttons.FOUR);
        boolean facingRight = true;
        for (int tick = 0; tick < trace.length(); tick++) {
            // A game passes the bits that its player holds: Directions.DOWN | Buttons.FOUR.mask("LP").
            reader.tick(trace.held(tick, facingRight), facingRight);
            String when = "tick " + tick + ": ";
            reader.take().ifPresent(command -> out.accept(when + command));
        }
    }
}
