package dev.kumite.anim.graph;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The parameters that drive a graph, each a number with a default. A flag is 0 or 1. Resolve names to indices once.
 * Immutable.
 */
public final class Descriptor {
    /** Has no parameters. */
    public static final Descriptor EMPTY = new Descriptor(List.of(), new float[0]);

    private static final int MAX_PARAMETERS = 1024;

    private final List<String> names;
    private final float[] defaults;
    private final Map<String, Integer> indices = new HashMap<>();

    private Descriptor(List<String> names, float[] defaults) {
        this.names = names;
        this.defaults = defaults;
        names.forEach(name -> indices.put(name, indices.size()));
    }

    /**
     * Returns this descriptor with one more parameter, at the next index.
     *
     * @throws ProblemException if the name is taken, or past 1,024 parameters
     */
    public Descriptor with(String name, float defaultValue) {
        Limits.atMost("a descriptor", names.size() + 1, MAX_PARAMETERS, "parameters");
        if (indices.containsKey(name)) {
            throw new ProblemException("the parameter " + Wording.quote(name) + " is declared twice");
        }
        float[] more = Arrays.copyOf(defaults, defaults.length + 1);
        more[defaults.length] = defaultValue;
        return new Descriptor(Stream.concat(names.stream(), Stream.of(name)).toList(), more);
    }

    /** Returns the names, in the order of their indices. */
    public List<String> names() {
        return names;
    }

    /**
     * Returns a parameter's index.
     *
     * @throws ProblemException if there is none of that name
     */
    public int index(String name) {
        Integer index = indices.get(name);
        if (index == null) {
            throw new ProblemException(Wording.unknown("parameter", name, names));
        }
        return index;
    }

    /** Returns new values, at their defaults. */
    public Parameters newParameters() {
        return new Parameters(defaults.clone());
    }
}
