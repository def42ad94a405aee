package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.sim.Conditions;
import java.nio.ByteBuffer;

class ServerFuzz {
    /** Whatever one client sends, sealed or not, another stays in and hears of nobody but that client. */
    @FuzzTest
    void noClientHarmsAnother(FuzzedDataProvider data) {
        var hall = new Hall(1, Conditions.PERFECT, LobbyLimits.DEFAULT.withActors(4));
        Player witness = hall.add("witness", Figure.KIND);
        hall.run(0.1);
        var rogue = new Rogue(hall);

        for (int time = 0; data.remainingBytes() > 0; time += Snapshot.INTERVAL_MILLIS) {
            switch (data.consumeInt(0, 5)) {
                case 0, 1 -> rogue.sendState(rogue.slot, Noise.snapshot(data, time));
                case 2, 3 -> rogue.sendEvent(Noise.event(data, time));
                case 4 -> rogue.send(data.consumeInt(0, 4), out -> out.raw(Noise.bytes(data)));
                default -> hall.server.receive(ByteBuffer.wrap(Noise.bytes(data)), rogue.address, hall.node::send);
            }
            hall.run(0.05);
        }
        hall.run(0.5);

        assertThat(witness.client.isJoined()).isTrue();
        assertThat(witness.client.others()).allMatch(who -> who.id() == rogue.id);
        assertThat(witness.messages).allMatch(message -> message.from() == rogue.id);
    }
}
