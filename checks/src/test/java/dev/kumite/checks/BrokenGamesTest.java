package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.fight.Body;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Each property must fail on a game that is broken in its way, or its passing would prove nothing. */
class BrokenGamesTest {
    private static final int TICKS = 1000;

    @Test
    void stateKeptOutsideTheArrayFailsTheReplay() {
        var ticks = new AtomicInteger();
        Card card =
                broken("forgetful", match -> match.bodies().get(0).meters().gain(0, ticks.incrementAndGet() % 7 - 3));

        assertThatThrownBy(() -> Properties.replays(card, TICKS)).hasMessageContaining("player0.meter.super");
    }

    @Test
    void aSlotThatRecoversSoonerFailsTheMirror() {
        Card card = broken("biased", match -> {
            Body first = match.bodies().get(0);
            if (first.status() == Status.HITSTUN && first.stunLeft() == 1) {
                first.controller().interrupt(Status.HITSTUN, 0);
            }
        });

        assertThatThrownBy(() -> Properties.mirrors(card, TICKS)).hasMessageContaining("the mirror of slot");
    }

    @Test
    void aFighterPushedThroughTheSceneryFailsToStayInPlay() {
        Card card = broken(
                "leaky",
                match -> match.bodies().stream()
                        .filter(body -> body.status() == Status.HITSTUN)
                        .forEach(body -> body.moveTo(body.x(), 1)));

        assertThatThrownBy(() -> Properties.staysInPlay(card, TICKS)).hasMessageContaining("has left the stage");
    }

    @Test
    void stunThatNeverEndsFailsToStayInPlay() {
        Card card = broken(
                "sticky",
                match -> match.bodies().stream()
                        .filter(body -> body.status() == Status.HITSTUN)
                        .forEach(body -> body.controller().freeze(2)));

        assertThatThrownBy(() -> Properties.staysInPlay(card, TICKS)).hasMessageContaining("is stuck in HITSTUN");
    }

    private static Card broken(String id, Consumer<Match> fault) {
        Spec<RulesDef> spec = Card.rules("versus").definition().plus(RulesDef.MECHANICS, id);
        return Card.draw(Rules.of(spec, Extensions.builtIn().with(new Fault(id, fault))), 1);
    }

    private record Fault(String id, Consumer<Match> atEndOfTick) implements Mechanic {
        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Hooks attach(Match match, Scope scope) {
            return new Hooks() {
                @Override
                public void endOfTick(Events events) {
                    atEndOfTick.accept(match);
                }
            };
        }
    }
}
