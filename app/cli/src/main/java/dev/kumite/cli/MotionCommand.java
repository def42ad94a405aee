package dev.kumite.cli;

import dev.kumite.input.Buttons;
import dev.kumite.input.Explanation;
import dev.kumite.input.Limit;
import dev.kumite.input.Limits;
import dev.kumite.input.Notation;
import dev.kumite.input.Trace;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite motion}. */
@Command(
        name = "motion",
        description = "Says on which ticks of a trace a command completes, and why not.",
        footer = {"", "Example:", "  kumite motion 236P --trace \"2 3*11 6LP 5*20 2 3 6LP\""})
final class MotionCommand implements Callable<Integer> {
    record Result(String command, List<Integer> ticks, List<Explanation.Miss> misses) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "COMMAND", description = "In any notation: 236P, qcf+P or d,df,f+P.")
    String notation = "";

    @Option(
            names = "--trace",
            paramLabel = "TRACE",
            required = true,
            description = "The input, facing right, or @FILE.")
    String trace = "";

    @Option(names = "--charge", paramLabel = "N", description = "The ticks for which a charge must be held.")
    int charge = Limit.CHARGE.defaultTicks();

    @Option(
            names = "--buttons",
            paramLabel = "NAME",
            split = ",",
            description = "The buttons' names, with commas between. By default, those of the bundled game.")
    List<String> buttonNames = new ArrayList<>();

    @Option(names = "--json", description = "Prints the ticks and the misses as JSON.")
    boolean json;

    @Override
    public Integer call() {
        Buttons buttons = buttonNames.isEmpty()
                ? Buttons.SIX
                : Arguments.parse(invocation, "--buttons", () -> Buttons.of(buttonNames));
        Limits limits = Arguments.parse(invocation, "--charge", () -> Limits.DEFAULT.with(Limit.CHARGE, charge));
        var command = Arguments.parse(invocation, "COMMAND", () -> Notation.parse(notation, buttons))
                .withLimits(limits);
        Trace input = Arguments.trace(invocation, "--trace", trace, buttons);
        Explanation explanation = Explanation.of(command, input);
        if (json) {
            invocation.printJson(new Result(command.toString(), explanation.ticks(), explanation.misses()));
            return Kumite.OK;
        }
        PrintWriter out = invocation.out();
        new TraceTimeline(input, explanation).print(out);
        List<Integer> ticks = explanation.ticks();
        String list = ticks.stream().map(String::valueOf).collect(Collectors.joining(", "));
        out.println(command
                + (ticks.isEmpty()
                        ? " never completes."
                        : " completes on tick" + (ticks.size() > 1 ? "s " : " ") + list + "."));
        explanation.misses().forEach(miss -> out.println("Missed on " + miss));
        return Kumite.OK;
    }
}
