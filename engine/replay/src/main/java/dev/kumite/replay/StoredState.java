package dev.kumite.replay;

import dev.kumite.core.Field;
import dev.kumite.core.Hashes;
import dev.kumite.core.Layout;
import dev.kumite.core.Simulation;
import dev.kumite.core.Snapshot;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A snapshot in a replay file. It only makes seeking faster, and is ignored unless its layout is today's. */
final class StoredState {
    final int tick;
    private final long layout;
    private final int[] cells;

    private StoredState(int tick, long layout, int[] cells) {
        this.tick = tick;
        this.layout = layout;
        this.cells = cells;
    }

    static StoredState of(Simulation game) {
        State state = game.state();
        int[] cells = state.layout().fields().stream()
                .flatMapToInt(field -> IntStream.range(0, field.length()).map(i -> state.get(field, i)))
                .toArray();
        return new StoredState(game.tick(), signature(state.layout()), cells);
    }

    /** Covers each field's name, length and table, so that a cell cannot be taken to mean something else. */
    static long signature(Layout layout) {
        long hash = Hashes.START;
        for (Field field : layout.fields()) {
            hash = Hashes.add(Hashes.add(hash, field.name()), field.length());
            for (String name : field.table()) {
                hash = Hashes.add(hash, name);
            }
        }
        return hash;
    }

    /** Writes its cells, or for a delta the bits in which they differ from the snapshot before. */
    byte[] encode(@Nullable StoredState before) {
        Sink out = new Sink().int32(tick).int64(layout).int32(cells.length);
        for (int i = 0; i < cells.length; i++) {
            out.int32(before == null ? cells[i] : cells[i] ^ before.cells[i]);
        }
        return out.toArray();
    }

    static StoredState read(Source in, @Nullable StoredState before) {
        int tick = in.int32();
        long layout = in.int64();
        int[] cells = new int[in.count("cells", Integer.BYTES)];
        if (before != null && (before.layout != layout || before.cells.length != cells.length)) {
            throw new ProblemException("a delta snapshot has other fields than the snapshot before it");
        }
        Arrays.setAll(cells, i -> before == null ? in.int32() : in.int32() ^ before.cells[i]);
        in.requireEnd();
        return new StoredState(tick, layout, cells);
    }

    boolean canFollow(StoredState before) {
        return layout == before.layout && cells.length == before.cells.length;
    }

    boolean fits(Layout today, long todaysSignature) {
        return layout == todaysSignature && cells.length * Integer.BYTES == today.bytes();
    }

    boolean isStateOf(Simulation game) {
        return Arrays.equals(cells, of(game).cells);
    }

    /**
     * Puts a simulation that it {@linkplain #fits fits} into this state.
     *
     * @throws ProblemException if an index or the tick is wrong. The simulation is then unchanged
     */
    void restore(Simulation game) {
        var fields = new TreeMap<String, List<Integer>>();
        int at = 0;
        for (Field field : game.layout().fields()) {
            fields.put(
                    field.name(),
                    Arrays.stream(cells, at, at + field.length()).boxed().toList());
            at += field.length();
        }
        new Snapshot(game.revision(), game.fingerprint(), tick, fields).restore(game);
    }
}
