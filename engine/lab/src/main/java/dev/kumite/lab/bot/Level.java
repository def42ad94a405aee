package dev.kumite.lab.bot;

/**
 * How well a {@link Bot} plays. Each level sees the match through the same kind of delay, and has the same controller. A later
 * release may add levels. Immutable.
 */
public enum Level {
    /** It hesitates, blocks some of the time and seldom follows a hit up. */
    EASY(20, 40, 25, 110),
    /** It blocks, punishes, meets jumps and cancels into combos, by rules of thumb. */
    NORMAL(16, 85, 85, 45),
    /** It tries its options on a copy of the match before it picks one. */
    HARD(12, 100, 100, 45);

    private final int reactionTicks;

    /** How often it guards against an attack that it has seen. */
    final int guardPercent;

    /** How often it takes a sure hit: a punish, a link or a cancel. */
    final int sharpPercent;

    /** The weight of not attacking, against those that {@link Tactics} gives to moves. */
    final int patience;

    Level(int reactionTicks, int guardPercent, int sharpPercent, int patience) {
        this.reactionTicks = reactionTicks;
        this.guardPercent = guardPercent;
        this.sharpPercent = sharpPercent;
        this.patience = patience;
    }

    /** Returns the age in ticks of the newest picture of the match that it has seen. */
    public int reactionTicks() {
        return reactionTicks;
    }
}
