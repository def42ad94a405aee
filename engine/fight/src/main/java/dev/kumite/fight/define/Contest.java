package dev.kumite.fight.define;

/** What decides a round. Later releases may add constants. */
public enum Contest {
    /** The last team with health wins; at time-out, the one with most. */
    HEALTH,
    /** A KO costs a stock and the fighter returns while it has any. The last team with stocks wins. */
    STOCKS,
    /** A KO scores and the fighter returns. The highest total at time-out wins. */
    SCORE
}
