package dev.kumite.anim.graph;

import java.util.function.Function;

/** When a transition is taken. Immutable. Testing it allocates nothing. */
public final class Condition {
    /** Holds once the state's motion has played to its end. */
    public static final Condition FINISHED = new Condition(descriptor -> (parameters, state) -> state.isFinished());

    /** A condition whose parameters have been found. */
    interface Test {
        boolean holds(Parameters parameters, Motion state);
    }

    private final Function<Descriptor, Test> resolver;

    private Condition(Function<Descriptor, Test> resolver) {
        this.resolver = resolver;
    }

    /** Holds while a parameter is over a value. */
    public static Condition above(String parameter, float value) {
        return between(parameter, Math.nextUp(value), Float.POSITIVE_INFINITY);
    }

    /** Holds while a parameter is under a value. */
    public static Condition below(String parameter, float value) {
        return between(parameter, Float.NEGATIVE_INFINITY, Math.nextDown(value));
    }

    /** Holds while a parameter is exactly a value, as a flag or a choice is. */
    public static Condition is(String parameter, float value) {
        return between(parameter, value, value);
    }

    private static Condition between(String parameter, float least, float most) {
        return new Condition(descriptor -> {
            int index = descriptor.index(parameter);
            return (parameters, state) -> parameters.get(index) >= least && parameters.get(index) <= most;
        });
    }

    /** Holds while both do. For either, add two transitions. */
    public Condition and(Condition other) {
        return new Condition(descriptor -> {
            Test first = resolve(descriptor);
            Test second = other.resolve(descriptor);
            return (parameters, state) -> first.holds(parameters, state) && second.holds(parameters, state);
        });
    }

    Test resolve(Descriptor descriptor) {
        return resolver.apply(descriptor);
    }
}
