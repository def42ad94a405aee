package dev.kumite.cli;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.part.Meters;
import dev.kumite.fight.part.Rounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code kumite simulate --json} prints.
 *
 * @param winner the lowest slot of the team that won the match
 * @param fighters by slot, the body that each player controls at the end
 */
record MatchReport(
        int ticks,
        @Nullable Integer winner,
        String hash,
        List<MatchReport.Standing> fighters,
        List<MatchReport.Entry> events) {
    record Standing(String name, int team, int health, int maxHealth, int meter, int roundsWon) {}

    record Entry(
            int tick,
            String type,
            @Nullable Integer slot,
            @Nullable String move,
            @Nullable Integer target,
            int amount,
            List<String> flags) {
        static Entry of(Event event) {
            return new Entry(
                    event.tick(),
                    event.type().name(),
                    slotOrNull(event.source()),
                    event.name().isEmpty() ? null : event.name(),
                    slotOrNull(event.target()),
                    event.amount(),
                    EventLog.flags(event));
        }
    }

    /** Copies a tick's events out of the buffer that the next step reuses. */
    static void keep(Events events, List<Event> seen) {
        for (int i = 0; i < events.size(); i++) {
            seen.add(events.get(i).copy());
        }
    }

    static MatchReport of(Match match, List<Event> events) {
        int winner = match.players().stream()
                .filter(player ->
                        match.isOver() && player.team() == match.rounds().winner())
                .mapToInt(Player::slot)
                .findFirst()
                .orElse(Event.NOBODY);
        return new MatchReport(
                match.tick(),
                slotOrNull(winner),
                Hashes.hex(match.outcomeHash()),
                match.players().stream()
                        .map(player -> standing(player, match.rounds()))
                        .toList(),
                events.stream().map(Entry::of).toList());
    }

    private static Standing standing(Player player, Rounds rounds) {
        Body body = player.body();
        Meters meters = player.meters();
        return new Standing(
                body.fighter().name(),
                player.team(),
                body.health(),
                body.fighter().maxHealth(),
                meters.value(meters.indexOf(Rules.SUPER)),
                rounds.wins(player.team()));
    }

    private static @Nullable Integer slotOrNull(int slot) {
        return slot == Event.NOBODY ? null : slot;
    }
}
