package dev.kumite.game.internal.hall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.game.internal.hall.Quarter.Seat;
import dev.kumite.view.avatar.Avatar;
import java.util.List;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private static final List<Quarter> ROOMS = List.of(Quarters.COURTYARD, Quarters.MARKET);

    private static int step(Walker walker, int ticks) {
        int gates = 0;
        for (int i = 0; i < ticks; i++) {
            gates += walker.step(true) ? 1 : 0;
        }
        return gates;
    }

    @Test
    void everySeatCanBeSatOnFromInFront() {
        for (Quarter room : ROOMS) {
            assertThat(room.seats()).isNotEmpty();
            for (Seat seat : room.seats()) {
                var walker = new Walker(room, seat.x() + 0.6f, seat.z() + 0.9f);
                walker.sit(seat);
                step(walker, 150);

                assertThat(walker.flags()).as("%s", seat).isEqualTo(Avatar.SEATED);
                assertThat(walker.place().distance(seat.x(), 0, seat.z())).isLessThan(0.05f);
                assertThat(walker.heading()).isCloseTo(0, within(0.02f));
            }
        }
    }

    @Test
    void aBenchStopsASprintAndTheLegsStopToo() {
        Seat seat = Quarters.COURTYARD.seats().get(1);
        var walker = new Walker(Quarters.COURTYARD, seat.x(), seat.z() + 3);
        walker.steer(0, -1, Avatar.SPRINT_SPEED);
        step(walker, 120);

        assertThat(walker.place().z()).isCloseTo(seat.z(), within(0.01f));
        assertThat(walker.velocity().length()).isLessThan(0.01f);
    }

    @Test
    void eachGateLeadsToTheOtherRoom() {
        for (Quarter room : ROOMS) {
            var walker = new Walker(room, room.gateX(), -room.halfDepth + 1);
            walker.steer(0, -1, Avatar.RUN_SPEED);

            assertThat(step(walker, 120)).isOne();
            assertThat(walker.room()).isNotSameAs(room);
        }
    }

    @Test
    void eachRoomsLookIsSoundAndItsOriginIsOpenFloor() {
        for (Quarter room : ROOMS) {
            assertThat(room.scenery().backdrop().count()).isPositive();
            assertThat(new Walker(room, 0, 0).place().length()).isZero();
        }
    }

    @Test
    void aLimpSlowsASprintUntilItWearsOff() {
        var walker = new Walker(Quarters.COURTYARD, -10, 4);
        walker.limp(true);
        walker.steer(1, 0, Avatar.SPRINT_SPEED);
        step(walker, 60);
        assertThat(walker.flags()).isEqualTo(Avatar.INJURED);
        assertThat(walker.velocity().x()).isBetween(1f, Avatar.WALK_SPEED);

        walker.steer(0, 0, 0);
        step(walker, 20 * 60);
        walker.steer(1, 0, Avatar.SPRINT_SPEED);
        step(walker, 60);
        assertThat(walker.flags()).isEqualTo(Avatar.SPRINTING);
        assertThat(walker.velocity().x()).isCloseTo(Avatar.SPRINT_SPEED, within(0.01f));
    }
}
