package dev.kumite.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventsTest {
    private static final EventType HIT = new EventType("hit");
    private static final EventType CUE = new EventType("cue");

    @Test
    void ordinalsCountByTypeAndSourceSoThatOtherEventsShiftNoIdentity() {
        var events = new Events();
        events.begin(9);

        assertThat(Stream.of(events.raise(HIT, 0), events.raise(CUE, 0), events.raise(HIT, 1), events.raise(HIT, 0)))
                .allMatch(event -> event.tick() == 9)
                .extracting(Event::ordinal)
                .containsExactly(0, 0, 0, 1);
    }

    @Test
    void eventsPastTheCapacityAreCountedAndDropped() {
        var events = new Events(1);
        events.raise(HIT, 0).worth(1);
        events.raise(HIT, 0).worth(2);

        assertThat(List.of(events.size(), events.dropped(), events.get(0).amount()))
                .containsExactly(1, 1, 1);
    }

    @Test
    void aCopyOutlivesItsTickAndTheReusedEventKeepsNothing() {
        var events = new Events();
        Event kept = events.raise(HIT, 0).named("jab").worth(300).copy();
        events.begin(1);

        assertThat(events.raise(CUE, 1).amount()).isZero();
        assertThat(kept).hasToString("0 hit by 0 jab");
    }
}
