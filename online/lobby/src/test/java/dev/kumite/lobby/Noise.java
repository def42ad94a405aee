package dev.kumite.lobby;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.kumite.lobby.internal.Field;
import dev.kumite.lobby.internal.Snapshot;

/** Snapshots and events from a fuzzer's bytes: well formed, so that it gets past the decoders, and then maybe damaged. */
final class Noise {
    private static final int LONGEST_BYTES = 200;

    private Noise() {}

    static byte[] bytes(FuzzedDataProvider data) {
        return data.consumeBytes(data.consumeInt(0, LONGEST_BYTES));
    }

    static Snapshot snapshot(FuzzedDataProvider data, int time) {
        Snapshot.Draft draft = Snapshots.of(new ActorState(Figure.KIND), time);
        for (int changes = data.consumeInt(0, 6); changes > 0; changes--) {
            draft.value(data.pickValue(Field.values()), data.consumeBoolean() ? data.consumeByte() : data.consumeInt());
        }
        return draft.done();
    }

    static byte[] event(FuzzedDataProvider data, int time) {
        int slot = data.consumeInt(0, 2);
        var deed = new Deed(new Action(1, 0, "bow", 0, "idle"), snapshot(data, time), false);
        var who = new Identity(slot + 1, "someone", Figure.KIND.name(), "");
        byte[] bytes = switch (data.consumeInt(0, 6)) {
            case 0 -> new Event.Show(slot, who, deed.moment(), data.consumeInt(0, Integer.MAX_VALUE), deed).toBytes();
            case 1 -> new Event.Act(slot, deed).toBytes();
            case 2 -> new Event.Status(slot, "status").toBytes();
            case 3 -> new Event.Message(slot, "message").toBytes();
            case 4 -> new Event.Hide(slot).toBytes();
            case 5 -> new Event.Kind(new ActorKind("figure", Figure.VARIABLES.with("tail", 0)).badge()).toBytes();
            default -> bytes(data);
        };
        if (bytes.length > 0 && data.consumeInt(0, 7) == 7) {
            bytes[data.consumeInt(0, bytes.length - 1)] = data.consumeByte();
        }
        return bytes;
    }
}
