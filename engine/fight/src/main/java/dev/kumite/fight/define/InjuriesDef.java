package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/**
 * Which injury presets a ruleset lets a cinematic show, and their caps. None of it changes play. Its constants are
 * immutable.
 */
public final class InjuriesDef {
    private static final ShapeBuilder<InjuriesDef> KEYS = new ShapeBuilder<>("injuries section");
    public static final Shape<InjuriesDef> SHAPE = KEYS.shape();
    public static final Spec<InjuriesDef> BLANK = SHAPE.blank();

    public static final Key<InjuriesDef, Boolean> DENT =
            KEYS.flag("dent").or(false).is("A blow may dent its victim, who springs back.");
    public static final Key<InjuriesDef, Boolean> XRAY =
            KEYS.flag("xray").or(false).is("A blow may show its victim's skeleton.");
    public static final Key<InjuriesDef, Integer> COUNT =
            KEYS.whole("count", 1, 16).or(2).is("The most that one cinematic shows. Later ones are refused.");
    public static final Key<InjuriesDef, Integer> TICKS = KEYS.whole("ticks", 10, 120)
            .or(45)
            .is("The longest that one lasts, hitstop included. A longer one is played faster.");

    private InjuriesDef() {}
}
