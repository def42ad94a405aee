package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.internal.wire.Malformed;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeparturesTest {
    private final Timeline<?> timeline = new Timeline<>(new Duel(3, 1000), 32);
    private final Peer teller = peer(1);
    private final Peer gone = peer(2);
    private final Departures departures = new Departures(List.of(teller, gone), member -> member.gone = true);

    private Peer peer(int id) {
        var member = new Member(new Message.Entry(id, "Guest", "", 1, null), false);
        return new Peer(member, timeline, new InputQueue(0, 1), new Checkpoints());
    }

    private void assertRefused(List<Long> inputs) {
        var cut = new Message.Cut(List.of(new Message.Tail(gone.member.id, inputs.size(), inputs)));

        assertThatThrownBy(() -> departures.received(teller, cut)).isInstanceOf(Malformed.class);
        assertThat(gone.inputs.ticks()).isZero();
    }

    @Test
    void lastInputsCannotHaveBitsThatTheGameLacks() {
        assertRefused(List.of(0L, 1L << timeline.terms.inputBits()));
    }

    @Test
    void lastInputsCannotRunFurtherAheadThanAnyMachineCould() {
        assertRefused(Collections.nCopies(InputQueue.REACH, 0L));
    }
}
