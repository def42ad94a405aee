package dev.kumite.anim.graph;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays one of several motions, and cross-fades to another when a condition holds. It takes at most one transition in a
 * step: the first that was added. A state that is fading out plays on, but only its share of root motion is signalled, and
 * none of its events. A fade that is itself cut short is frozen, so the pose never jumps. Playing allocates only what its
 * motions do. Not thread-safe.
 */
public final class StateMachine implements Motion {
    /** As the start of a transition, every state but its end. */
    public static final String ANY = "*";

    private record Transition(int from, int to, Condition.Test test, float fadeSeconds) {}

    private final String[] names;
    private final Motion[] motions;
    private final Transition[] transitions;
    private final Pose other;
    private final Pose frozen;
    private final Share share = new Share();
    private int current;
    private boolean entered;
    private @Nullable Motion fading;
    private float fadeSeconds;
    private float fadeLeft;

    private StateMachine(Builder builder, List<Transition> transitions) {
        names = builder.states.keySet().toArray(String[]::new);
        motions = builder.states.values().toArray(Motion[]::new);
        this.transitions = transitions.toArray(Transition[]::new);
        other = motions[0].skeleton().newPose();
        frozen = motions[0].skeleton().newPose();
    }

    /** Begins a machine whose conditions name these parameters. */
    public static Builder builder(Descriptor descriptor) {
        return new Builder(descriptor);
    }

    /** Returns the name of the state that it is in, or is fading to. */
    public String state() {
        return names[current];
    }

    @Override
    public Skeleton skeleton() {
        return other.skeleton();
    }

    @Override
    public void restart() {
        current = 0;
        entered = false;
        fadeLeft = 0;
        motions[0].restart();
    }

    @Override
    public void advance(float seconds, Parameters parameters, Signals signals) {
        Limits.requireStep(seconds);
        if (!entered) {
            entered = true;
            signals.entered(state());
        }
        for (Transition transition : transitions) {
            boolean applies = transition.from() == current || (transition.from() < 0 && transition.to() != current);
            if (applies && transition.test().holds(parameters, motions[current])) {
                take(transition, signals);
                break;
            }
        }
        fadeLeft = Math.max(0, fadeLeft - seconds);
        if (fadeLeft > 0 && fading != null) {
            fading.advance(seconds, parameters, share.of(signals, fadeLeft / fadeSeconds, Share.Heard.TRAVEL_ONLY));
        }
        float weight = fadeLeft > 0 ? 1 - fadeLeft / fadeSeconds : 1;
        motions[current].advance(seconds, parameters, share.of(signals, weight, Share.Heard.ALL));
    }

    private void take(Transition transition, Signals signals) {
        boolean freeze = fadeLeft > 0 || transition.to() == current;
        if (freeze) {
            sample(frozen);
        }
        fading = freeze ? null : motions[current];
        fadeSeconds = transition.fadeSeconds();
        fadeLeft = fadeSeconds;
        leave(signals);
        current = transition.to();
        motions[current].restart();
        signals.entered(state());
    }

    private void leave(Signals signals) {
        if (motions[current] instanceof StateMachine inner && inner.entered) {
            inner.leave(signals);
        }
        signals.exited(state());
    }

    @Override
    public void sample(Pose into) {
        if (fadeLeft > 0 && fading != null) {
            fading.sample(other);
        } else if (fadeLeft > 0) {
            other.set(frozen);
        }
        motions[current].sample(into);
        if (fadeLeft > 0) {
            into.blend(other, fadeLeft / fadeSeconds);
        }
    }

    /** Passes on what one state of a fade has to say. */
    private static final class Share implements Signals {
        enum Heard {
            ALL,
            TRAVEL_ONLY
        }

        private Signals travel = NONE;
        private Signals rest = NONE;
        private float weight;

        Share of(Signals signals, float weight, Heard heard) {
            travel = signals;
            rest = heard == Heard.ALL ? signals : NONE;
            this.weight = weight;
            return this;
        }

        @Override
        public void entered(String state) {
            rest.entered(state);
        }

        @Override
        public void exited(String state) {
            rest.exited(state);
        }

        @Override
        public void event(String name) {
            rest.event(name);
        }

        @Override
        public void moved(float x, float z) {
            travel.moved(x * weight, z * weight);
        }
    }

    /** Collects states, of which the first is where the machine starts, and transitions. Not thread-safe. */
    public static final class Builder {
        private static final int MAX_STATES = 4096;
        private static final int MAX_TRANSITIONS = 65_536;

        private record Draft(String from, String to, Condition when, float fadeSeconds) {}

        private final Descriptor descriptor;
        private final Map<String, Motion> states = new LinkedHashMap<>();
        private final Map<String, Integer> indices = new HashMap<>();
        private final Set<Motion> motions = new HashSet<>();
        private final List<Draft> drafts = new ArrayList<>();
        private final List<String> repeated = new ArrayList<>();

        private Builder(Descriptor descriptor) {
            this.descriptor = descriptor;
        }

        /**
         * Adds a state, with a motion that no other state has.
         *
         * @throws ProblemException past 4,096 states
         */
        public Builder state(String name, Motion motion) {
            Limits.atMost("a state machine", states.size() + repeated.size() + 1, MAX_STATES, "states");
            boolean newName = indices.putIfAbsent(name, indices.size()) == null;
            if (!motions.add(motion) || !newName) {
                repeated.add(name);
            }
            states.put(name, motion);
            return this;
        }

        /**
         * Adds a transition, from a state or from {@link #ANY}.
         *
         * @throws ProblemException past 65,536 transitions
         */
        public Builder transition(String from, String to, Condition when, float fadeSeconds) {
            Limits.atMost("a state machine", drafts.size() + 1, MAX_TRANSITIONS, "transitions");
            drafts.add(new Draft(from, to, when, fadeSeconds));
            return this;
        }

        /**
         * Returns the machine.
         *
         * @throws ProblemException with every unknown state or parameter, and every state that cannot be reached
         */
        public StateMachine build() {
            var problems = new Problems();
            if (states.values().stream().map(Motion::skeleton).distinct().count() != 1) {
                problems.add(Location.NOWHERE, "a state machine needs at least one state, and all of one skeleton");
            }
            repeated.forEach(name ->
                    problems.add(Location.NOWHERE, "the state " + Wording.quote(name) + " repeats a name or a motion"));
            List<Transition> transitions = drafts.stream()
                    .flatMap(draft -> problems.attempt(Location.NOWHERE, () -> resolve(draft)).stream())
                    .toList();
            problems.throwIfAny();
            unreachable()
                    .forEach(name ->
                            problems.add(Location.NOWHERE, "nothing leads to the state " + Wording.quote(name)));
            problems.throwIfAny();
            return new StateMachine(this, transitions);
        }

        private Transition resolve(Draft draft) {
            if (!(draft.fadeSeconds() >= 0) || Float.isInfinite(draft.fadeSeconds())) {
                throw new ProblemException(
                        "the fade to " + Wording.quote(draft.to()) + " cannot last " + draft.fadeSeconds() + " s");
            }
            int from = draft.from().equals(ANY) ? -1 : indexOf(draft.from());
            return new Transition(from, indexOf(draft.to()), draft.when().resolve(descriptor), draft.fadeSeconds());
        }

        private int indexOf(String state) {
            Integer index = indices.get(state);
            if (index == null) {
                throw new ProblemException(Wording.unknown("state", state, states.keySet()));
            }
            return index;
        }

        private List<String> unreachable() {
            Map<String, List<Draft>> ways = drafts.stream().collect(Collectors.groupingBy(Draft::from));
            var reached = new HashSet<String>();
            var open = new ArrayDeque<>(List.of(ANY, states.keySet().iterator().next()));
            while (!open.isEmpty()) {
                String state = open.remove();
                if (reached.add(state)) {
                    ways.getOrDefault(state, List.of()).forEach(way -> open.add(way.to()));
                }
            }
            return states.keySet().stream()
                    .filter(state -> !reached.contains(state))
                    .toList();
        }
    }
}
