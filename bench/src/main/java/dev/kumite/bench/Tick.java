package dev.kumite.bench;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One step of a busy match. */
@State(Scope.Thread)
public class Tick {
    @Param
    Workload workload = Workload.DUEL;

    private @Nullable Recording recording;

    /** Records the matches. */
    @Setup
    public void record() {
        recording = workload.record();
    }

    /** Steps once. */
    @Benchmark
    public void tick() {
        Objects.requireNonNull(recording).step();
    }
}
