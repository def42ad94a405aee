package dev.kumite.net.sim;

import dev.kumite.core.Events;
import dev.kumite.core.Field;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import dev.kumite.net.GameAdapter;
import java.util.function.Function;

/** The toy game on a machine whose memory goes bad: one bit of {@code marks[500]} flips on a given tick. */
record Flipping(ToyGame toy, int badTick) implements Simulation {
    /** Makes toy matches in which machine 1 has the fault. */
    static Function<Contestant.Order, Contestant> onTick(int tick) {
        return order -> {
            var game = new Flipping(new ToyGame(order.players(), order.seed()), order.machine() == 1 ? tick : -1);
            return Contestant.of(
                    GameAdapter.of(game, () -> game.tick() >= order.maxTicks()), ToyGame.contestant(order).inputs);
        };
    }

    @Override
    public void step(long[] inputs, Events events) {
        if (toy.tick() == badTick) {
            Field marks = layout().find("marks").orElseThrow();
            state().set(marks, 500, state().get(marks, 500) ^ 8);
        }
        toy.step(inputs, events);
    }

    @Override
    public State state() {
        return toy.state();
    }

    @Override
    public int playerCount() {
        return toy.playerCount();
    }

    @Override
    public int inputBits() {
        return toy.inputBits();
    }

    @Override
    public int revision() {
        return toy.revision();
    }

    @Override
    public long fingerprint() {
        return toy.fingerprint();
    }

    @Override
    public int tick() {
        return toy.tick();
    }

    @Override
    public long outcomeHash() {
        return toy.outcomeHash();
    }
}
