package dev.kumite.lab.balance;

/**
 * One side's results over some matches. In its rates, which are from 0 to 1, a draw counts as half a win. Immutable.
 *
 * @param wins the matches that it won
 * @param losses those that it lost
 * @param draws those that nobody won
 */
public record Score(int wins, int losses, int draws) {
    /** The score of no matches. */
    public static final Score NONE = new Score(0, 0, 0);

    /** 95% of a normal distribution lies within this many standard deviations. */
    private static final double Z = 1.959964;

    /** Returns how many matches were played. */
    public int matches() {
        return wins + losses + draws;
    }

    /** Returns the win rate, which is a half if nothing was played. */
    public double rate() {
        return matches() == 0 ? 0.5 : (wins + draws / 2.0) / matches();
    }

    /** Returns the low end of the win rate's Wilson 95% interval. */
    public double low() {
        if (wins + draws == 0) {
            return 0;
        }
        double pull = Z * Z / matches();
        double spread = Math.sqrt(pull * rate() * (1 - rate()) + pull * pull / 4);
        return (rate() + pull / 2 - spread) / (1 + pull);
    }

    /** Returns the high end of that interval. */
    public double high() {
        return 1 - reversed().low();
    }

    /** Returns the other side's score. */
    public Score reversed() {
        return new Score(losses, wins, draws);
    }

    /** Returns the score of these matches and others together. */
    public Score plus(Score other) {
        return new Score(wins + other.wins, losses + other.losses, draws + other.draws);
    }
}
