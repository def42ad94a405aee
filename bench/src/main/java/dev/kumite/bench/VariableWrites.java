package dev.kumite.bench;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One puppet's animation variables, all written for a frame: by index, by name, and in one copy. */
@State(Scope.Thread)
public class VariableWrites {
    private final String[] names = Stream.of("speed", "turn", "lean", "look")
            .flatMap(part -> Stream.of("X", "Y", "Rate", "Weight").map(part::concat))
            .toArray(String[]::new);
    private final Descriptor descriptor = describe(names);
    private final int[] indices = Stream.of(names).mapToInt(descriptor::index).toArray();
    private final float[] values = new float[names.length];
    private final Parameters parameters = descriptor.newParameters();

    /** Gives each variable a value of its own. */
    public VariableWrites() {
        IntStream.range(0, values.length).forEach(index -> values[index] = index + 1);
    }

    private static Descriptor describe(String[] names) {
        Descriptor all = Descriptor.EMPTY;
        for (String name : names) {
            all = all.with(name, 0);
        }
        return all;
    }

    /** Writes each through an index that was resolved beforehand. */
    @Benchmark
    public Parameters variablesByIndex() {
        for (int variable = 0; variable < values.length; variable++) {
            parameters.set(indices[variable], values[variable]);
        }
        return parameters;
    }

    /** Looks each name up as it writes. */
    @Benchmark
    public Parameters variablesByName() {
        for (int variable = 0; variable < values.length; variable++) {
            parameters.set(descriptor.index(names[variable]), values[variable]);
        }
        return parameters;
    }

    /** Writes them all at once. */
    @Benchmark
    public Parameters variablesInBulk() {
        parameters.writeAll(values);
        return parameters;
    }
}
