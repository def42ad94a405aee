package dev.kumite.net;

import dev.kumite.core.Events;
import dev.kumite.core.Field;
import dev.kumite.core.Hashes;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A {@link Simulation} as a game. Saves reuse their states, so a tick and a rollback allocate nothing. */
record SimulationAdapter(Simulation simulation, BooleanSupplier over) implements GameAdapter<State> {
    @Override
    public int playerCount() {
        return simulation.playerCount();
    }

    @Override
    public int inputBits() {
        return simulation.inputBits();
    }

    @Override
    public void simulate(long[] inputs, Events events) {
        simulation.step(inputs, events);
    }

    @Override
    public State capture(@Nullable State spare) {
        if (spare == null) {
            return simulation.state().copy();
        }
        spare.copyFrom(simulation.state());
        return spare;
    }

    @Override
    public void restore(State state) {
        simulation.state().copyFrom(state);
    }

    @Override
    public long checksum(State state) {
        return state.checksum();
    }

    @Override
    public boolean isOver() {
        return over.getAsBoolean();
    }

    @Override
    public long fingerprint() {
        return Hashes.add(simulation.fingerprint(), simulation.revision());
    }

    @Override
    public Map<String, String> describe(State state) {
        var values = new LinkedHashMap<String, String>();
        for (Field field : state.layout().fields()) {
            for (int i = 0; i < field.length(); i++) {
                String name = field.length() == 1 ? field.name() : field.name() + "[" + i + "]";
                values.put(name, Integer.toString(state.get(field, i)));
            }
        }
        return values;
    }
}
