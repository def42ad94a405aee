package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("soak")
class SoakTest {
    private static final int MATCHES = 10_000;

    /** Longer than the timers of all the rounds that any bundled ruleset allows, with their super freezes. */
    private static final int MOST_TICKS = 100_000;

    @Test
    void tenThousandRandomMatchesAllEnd() {
        List<String> modes = Card.modes();
        long ticks = IntStream.range(0, MATCHES)
                .parallel()
                .mapToLong(number -> playOut(Card.draw(modes.get(number % modes.size()), number / modes.size())))
                .sum();

        System.out.println(MATCHES + " matches ended in " + ticks + " ticks");
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.checks.Card#modes")
    void thePropertiesHoldOverManyLongMatches(String mode) {
        LongStream.range(100, 140)
                .parallel()
                .mapToObj(seed -> Card.draw(mode, seed))
                .forEach(card -> {
                    Properties.replays(card, 10_000);
                    Properties.mirrors(card, 10_000);
                    Properties.staysInPlay(card, 10_000);
                });
    }

    private static int playOut(Card card) {
        Match match = card.match();
        var masher = new Masher(match, card.seed());
        var events = new Events();
        try {
            while (!match.isOver() && match.tick() < MOST_TICKS) {
                match.step(masher.next(), events);
            }
        } catch (RuntimeException e) {
            throw new AssertionError(card + " threw on tick " + match.tick(), e);
        }
        assertThat(match.isOver()).as("%s is over", card).isTrue();
        return match.tick();
    }
}
