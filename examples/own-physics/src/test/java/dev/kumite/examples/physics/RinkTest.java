package dev.kumite.examples.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RinkTest {
    private final Rink rink = new Rink();
    private final Events events = new Events();

    private void hold(Intent left, Intent right, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            rink.step(left, right, events);
        }
    }

    private void standClose() {
        rink.left.x.set(-Skater.RADIUS);
        rink.right.x.set(Skater.RADIUS);
    }

    private long playAtRandom(long seed, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            rink.step(IceFight.whim(seed, 0, tick), IceFight.whim(seed, 1, tick), events);
        }
        return rink.state.checksum();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void itPlaysToAResult(long seed) {
        var lines = new ArrayList<String>();

        Rounds rounds = IceFight.play(seed, lines::add).rounds;

        assertThat(rounds.wins(rounds.winner())).isEqualTo(2);
        assertThat(lines).anyMatch(line -> line.contains("hits for"));
        assertThat(lines).last().asString().endsWith((rounds.winner() == 0 ? "Left" : "Right") + " wins the match");
    }

    @Test
    void itRollsBackThroughItsState() {
        for (int span = 0; !rink.isOver(); span++) {
            State saved = rink.state.copy();
            long played = playAtRandom(span, 20);
            playAtRandom(-span, 30);

            rink.state.copyFrom(saved);

            assertThat(playAtRandom(span, 20)).isEqualTo(played).isNotEqualTo(saved.checksum());
        }
    }

    @Test
    void skatersGlideAndSwapSpeedsWhenTheyMeet() {
        hold(Intent.FORWARD, Intent.COAST, 30);
        hold(Intent.COAST, Intent.COAST, 30);

        assertThat(rink.left.velocity.get()).isZero();
        assertThat(rink.right.velocity.get()).isPositive();
    }

    @Test
    void equalJabsTradeAsCounterHits() {
        standClose();

        hold(Intent.JAB, Intent.JAB, 4);

        assertThat(List.of(rink.left.health.get(), rink.right.health.get())).containsOnly(500 - 72);
    }

    @Test
    void skatingBackwardBlocks() {
        standClose();

        hold(Intent.JAB, Intent.BACK, 4);

        assertThat(rink.right.controller.status()).isEqualTo(Status.BLOCKSTUN);
        assertThat(rink.right.health.get()).isEqualTo(500);
    }

    @Test
    void aSlamNeedsHeatAndIsScaledInACombo() {
        standClose();
        rink.left.meters.gain(rink.left.heat, 50);
        hold(Intent.SLAM, Intent.COAST, 1);
        assertThat(rink.left.controller.move()).isNull();

        hold(Intent.JAB, Intent.COAST, 4);
        hold(Intent.SLAM, Intent.COAST, 20);

        assertThat(rink.right.health.get()).isEqualTo(500 - 60 - 119);
        assertThat(rink.left.meters.value(rink.left.heat)).isEqualTo(50);
    }
}
