package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.lobby.internal.Field;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** One client among actors that all walk, run and turn within its near distance. */
class CrowdTest {
    private static final int UDP_AND_IP_BYTES = 28;

    private final Hall hall = new Hall(
            1,
            Hall.ROUGH,
            LobbyLimits.DEFAULT.withActors(400).withActorsPerAddress(400).withNearMetres(1000));
    private final List<Guest> guests = new ArrayList<>();
    private final List<Walker> walkers = new ArrayList<>();
    private final List<ActorState> states = new ArrayList<>();
    private int frame;

    private void gather(int count) {
        for (int index = 0; index < count; index++) {
            guests.add(hall.admit("actor " + index, Figure.KIND, new Guest.Listener() {}));
            walkers.add(new Walker());
            states.add(new ActorState(Figure.KIND).setPosition(index % 16, 0, index % 17));
        }
        hall.eachFrame = this::wander;
    }

    private void wander() {
        for (int index = frame++ % 6; index < guests.size(); index += 6) {
            Walker walker = walkers.get(index);
            if (walker.wantedSpeed == 0 || hall.random.nextInt(20) == 0) {
                walker.wantedSpeed = hall.random.nextDouble(0.5, 6);
                walker.turnRate = hall.random.nextDouble(-2, 2);
            }
            walker.step(states.get(index), 6 * Hall.FRAME);
            guests.get(index).update(states.get(index).setVariable(2, (float) Math.sin(frame / 40.0 + index)));
        }
    }

    @Test
    void eachOf256ActorsCostsUnder200BytesASecondAndAFrameOfThemAllocatesNothing() {
        Player watcher = hall.join("watcher");
        gather(256);
        hall.run(1.5);
        assertThat(watcher.puppets.size()).isEqualTo(256);
        long before = bytesSent();
        long statesBefore = hall.server.count(LobbyServer.Count.SENT_STATES);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        watcher.drawing = false;
        long allocated = 0;

        for (int frames = 0; frames < 120; frames++) {
            hall.run(Hall.FRAME);
            long start = threads.getCurrentThreadAllocatedBytes();
            watcher.client.publish();
            watcher.draw();
            allocated += threads.getCurrentThreadAllocatedBytes() - start;
        }

        double each = (double) (bytesSent() - before) / 256 / 2;
        assertThat((hall.server.count(LobbyServer.Count.SENT_STATES) - statesBefore) / 256.0 / 2)
                .isBetween(9.5, 10.5);
        assertThat(each).isLessThan(200);
        assertThat(allocated).isLessThan(1000);
        for (int index = 0; index < 256; index++) {
            Figure seen = watcher.sees("actor " + index);
            ActorState own = states.get(index);
            assertThat(Math.hypot(seen.at.x() - own.x(), seen.at.z() - own.z())).isLessThan(4);
        }
    }

    private long bytesSent() {
        return hall.node.bytesSent() + UDP_AND_IP_BYTES * hall.node.packetsSent();
    }

    @Test
    void thePoolStopsAt256AndShowsTheRestAsOthersGo() {
        Player watcher = hall.join("watcher");
        gather(260);
        hall.eachFrame = () -> {};
        guests.forEach(guest -> guest.update(new ActorState()));
        hall.run(2);
        assertThat(watcher.client.others()).hasSize(260);
        assertThat(watcher.names()).hasSize(256).doesNotContain("actor 259");

        guests.subList(0, 4).forEach(Guest::leave);
        hall.run(1);

        assertThat(watcher.names()).hasSize(256).contains("actor 259");
        assertThat(watcher.made).isEqualTo(256);
    }

    @Test
    void theLargestActorsThereCanBeAllGetTheirTurn() {
        Descriptor most = Descriptor.EMPTY;
        for (int index = 0; index < ActorKind.MAX_VARIABLES; index++) {
            most = most.with("v" + index, 0);
        }
        var kind = new ActorKind("k".repeat(48), most);
        Player giant = hall.add("g".repeat(48), kind);
        for (int index = 0; index < 30; index++) {
            guests.add(hall.admit("n".repeat(48), kind, new Guest.Listener() {}));
            guests.get(index).setStatus("s".repeat(128));
            guests.get(index)
                    .act(Action.named("a".repeat(64))
                            .withType(255)
                            .withTarget(Integer.MAX_VALUE)
                            .withIdleClip("i".repeat(64)));
        }
        giant.client.act(Action.named("a".repeat(64))
                .withType(255)
                .withTarget(Integer.MAX_VALUE)
                .withIdleClip("i".repeat(64)));
        hall.eachFrame = () -> {
            for (int index = 2; index < ActorKind.MAX_VARIABLES; index++) {
                giant.self.setVariable(index, hall.random.nextFloat(-1e6f, 1e6f));
            }
            giant.self.setFlags(hall.random.nextInt(), ++frame).setTilt(frame, -frame);
            guests.forEach(guest -> guest.update(giant.self));
        };

        hall.run(6);

        assertThat(giant.client.others()).hasSize(30);
        assertThat(Arrays.stream(giant.client.trails()).filter(Objects::nonNull))
                .allSatisfy(trail -> {
                    assertThat(trail.states()[trail.states().length - 1].bits(Field.FLAGS_2))
                            .isGreaterThan(frame - 60);
                    assertThat(trail.deedCount()).isEqualTo(1);
                });
    }
}
