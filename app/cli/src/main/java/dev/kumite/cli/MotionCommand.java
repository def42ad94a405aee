package dev.kumite.cli;

import dev.kumite.input.Buttons;
import dev.kumite.input.Explanation;
import dev.kumite.input.Limit;
import dev.kumite.input.Limits;
import dev.kumite.input.MugenCommand;
import dev.kumite.input.Notation;
import dev.kumite.input.Trace;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite motion}. */
@Command(
        name = "motion",
        description = "Says on which ticks of a trace a command completes, and why not.",
        footer = {
            "",
            "Example:",
            "  kumite motion 236P --trace \"2 3*11 6LP 5*20 2 3 6LP\"",
            "  kumite motion \"~D,DF,F,x\" --mugen --trace \"2 3 6x\""
        })
final class MotionCommand implements Callable<Integer> {
    private record Result(String command, List<Integer> ticks, List<Explanation.Miss> misses) {}

    record Report(String command, List<Integer> ticks, List<Missed> misses) {}

    record Missed(int tick, String reason) {}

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

    @Option(names = "--mugen", description = "Reads MUGEN's notation, with the buttons a, b, c, x, y, z and s.")
    boolean mugen;

    @Option(names = "--time", paramLabel = "N", description = "With --mugen, the most ticks from first step to last.")
    int time = MugenCommand.DEFAULT_TIME;

    @Option(names = "--buffer", paramLabel = "N", description = "With --mugen, the ticks for which it stays true.")
    int bufferTime = MugenCommand.DEFAULT_BUFFER_TIME;

    @Option(names = "--json", description = "Prints the ticks and the misses as JSON.")
    boolean json;

    @Override
    public Integer call() {
        if (mugen) {
            return readMugen();
        }
        invocation.refuseAny(List.of("--time", "--buffer"), "needs --mugen");
        Buttons buttons = buttonNames.isEmpty()
                ? Buttons.SIX
                : Arguments.parse(invocation, "--buttons", () -> Buttons.of(buttonNames));
        Limits limits = Arguments.parse(invocation, "--charge", () -> Limits.DEFAULT.with(Limit.CHARGE, charge));
        var command = Arguments.parse(invocation, "COMMAND", () -> Notation.parse(notation, buttons))
                .withLimits(limits);
        Trace input = Arguments.trace(invocation, "--trace", trace, buttons);
        Explanation explanation = Explanation.of(command, input);
        return print(new Result(command.toString(), explanation.ticks(), explanation.misses()), input, "completes");
    }

    private int readMugen() {
        invocation.refuseAny(List.of("--charge", "--buttons"), "does not go with --mugen");
        Trace input = Arguments.trace(invocation, "--trace", trace, MugenCommand.BUTTONS);
        Optional<MugenCommand> read = MugenCommand.parse(
                notation, time, bufferTime, warning -> invocation.err().println("warning: " + warning));
        if (read.isEmpty()) {
            return print(new Result(notation, List.of(), List.of()), input, "is true");
        }
        var command = read.get().command();
        Explanation explanation = Explanation.of(command, input);
        List<Integer> ticks = explanation.ticks().stream()
                .flatMapToInt(tick -> IntStream.range(tick, Math.min(input.length(), tick + command.buffer() + 1)))
                .distinct()
                .boxed()
                .toList();
        return print(new Result(command.toString(), ticks, explanation.misses()), input, "is true");
    }

    private int print(Result result, Trace input, String verb) {
        if (json) {
            List<Missed> misses = result.misses().stream()
                    .map(miss -> new Missed(miss.tick(), miss.reason()))
                    .toList();
            invocation.printJson(new Report(result.command(), result.ticks(), misses));
            return Kumite.OK;
        }
        PrintWriter out = invocation.out();
        List<Integer> ticks = result.ticks();
        new TraceTimeline(input, ticks, result.misses()).print(out);
        String list = ticks.stream().map(String::valueOf).collect(Collectors.joining(", "));
        out.println(result.command()
                + (ticks.isEmpty()
                        ? " never completes."
                        : " " + verb + " on tick" + (ticks.size() > 1 ? "s " : " ") + list + "."));
        result.misses().forEach(miss -> out.println("Missed on " + miss));
        return Kumite.OK;
    }
}
