package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** What the fighters compete for. Its constants are immutable. */
public final class ArenaDef {
    private static final ShapeBuilder<ArenaDef> KEYS = new ShapeBuilder<>("arena section");
    public static final Shape<ArenaDef> SHAPE = KEYS.shape();
    public static final Spec<ArenaDef> BLANK = SHAPE.blank();

    public static final Key<ArenaDef, Contest> CONTEST =
            KEYS.choice("contest", Contest.values()).or(Contest.HEALTH).is("What decides a round.");
    public static final Key<ArenaDef, Integer> STOCKS =
            KEYS.whole("stocks", 1, 100).or(3).is("Lives for each player, when stocks decide.");
    public static final Key<ArenaDef, Integer> KO_POINTS =
            KEYS.whole("koPoints", 0, 1000).or(1).is("Points for a KO.");
    public static final Key<ArenaDef, Integer> FALL_PENALTY =
            KEYS.whole("fallPenalty", 0, 1000).or(1).is("Points lost for going out with nobody to credit.");
    public static final Key<ArenaDef, Integer> CREDIT = KEYS.ticks("credit")
            .or(300)
            .is("Ticks after a hit in which the attacker is credited if its victim goes out.");
    public static final Key<ArenaDef, Integer> RESPAWN =
            KEYS.whole("respawn", 1, 3600).or(90).is("Ticks from a KO until the fighter returns.");
    public static final Key<ArenaDef, Integer> PROTECTION =
            KEYS.ticks("protection").or(90).is("Ticks after returning in which nothing hits.");
    public static final Key<ArenaDef, Boolean> TEAM_ATTACK =
            KEYS.flag("teamAttack").or(false).is("Teammates can hit each other.");

    private ArenaDef() {}
}
