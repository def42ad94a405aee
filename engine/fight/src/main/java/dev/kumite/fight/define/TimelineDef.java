package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** The keys that a move and an entity share. Its constants are immutable. */
public abstract class TimelineDef {
    private static final ShapeBuilder<TimelineDef> KEYS = new ShapeBuilder<>("timeline");
    static final Shape<TimelineDef> SHAPE = KEYS.shape();

    public static final Key<TimelineDef, Integer> DURATION =
            KEYS.whole("duration", 1, 3600).is("Ticks that it lasts.");
    public static final Key<TimelineDef, List<Spec<WindowDef>>> TIMELINE =
            KEYS.items("timeline", WindowDef.SHAPE).is("What happens when.");
    public static final Key<TimelineDef, Spec<HitDef>> HIT =
            KEYS.child("hit", HitDef.SHAPE).is("The attack: on a move's active ticks, or for an entity's whole life.");
    public static final Key<TimelineDef, List<String>> TAGS =
            KEYS.names("tags").is("Names by which cancels and conditions can refer to it.");
    public static final Key<TimelineDef, Map<String, String>> LOOK =
            KEYS.texts("look").cosmetic().is("Hints for presentation, by name.");

    TimelineDef() {}
}
