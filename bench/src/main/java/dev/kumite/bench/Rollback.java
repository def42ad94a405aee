package dev.kumite.bench;

import dev.kumite.core.State;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;

/** The deepest rollback: a restore, eight steps that are each saved, and one checksum. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
public class Rollback {
    private static final int DEPTH = 8;

    final Recording recording = Workload.DUEL.record();

    private final State live = recording.match.state();
    private final State[] saves = Stream.generate(live::copy).limit(DEPTH).toArray(State[]::new);

    /** Each call goes on from the last save, so it plays eight ticks that the processor has not just seen. */
    @Benchmark
    public long rollback8() {
        live.copyFrom(saves[DEPTH - 1]);
        for (State save : saves) {
            recording.step();
            save.copyFrom(live);
        }
        return live.checksum();
    }
}
