package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** How a match is divided and won. Its constants are immutable. */
public final class RoundsDef {
    private static final ShapeBuilder<RoundsDef> KEYS = new ShapeBuilder<>("rounds section");
    public static final Shape<RoundsDef> SHAPE = KEYS.shape();
    public static final Spec<RoundsDef> BLANK = SHAPE.blank();

    public static final Key<RoundsDef, Integer> TICKS =
            KEYS.whole("ticks", 0, 1_000_000).or(5940).is("The timer. With 0 there is none.");
    public static final Key<RoundsDef, Integer> WINS =
            KEYS.whole("wins", 1, 100).or(2).is("Rounds needed to win.");
    public static final Key<RoundsDef, Integer> DRAWS = KEYS.whole("draws", 0, 100)
            .or(2)
            .is("Drawn rounds that are played again. One more ends the match on the score as it stands.");
    public static final Key<RoundsDef, Boolean> SUDDEN_DEATH = KEYS.flag("suddenDeath")
            .or(false)
            .is("After a draw only the tied teams play on, each player with one life and one point of health.");
    public static final Key<RoundsDef, Integer> INTRO =
            KEYS.ticks("intro").or(90).is("Ticks before a round in which nobody can act.");
    public static final Key<RoundsDef, Integer> KO_FREEZE =
            KEYS.ticks("koFreeze").or(45).is("Ticks from a KO or time-out until the round is settled.");
    public static final Key<RoundsDef, Integer> REST =
            KEYS.ticks("rest").or(100).is("Ticks from then until the next round is set up.");

    private RoundsDef() {}
}
