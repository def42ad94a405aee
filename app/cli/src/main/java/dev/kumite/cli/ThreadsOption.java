package dev.kumite.cli;

import picocli.CommandLine.Option;

/** The option that says how many threads share long work. */
final class ThreadsOption {
    private static final int MOST = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "By default, one for each core. The results are the same for any number.")
    int threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

    /** Returns the number, or ends the command as a wrong call. */
    int count(Invocation invocation) {
        return new Range("--threads", 1, MOST).checkWhole(invocation, threads);
    }
}
