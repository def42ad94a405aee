package dev.kumite.net.sim;

import static dev.kumite.net.sim.Rooms.assertAllFinish;
import static dev.kumite.net.sim.Rooms.roundTrip;
import static dev.kumite.net.sim.Rooms.runFor;
import static dev.kumite.net.sim.Rooms.runUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.Member;
import dev.kumite.net.SessionListener;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that throw, stop for a while, or differ for a moment. */
class ClumsyGameTest {
    @ParameterizedTest
    @ValueSource(strings = {"started", "cancelled", "confirmed", "confirmedTick"})
    void aListenerThatThrowsMissesNothingAndSpoilsNoMatch(String failingCall) {
        Cluster cluster = Rooms.of(2, 600, roundTrip(200));
        Machine host = cluster.machines.get(0);
        cluster.games = order -> Contestant.of(ToyGame.contestant(order).game, player -> pulse(cluster));
        host.settings.predictor((player, lastKnown, ticksSince) -> ticksSince % 2);
        runUntil(cluster, host::isPlaying);
        host.session().listen((SessionListener) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SessionListener.class}, (proxy, call, arguments) -> {
                    call.invoke(host.match(), arguments);
                    if (call.getName().equals(failingCall)) {
                        throw new UnsupportedOperationException("no sound card");
                    }
                    return null;
                }));

        int thrown = 0;
        while (host.isPlaying()) {
            try {
                runUntil(cluster, () -> !host.isPlaying());
            } catch (UnsupportedOperationException e) {
                thrown++;
            }
        }

        assertThat(thrown).isPositive();
        assertAllFinish(cluster);
    }

    private static long pulse(Cluster cluster) {
        return cluster.network.nanos() / Machine.FRAME_NANOS / 3 % 2;
    }

    @Test
    void aDifferenceThatHealsJustBeforeTheEndGivesBothSidesOneResult() {
        for (int seed = 0; seed < 40; seed++) {
            var cluster = new Cluster(seed, 33);
            cluster.network.setConditions(roundTrip(60).withLoss(0.3));
            cluster.games = order -> Contestant.of(new Blip(order.machine()), player -> 0);
            Machine host = cluster.host(2, Nat.NONE);
            Machine guest = cluster.guest(Nat.NONE);

            assertThat(cluster.runToEnd()).isTrue();

            assertThat(host.session().status())
                    .as("seed %d", seed)
                    .isEqualTo(guest.session().status());
        }
    }

    /** Counts 33 ticks. After the 32nd, which is a checkpoint, each machine has a checksum of its own. */
    private static final class Blip implements GameAdapter<Integer> {
        private final int machine;
        private int ticks;

        Blip(int machine) {
            this.machine = machine;
        }

        @Override
        public int playerCount() {
            return 2;
        }

        @Override
        public int inputBits() {
            return 1;
        }

        @Override
        public void simulate(long[] inputs, Events events) {
            ticks++;
        }

        @Override
        public Integer capture(Integer spare) {
            return ticks;
        }

        @Override
        public void restore(Integer state) {
            ticks = state;
        }

        @Override
        public long checksum(Integer state) {
            return state == 32 ? machine : state;
        }

        @Override
        public boolean isOver() {
            return ticks == 33;
        }
    }

    @Test
    void timeSpentLoadingIsNotCountedAsPing() {
        Cluster cluster = Rooms.of(2, 0, roundTrip(100));
        Machine host = cluster.machines.get(0);
        runFor(cluster, Duration.ofSeconds(2));

        host.wakesAt += TimeUnit.SECONDS.toNanos(3);
        runFor(cluster, Duration.ofMillis(3200));

        Member guest = host.room().members().get(1);
        assertThat(guest.pingMillis()).isBetween(100 - 17.0, 100 + 17.0);
        assertThat(guest.jitterMillis()).isLessThan(17);
    }
}
