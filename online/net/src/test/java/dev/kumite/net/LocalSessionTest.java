package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import java.util.ArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LocalSessionTest {
    private static final InputSource FIRST_STRIKES = player -> player == 0 ? Duel.STRIKE : 0;

    /** Counts strikes outside its saved state, and makes the third hurt more. */
    private static Duel forgetful() {
        return new Duel(100, 50) {
            private int strikes;

            @Override
            public void simulate(long[] inputs, Events events) {
                super.simulate(inputs, events);
                health[1] -= inputs[0] == STRIKE && ++strikes == 3 ? 1 : 0;
            }
        };
    }

    private static void playOut(Session session, InputSource inputs) {
        IntStream.range(0, 100).forEach(tick -> session.advance(inputs));
    }

    @Test
    void aLocalMatchConfirmsEachTickAtOnceAndFinishes() {
        var heard = new ArrayList<String>();
        Session session = Session.local(new Duel(2, 50)).listen(new SessionListener() {
            @Override
            public void confirmed(Event event) {
                heard.add(event.toString());
            }
        });

        playOut(session, FIRST_STRIKES);

        assertThat(session.status()).isEqualTo(Session.Status.FINISHED);
        assertThat(session.ticks()).isEqualTo(2);
        assertThat(heard).containsExactly("0 hit by 0", "1 hit by 0");
    }

    @Test
    void aLocalMatchCanBePlayedWithDelay() {
        Session session = Session.local(new Duel(2, 50));
        session.setDelayTicks(3);

        playOut(session, FIRST_STRIKES);

        assertThat(session.ticks()).isEqualTo(5);
    }

    @Test
    void aSyncTestPassesASoundGame() {
        Session session = Session.syncTest(new Duel(100, 50), 4);

        playOut(session, FIRST_STRIKES);

        assertThat(session.status()).isEqualTo(Session.Status.FINISHED);
        assertThat(session.statistics().rollbacks()).isEqualTo(50);
        assertThat(session.statistics().deepestRollbackTicks()).isEqualTo(4);
    }

    @Test
    void aSyncTestNamesTheFirstFieldThatDiffers() {
        Session session = Session.syncTest(forgetful(), 1);

        playOut(session, FIRST_STRIKES);

        assertThat(session.status()).isEqualTo(Session.Status.DESYNCED);
        assertThat(session.desync().orElseThrow())
                .hasToString("desync on tick 1: health1 is 97 here and 98 for its replay");
    }

    @Test
    void anInputWiderThanTheGameSaidIsRefused() {
        Session session = Session.local(new Duel(2, 50));

        assertThatThrownBy(() -> session.advance(player -> 8))
                .hasMessage("the input 0x8 has more than the game's 3 bits");
        assertThat(session.advance(FIRST_STRIKES)).isEqualTo(1);
    }
}
