package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Carries random matches of every mode over onto the same, reordered and edited definitions. */
class LiveEditsTest {
    private static final int TICKS = 900;
    private static final int EDITS = 14;

    static Stream<Card> cards() {
        List<String> modes = Card.modes();
        return modes.stream().map(mode -> Card.draw(mode, modes.indexOf(mode)));
    }

    @ParameterizedTest
    @MethodSource("cards")
    void unchangedDefinitionsTakeEveryCellAsItIs(Card card) {
        Match match = card.match();
        Match same = card.match();
        var masher = new Masher(match, card.seed());
        var events = new Events();
        while (match.tick() < TICKS) {
            match.step(masher.next(), events);
            if (match.tick() % 17 == 0) {
                same.carryOver(match);
                assertThat(same.state().diff(match.state()))
                        .as("tick %d", match.tick())
                        .isEmpty();
            }
        }
    }

    /**
     * The order of moves settles ties between commands, so the two orders need not play alike. A match that goes to the
     * other order and back must play on as one that never left.
     */
    @ParameterizedTest
    @MethodSource("cards")
    void reorderedDefinitionsShowTheSameMatchAndGiveItBack(Card card) {
        Match match = card.match();
        Match reordered = Edits.reordered(card, new Random(card.seed())).match();
        Match returned = card.match();
        var masher = new Masher(match, card.seed());
        while (match.tick() < TICKS) {
            long[] inputs = masher.next();
            assertThat(Properties.step(returned, inputs))
                    .as("tick %d", match.tick())
                    .isEqualTo(Properties.step(match, inputs));
            if (match.tick() % 17 == 0) {
                reordered.carryOver(returned);
                assertThat(describe(reordered)).as("tick %d", match.tick()).isEqualTo(describe(match));
                assertThat(reordered.outcomeHash()).isEqualTo(match.outcomeHash());
                returned.carryOver(reordered);
            }
        }
    }

    private static List<List<Object>> describe(Match match) {
        return match.players().stream()
                .map(player -> Properties.describe(match, player, 1))
                .toList();
    }

    @Test
    void playGoesOnAfterAnyEditWithNobodyStuck() {
        var seen = new TreeSet<String>();
        cards().forEach(card -> {
            var random = new Random(card.seed());
            var events = new Events();
            Match match = card.match();
            for (int edit = 0; edit < EDITS; edit++) {
                mash(card, match, random);
                Card edited = Edits.changed(card, match, random);
                Match next = edited.match();
                next.carryOver(match);
                for (Body body : next.bodies()) {
                    seen.add(fate(match.bodies().get(body.index()), body));
                }
                Match calm = edited.match();
                calm.state().copyFrom(next.state());
                Properties.requireSettling(card, calm, events);
                match = next;
            }
        });
        assertThat(seen).contains("kept", "gone", "shortened", "freed");
    }

    /** Plays a while, and stops early in a throw, which a random tick would seldom be in. */
    private static void mash(Card card, Match match, Random random) {
        var masher = new Masher(match, random.nextLong());
        var events = new Events();
        for (int left = 1 + random.nextInt(400); left > 0; left--) {
            match.step(masher.next(), events);
            match.bodies().forEach(body -> Properties.requireOnStage(card, match, body));
            if (match.bodies().stream().anyMatch(body -> body.holder() != null)) {
                return;
            }
        }
    }

    private static String fate(Body before, Body after) {
        assertThat(List.of(after.x(), after.y(), after.z())).containsExactly(before.x(), before.y(), before.z());
        assertThat(after.health())
                .isBetween(Math.min(1, before.health()), after.fighter().maxHealth());
        assertThat(after.status() == Status.MOVE || after.status() == Status.DASH)
                .isEqualTo(after.move() != null);
        Move move = after.move();
        if (move != null) {
            assertThat(move).hasToString(String.valueOf(before.move()));
            assertThat(after.moveTick()).isLessThanOrEqualTo(move.duration() + 1);
            return after.moveTick() < before.moveTick() ? "shortened" : "kept";
        }
        return before.move() != null ? "gone" : before.holder() != null && after.holder() == null ? "freed" : "idle";
    }
}
