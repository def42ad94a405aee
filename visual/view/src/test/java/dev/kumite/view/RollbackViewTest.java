package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a view shows of events that a rollback brings late or takes back. */
class RollbackViewTest {
    private final Match match = duel();
    private final MatchView view = new MatchView(match, duel(), Mannequin::of);
    private final Events events = new Events();

    private static Match duel() {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        Fighter fighter = library.fighter("asha", rules);
        return Match.builder(rules, library.stageFor(rules))
                .add(Entrant.of("P1", fighter))
                .add(Entrant.of("P2", fighter))
                .build();
    }

    private Event counterHit(int tick, int source) {
        events.begin(tick);
        return events.raise(FightEvents.HIT, source)
                .on(1 - source)
                .flagged(FightEvents.COUNTER)
                .copy();
    }

    private int ticksOfSpark() {
        int ticks = 0;
        for (view.update(); view.glows().size() > 0; view.update()) {
            ticks++;
        }
        return ticks;
    }

    @Test
    void cancellingTakesBackTheSparkAndNoticeOfThatEventAlone() {
        view.start(counterHit(0, 0));
        view.update();
        int oneSpark = view.glows().size();
        view.start(counterHit(0, 1));

        view.cancel(counterHit(0, 0));
        view.update();

        assertThat(view.glows().size()).isPositive().isEqualTo(oneSpark);
        assertThat(List.of(view.cues(0).notice(), view.cues(1).notice())).containsExactly("", "COUNTER");
        view.cancel(counterHit(0, 1));
        assertThat(ticksOfSpark()).isZero();
    }

    @Test
    void aSparkThatComesLateEndsOnTime() {
        for (int i = 0; i < 6; i++) {
            match.step(new long[2], events);
        }
        view.start(counterHit(5, 0));
        int whole = ticksOfSpark();

        view.start(counterHit(0, 0));

        assertThat(ticksOfSpark()).isEqualTo(whole - 5);
    }
}
