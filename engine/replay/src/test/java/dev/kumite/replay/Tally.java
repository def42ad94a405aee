package dev.kumite.replay;

import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A game that is no fighting game: each input is stirred into a total, so that any change to one changes the outcome. */
final class Tally implements Simulation {
    static final byte[] CONTENT = "a tally of inputs, ".repeat(9).getBytes(StandardCharsets.UTF_8);
    static final ReplayInfo INFO = ReplayInfo.builder(List.of("red", "blü"))
            .ids("match 1", "tally", "nowhere")
            .versions("1.0", "7")
            .cosmeticHash(5)
            .timestampMillis(1_800_000_000_000L)
            .seed(-3)
            .place("Linux", "eu")
            .serverAuthoritative(true)
            .build();

    private final IntField tick;
    private final IntField total;
    private final @Nullable IntField addedLater;
    private final State state;
    int steps;

    Tally() {
        this(false);
    }

    /** Makes it as it is today, or as a later build with one more field would. */
    Tally(boolean later) {
        Scope scope = Scope.root();
        addedLater = later ? scope.field("addedLater", Role.TALLY) : null;
        tick = scope.field("tick", Role.CLOCK);
        total = scope.field("total", Role.VALUE);
        state = scope.allocate();
    }

    /** Returns seeded input that changes on about one tick in six. */
    static long input(int slot, int tick) {
        return Hashes.add(slot, (tick + 2L * slot) / 6) & 0x1FF;
    }

    static byte[] recorded(int ticks) {
        return recorded(ticks, INFO, recorder -> recorder, Tally::input);
    }

    interface Inputs {
        long on(int slot, int tick);
    }

    static byte[] recorded(int ticks, ReplayInfo info, UnaryOperator<Recorder> options, Inputs inputs) {
        var out = new ByteArrayOutputStream();
        var game = new Tally();
        try (Recorder recorder = options.apply(Recorder.start(out, info, CONTENT, game, warning -> {
            throw new AssertionError(warning);
        }))) {
            game.play(ticks, recorder, inputs);
        }
        return out.toByteArray();
    }

    void play(int ticks, Recorder recorder, Inputs inputs) {
        var events = new Events(0);
        for (int i = 0; i < ticks; i++) {
            long[] held = {inputs.on(0, tick()), inputs.on(1, tick())};
            step(held, events);
            recorder.record(held);
        }
    }

    @Override
    public void step(long[] inputs, Events events) {
        steps++;
        tick.add(1);
        total.set((int) Hashes.add(Hashes.add(total.get(), inputs[0] & 0x1FF), inputs[1] & 0x1FF));
        if (addedLater != null) {
            addedLater.add(Long.bitCount(inputs[0]));
        }
    }

    @Override
    public State state() {
        return state;
    }

    @Override
    public int playerCount() {
        return 2;
    }

    @Override
    public int inputBits() {
        return 9;
    }

    @Override
    public int revision() {
        return 1;
    }

    @Override
    public long fingerprint() {
        return 1;
    }

    @Override
    public int tick() {
        return tick.get();
    }

    @Override
    public long outcomeHash() {
        return Hashes.add(tick.get(), total.get());
    }
}
