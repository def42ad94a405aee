package dev.kumite.examples.physics;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.part.Rounds;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** Plays a match between two players who act at random, and prints each blow with a picture of the rink. */
public final class IceFight {
    private static final List<String> NAMES = List.of("Left", "Right");
    private static final List<Intent> HABITS =
            List.of(Intent.FORWARD, Intent.FORWARD, Intent.BACK, Intent.COAST, Intent.JAB, Intent.JAB, Intent.SLAM);
    private static final int TICKS_PER_WHIM = 6;
    private static final int COLUMNS = 41;

    private IceFight() {}

    /** Plays the match that the arguments pick. The same words always give the same match. */
    public static void main(String[] args) {
        play(Hashes.add(Hashes.START, String.join(" ", args)), System.out::println);
    }

    static Rink play(long seed, Consumer<String> out) {
        var rink = new Rink();
        var events = new Events();
        for (int tick = 0; !rink.isOver(); tick++) {
            rink.step(whim(seed, 0, tick), whim(seed, 1, tick), events);
            for (int i = 0; i < events.size(); i++) {
                tell(events.get(i)).ifPresent(news -> out.accept(picture(rink) + " " + news));
            }
        }
        return rink;
    }

    static Intent whim(long seed, int slot, int tick) {
        long noise = Hashes.add(Hashes.add(seed, slot), tick / TICKS_PER_WHIM);
        return HABITS.get(Math.floorMod(noise, HABITS.size()));
    }

    private static Optional<String> tell(Event event) {
        if (event.is(FightEvents.HIT)) {
            return Optional.of(NAMES.get(event.source()) + " hits for " + event.amount());
        }
        if (event.is(FightEvents.BLOCK)) {
            return Optional.of(NAMES.get(event.target()) + " blocks");
        }
        if (event.is(FightEvents.ROUND_END) || event.is(FightEvents.MATCH_END)) {
            String winner = event.amount() == Rounds.NOBODY ? "Nobody" : NAMES.get(event.amount());
            return Optional.of(winner + " wins the " + (event.is(FightEvents.ROUND_END) ? "round" : "match"));
        }
        return Optional.empty();
    }

    private static String picture(Rink rink) {
        var ice = new StringBuilder(".".repeat(COLUMNS));
        ice.setCharAt(column(rink.left), 'L');
        ice.setCharAt(column(rink.right), 'R');
        return String.format(Locale.ROOT, "%3d |%s| %3d", rink.left.health.get(), ice, rink.right.health.get());
    }

    private static int column(Skater skater) {
        return (skater.x.get() + Rink.REACH) * (COLUMNS - 1) / (2 * Rink.REACH);
    }
}
