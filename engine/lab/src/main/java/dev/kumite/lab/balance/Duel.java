package dev.kumite.lab.balance;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.fight.Stage;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.internal.Teams;
import java.util.List;

/** One match of a tournament between two contenders, given by their numbers, once it has been played. */
record Duel(int left, int right, Score leftScore, MoveTally leftMoves, MoveTally rightMoves) {
    /** A match with no timer is a draw after half an hour. */
    private static final int PATIENCE_TICKS = 108_000;

    static Duel play(List<Contender> contenders, int left, int right, Stage stage, long seed) {
        Contender first = contenders.get(left);
        Contender second = contenders.get(right);
        Match match = Match.builder(first.fighter().rules(), stage)
                .add(Teams.ofCopies("left", first.fighter()))
                .add(Teams.ofCopies("right", second.fighter()))
                .seed(seed)
                .build();
        Bot[] bots = {new Bot(match, 0, first.level(), seed), new Bot(match, 1, second.level(), seed)};
        MoveTally[] tallies = {new MoveTally(first.fighter()), new MoveTally(second.fighter())};
        long[] inputs = new long[bots.length];
        var events = new Events();
        while (!match.isOver() && match.tick() < PATIENCE_TICKS) {
            inputs[0] = bots[0].nextInput();
            inputs[1] = bots[1].nextInput();
            match.step(inputs, events);
            for (int i = 0; i < events.size(); i++) {
                Event event = events.get(i);
                if (event.source() != Event.NOBODY) {
                    tallies[event.source()].count(event);
                }
            }
        }
        int winner = match.rounds().winner();
        var score = new Score(winner == 0 ? 1 : 0, winner == 1 ? 1 : 0, winner < 0 ? 1 : 0);
        return new Duel(left, right, score, tallies[0], tallies[1]);
    }
}
