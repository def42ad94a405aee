package dev.kumite.core;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A simulation's state keyed by field name, which restores whole or not at all. Immutable. */
public final class Snapshot {
    /** Each is compared with every field for a hint. */
    private static final int MOST_UNKNOWN_NAMED = 20;

    private final int revision;
    private final long fingerprint;
    private final int tick;
    private final SortedMap<String, List<Integer>> fields = new TreeMap<>();

    /** Makes a snapshot from values that were read from somewhere. They are checked on {@link #restore}. */
    public Snapshot(int revision, long fingerprint, int tick, Map<String, List<Integer>> fields) {
        this.revision = revision;
        this.fingerprint = fingerprint;
        this.tick = tick;
        fields.forEach((name, values) -> this.fields.put(name, List.copyOf(values)));
    }

    /** Takes a snapshot. */
    public static Snapshot of(Simulation simulation) {
        State state = simulation.state();
        var fields = new TreeMap<String, List<Integer>>();
        for (Field field : state.layout().fields()) {
            fields.put(
                    field.name(),
                    IntStream.range(0, field.length())
                            .mapToObj(i -> state.get(field, i))
                            .toList());
        }
        return new Snapshot(simulation.revision(), simulation.fingerprint(), simulation.tick(), fields);
    }

    /** Returns the revision of the simulation that it was taken from. */
    public int revision() {
        return revision;
    }

    /** Returns the fingerprint of the simulation that it was taken from. */
    public long fingerprint() {
        return fingerprint;
    }

    /** Returns the tick that comes next. */
    public int tick() {
        return tick;
    }

    /** Returns each field's cells, sorted by name. */
    public SortedMap<String, List<Integer>> fields() {
        return Collections.unmodifiableSortedMap(fields);
    }

    /**
     * Puts a simulation into this state.
     *
     * @throws ProblemException if the snapshot is of other definitions, lacks a field, or has one that does not fit.
     *     The simulation is then unchanged
     */
    public void restore(Simulation simulation) {
        if (fingerprint != simulation.fingerprint()) {
            throw new ProblemException("the snapshot is of other definitions: its fingerprint is "
                    + Hashes.hex(fingerprint) + " and this game's is " + Hashes.hex(simulation.fingerprint()));
        }
        if (revision != simulation.revision()) {
            throw new ProblemException(
                    "the snapshot is of revision " + revision + " and this game is of " + simulation.revision());
        }
        State before = simulation.state().copy();
        simulation.state().copyFrom(toState(simulation.layout()));
        Optional<String> fault = simulation.tick() == tick
                ? simulation.faultOfState()
                : Optional.of("the snapshot says tick " + tick + " but its fields say " + simulation.tick());
        if (fault.isPresent()) {
            simulation.state().copyFrom(before);
            throw new ProblemException(fault.get());
        }
    }

    private State toState(Layout layout) {
        var problems = new Problems();
        List<String> names = layout.fields().stream().map(Field::name).toList();
        List<String> unknown = fields.keySet().stream()
                .filter(name -> layout.find(name).isEmpty())
                .toList();
        unknown.stream()
                .limit(MOST_UNKNOWN_NAMED)
                .forEach(name -> problems.add(Location.NOWHERE, Wording.unknown("field", name, names)));
        if (unknown.size() > MOST_UNKNOWN_NAMED) {
            problems.add(Location.NOWHERE, "and " + (unknown.size() - MOST_UNKNOWN_NAMED) + " more unknown fields");
        }
        State state = layout.newState();
        for (Field field : layout.fields()) {
            List<Integer> values = fields.getOrDefault(field.name(), List.of());
            Optional<String> fault = faultOf(field, values);
            if (fault.isPresent()) {
                problems.add(Location.NOWHERE, "the field " + field + " " + fault.get());
                continue;
            }
            for (int i = 0; i < values.size(); i++) {
                state.set(field, i, values.get(i));
            }
        }
        problems.throwIfAny();
        return state;
    }

    private static Optional<String> faultOf(Field field, List<Integer> values) {
        if (values.isEmpty()) {
            return Optional.of("is missing");
        }
        if (values.size() != field.length()) {
            return Optional.of("has " + values.size() + " values and needs " + field.length());
        }
        int first = values.get(0);
        if (field.role() == Role.INDEX
                && (first < field.lowest() || first >= field.table().size())) {
            return Optional.of("is " + first + " and must be from " + field.lowest() + " to "
                    + (field.table().size() - 1));
        }
        return Optional.empty();
    }
}
