package dev.kumite.lab.balance;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * Has every contender play every other one on one, changing sides from match to match. Each match's seed follows from
 * the tournament's and from its place in the schedule, so the results are the same on any number of threads. Immutable.
 */
public final class Tournament {
    private final List<Contender> contenders;
    private final Stage stage;
    private final int matchesEach;
    private final long seed;

    /**
     * Sets one up. The fighters must be baked against the same rules.
     *
     * @param matchesEach how many matches each pair plays; an even number gives both the same sides
     * @throws ProblemException if there are fewer than two contenders, or no matches
     */
    public Tournament(List<Contender> contenders, Stage stage, int matchesEach, long seed) {
        if (contenders.size() < 2) {
            throw new ProblemException("a tournament needs two contenders or more, not " + contenders.size());
        }
        if (matchesEach < 1) {
            throw new ProblemException("each pair must play one match or more, not " + matchesEach);
        }
        this.contenders = List.copyOf(contenders);
        this.stage = stage;
        this.matchesEach = matchesEach;
        this.seed = seed;
    }

    /** Returns how many matches it has in all. */
    public long matches() {
        return (long) contenders.size() * (contenders.size() - 1) / 2 * matchesEach;
    }

    /**
     * Plays it, and returns when all is played.
     *
     * @param afterMatch runs after each match, on any of the threads but on one at a time
     * @throws ProblemException if there is no thread, or a match cannot be built
     */
    public Standings play(int threads, Runnable afterMatch) {
        if (threads < 1) {
            throw new ProblemException("a tournament needs one thread or more, not " + threads);
        }
        var book = new Book(afterMatch);
        var next = new AtomicLong();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(() -> work(next, book), pool))
                            .limit(Math.min(threads, matches()))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        } finally {
            pool.shutdown();
        }
        return book.standings();
    }

    private void work(AtomicLong next, Book book) {
        try {
            for (long place = next.getAndIncrement(); place < matches(); place = next.getAndIncrement()) {
                book.enter(playMatch(place));
            }
        } finally {
            next.set(matches()); // One thread's failure stops the others.
        }
    }

    /** Pairs come in the order (0, 1), (0, 2), (1, 2), so that one more contender changes no earlier match. */
    private Duel playMatch(long place) {
        int first = (int) (place / matchesEach);
        int second = 1;
        while (first >= second) {
            first -= second++;
        }
        long number = place % matchesEach;
        long matchSeed = Hashes.add(Hashes.add(Hashes.add(Hashes.add(Hashes.START, seed), first), second), number);
        return number % 2 == 0
                ? Duel.play(contenders, first, second, stage, matchSeed)
                : Duel.play(contenders, second, first, stage, matchSeed);
    }

    /** The results so far. They are only sums, so their order cannot matter. */
    private final class Book {
        private final Score[][] scores = new Score[contenders.size()][contenders.size()];
        private final List<MoveTally> moves = contenders.stream()
                .map(contender -> new MoveTally(contender.fighter()))
                .toList();
        private final Runnable afterMatch;

        Book(Runnable afterMatch) {
            this.afterMatch = afterMatch;
            for (Score[] row : scores) {
                Arrays.fill(row, Score.NONE);
            }
        }

        synchronized void enter(Duel duel) {
            Score score = scores[duel.left()][duel.right()].plus(duel.leftScore());
            scores[duel.left()][duel.right()] = score;
            scores[duel.right()][duel.left()] = score.reversed();
            moves.get(duel.left()).add(duel.leftMoves());
            moves.get(duel.right()).add(duel.rightMoves());
            afterMatch.run();
        }

        synchronized Standings standings() {
            return new Standings(
                    contenders, scores, moves.stream().map(MoveTally::uses).toList());
        }
    }
}
