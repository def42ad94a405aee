package dev.kumite.bench;

import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.fight.part.Rounds;
import dev.kumite.lab.Playout;
import dev.kumite.lab.bot.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The rounds of some bot matches, played back in an endless loop. The idle ticks between rounds are left out. */
final class Recording {
    /** One round's fight phase: where it began, every slot's input on each tick, and where it ended. */
    private record Round(State start, int ticks, long endChecksum) {}

    final Match match;

    private final Round[] rounds;
    private final long[] tape;
    private final long[] inputs;
    final Events events = new Events();

    private int round;
    private int ticksLeft;
    private int position;

    /** Records matches between bots, with seeds from 0. */
    Recording(Match match, int matches) {
        this.match = match;
        inputs = new long[match.playerCount()];
        var recorded = new ArrayList<Round>();
        LongStream.Builder words = LongStream.builder();
        var seen = new TreeSet<String>();
        for (int seed = 0; seed < matches; seed++) {
            match.rematch(events);
            Playout playout = Playout.ofBots(match, Level.NORMAL, seed);
            while (!match.isOver()) {
                if (isFighting()) {
                    recorded.add(recordRound(playout, words, seen));
                } else {
                    playout.step();
                }
            }
        }
        if (!seen.containsAll(List.of("special", FightEvents.HIT.name(), FightEvents.SPAWN.name()))) {
            throw new IllegalStateException("a recording needs specials, hits and projectiles, and has only " + seen);
        }
        rounds = recorded.toArray(Round[]::new);
        tape = words.build().toArray();
        cue(0);
    }

    private boolean isFighting() {
        return match.rounds().phase() == Rounds.Phase.FIGHT;
    }

    private Round recordRound(Playout playout, LongStream.Builder words, Set<String> seen) {
        State start = match.state().copy();
        int firstTick = match.tick();
        while (isFighting()) {
            Events raised = playout.step();
            IntStream.range(0, raised.size())
                    .forEach(i -> seen.add(raised.get(i).type().name()));
            for (Player player : match.players()) {
                words.add(playout.input(player.slot()));
                Move move = player.body().move();
                seen.addAll(move == null ? List.of() : move.tags());
            }
        }
        return new Round(start, match.tick() - firstTick, match.state().checksum());
    }

    /** Returns the ticks in one pass of the loop. */
    int ticks() {
        return tape.length / inputs.length;
    }

    /** Plays the next tick, after restoring the start of the next round if this one has ended. */
    void step() {
        if (ticksLeft == 0) {
            cue((round + 1) % rounds.length);
        }
        ticksLeft--;
        for (int slot = 0; slot < inputs.length; slot++) {
            inputs[slot] = tape[position++];
        }
        match.step(inputs, events);
    }

    /** Returns whether a round has just ended in another state than it did for the bots. */
    boolean hasStrayed() {
        return ticksLeft == 0 && match.state().checksum() != rounds[round].endChecksum;
    }

    private void cue(int next) {
        round = next;
        position = next == 0 ? 0 : position;
        ticksLeft = rounds[next].ticks;
        match.state().copyFrom(rounds[next].start);
    }
}
