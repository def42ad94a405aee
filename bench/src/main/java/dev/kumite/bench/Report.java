package dev.kumite.bench;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks, with JMH's own log on standard error and the figures on standard output. */
public final class Report {
    private static final String USAGE = """
            Usage: bench/run [--quick] [--json]
              --quick  Measures only the yardstick, tick, rollback8, session and poses, in under a minute.
              --json   Prints the figures as one JSON object.""";

    private Report() {}

    /** Takes {@code --quick} and {@code --json}. */
    public static void main(String[] args) throws RunnerException {
        List<String> options = List.of(args);
        if (options.contains("--help") || options.contains("-h")) {
            System.out.println(USAGE);
        } else if (!List.of("--quick", "--json").containsAll(options)) {
            System.err.println(USAGE);
            System.exit(2);
        } else {
            var figures = new Figures();
            run(options.contains("--quick")).forEach(result -> add(figures, result));
            System.out.println(options.contains("--json") ? figures.json() : figures.table());
        }
    }

    private static Collection<RunResult> run(boolean quick) throws RunnerException {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(quick ? 1 : 3)
                .warmupIterations(quick ? 5 : 8)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(quick ? 4 : 5)
                .measurementTime(TimeValue.milliseconds(quick ? 500 : 1000))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        if (quick) {
            options.exclude(Avatars.class.getName());
            options.exclude(Finery.class.getName());
            options.exclude(Matching.class.getName());
            options.exclude(VariableWrites.class.getName());
            options.param("workload", Workload.DUEL.name()).exclude(Frame.class.getName());
        }
        return new Runner(options.build(), OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL))
                .run();
    }

    private static void add(Figures figures, RunResult result) {
        String benchmark = result.getParams().getBenchmark();
        String workload = result.getParams().getParam("workload");
        figures.add(
                benchmark.substring(benchmark.lastIndexOf('.') + 1),
                workload == null ? Workload.DUEL : Workload.valueOf(workload),
                result.getPrimaryResult().getScore(),
                Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                        .getScore());
    }
}
