package dev.kumite.fight;

import dev.kumite.core.Events;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One tick's input, given by player id and by name. It is the readable way to step a match, and allocates; the fast way
 * is {@link Match#step}. Not thread-safe.
 *
 * <pre>{@code
 * match.batch().hold("red", "down", "LP").hold("blue").step(events);
 * }</pre>
 */
public final class Batch {
    private static final List<String> DIRECTIONS = List.of("left", "right", "down", "up");

    private final Match match;
    private final List<String> ids;
    private final long[] inputs;
    private final boolean[] given;
    private final Problems problems = new Problems();

    Batch(Match match) {
        this.match = match;
        ids = match.players().stream().map(Player::id).toList();
        inputs = new long[ids.size()];
        given = new boolean[ids.size()];
    }

    /** Gives a player's input: any of left, right, down and up as the screen has them, and buttons. None is an input too. */
    public Batch hold(String player, String... held) {
        slotOf(player).ifPresent(slot -> {
            if (given[slot]) {
                problems.add(Location.NOWHERE, Wording.quote(player) + " has two inputs for one tick");
            }
            given[slot] = true;
            for (String name : held) {
                int direction = DIRECTIONS.indexOf(name.toLowerCase(Locale.ROOT));
                add(
                        slot,
                        () -> direction >= 0
                                ? 1L << direction
                                : match.rules().buttons().mask(name));
            }
        });
        return this;
    }

    /** Adds one of the ruleset's world events, which the game has confirmed, to a player's input. */
    public Batch world(String player, String event) {
        slotOf(player).ifPresent(slot -> add(slot, () -> match.rules().worldBit(event)));
        return this;
    }

    /**
     * Returns the input words, by slot.
     *
     * @throws ProblemException if a player, button or event is unknown, or a player has no input or two
     */
    public long[] inputs() {
        var all = new ArrayList<>(problems.list());
        for (int slot = 0; slot < given.length; slot++) {
            if (!given[slot]) {
                all.add(new Problem(Location.NOWHERE, Wording.quote(ids.get(slot)) + " has no input"));
            }
        }
        if (!all.isEmpty()) {
            throw new ProblemException(all);
        }
        return inputs.clone();
    }

    /** Plays the tick. If the batch is refused, as by {@link #inputs}, nothing advances. */
    public void step(Events events) {
        match.step(inputs(), events);
    }

    private Optional<Integer> slotOf(String player) {
        return problems.attempt(Location.NOWHERE, () -> Symbols.indexIn(ids, player, "player"));
    }

    private void add(int slot, Supplier<Long> bits) {
        inputs[slot] |= problems.attempt(Location.NOWHERE, bits).orElse(0L);
    }
}
