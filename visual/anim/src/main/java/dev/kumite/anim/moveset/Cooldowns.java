package dev.kumite.anim.moveset;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;

/**
 * A scorer that rests rows after they have played, so that a fidget or a taunt is not seen too often. A row comes back when
 * some clip ends, and so never cuts another short. It remembers, so each character needs its own. Scoring allocates nothing
 * of its own. Not thread-safe.
 */
public final class Cooldowns implements Scorer {
    private final MoveSet set;
    private final Scorer base;
    private final double penalty;
    private final double[] restSeconds;
    private final double[] readyAtSeconds;
    private double lastEndSeconds;

    /** Adds to another scorer's terms. A resting row loses the penalty, and so still plays if nothing else comes near. */
    public Cooldowns(MoveSet set, Scorer base, double penalty) {
        this.set = set;
        this.base = base;
        this.penalty = Limits.positive("a cooldown's penalty", penalty);
        restSeconds = new double[set.rows().size()];
        readyAtSeconds = new double[restSeconds.length];
        Arrays.fill(readyAtSeconds, Double.NEGATIVE_INFINITY);
    }

    /**
     * Gives a row a cooldown, and returns this.
     *
     * @throws ProblemException if the set has no such row, or the time is not positive
     */
    public Cooldowns rest(String row, double seconds) {
        restSeconds[set.indexOf(set.row(row).key())] = Limits.positive("a cooldown", seconds);
        return this;
    }

    @Override
    public void score(Row row, Query query, Terms terms) {
        base.score(row, query, terms);
        int index = set.indexOf(row.key());
        boolean inMidClip = query.playing() != null && query.phase() < 1;
        if (index != MoveSet.NONE && (inMidClip ? lastEndSeconds : query.seconds()) < readyAtSeconds[index]) {
            terms.add("cooldown", -penalty);
        }
    }

    @Override
    public void played(Row row, double seconds) {
        base.played(row, seconds);
        lastEndSeconds = seconds;
        int index = set.indexOf(row.key());
        if (index != MoveSet.NONE) {
            readyAtSeconds[index] = seconds + restSeconds[index];
        }
    }
}
