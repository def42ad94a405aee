package dev.kumite.assets.moveset;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** The keys of a move set's file. Figures are declared as text: they are measured, and gameplay's decimals stop at three places. */
final class MoveSetDef {
    private static final int MAX_BASES = 32;

    private static final ShapeBuilder<MoveSetDef> KEYS = new ShapeBuilder<>("move set");
    static final Shape<MoveSetDef> SHAPE = KEYS.shape();

    static final Key<MoveSetDef, Integer> VERSION =
            KEYS.whole("version", 1, 1).or(1).is("The version of the file's format.");
    static final Key<MoveSetDef, String> NAME = KEYS.text("name").is("By default, the file's name.");
    static final Key<MoveSetDef, List<String>> BASES =
            KEYS.names("bases").atMost(MAX_BASES).is("The sets that this one lies over.");
    static final Key<MoveSetDef, List<Spec<EntryDef>>> ENTRIES =
            KEYS.items("entries", EntryDef.SHAPE).is("Its own rows.");
    static final Key<MoveSetDef, List<Spec<RuleDef>>> RULES =
            KEYS.items("rules", RuleDef.SHAPE).is("Its own rules, of which the first that matches wins.");

    private MoveSetDef() {}

    static final class FacetDef {
        private static final ShapeBuilder<FacetDef> KEYS = new ShapeBuilder<>("facet");
        static final Shape<FacetDef> SHAPE = KEYS.shape();

        static final Key<FacetDef, String> KEY = KEYS.text("key").required().is("Its key, or key=value.");
        static final Key<FacetDef, String> VALUE = KEYS.text("value").is("Its value.");

        private FacetDef() {}
    }

    static final class EventDef {
        private static final ShapeBuilder<EventDef> KEYS = new ShapeBuilder<>("event");
        static final Shape<EventDef> SHAPE = KEYS.shape();
        static final Key<EventDef, String> NAME = KEYS.text("name").required().is("What the game hears.");
        static final Key<EventDef, String> PHASE =
                KEYS.text("phase").required().is("The share of the clip at which it is raised.");

        private EventDef() {}
    }

    static final class EntryDef {
        private static final ShapeBuilder<EntryDef> KEYS = new ShapeBuilder<>("entry");
        static final Shape<EntryDef> SHAPE = KEYS.shape();

        static final Key<EntryDef, String> NAME = KEYS.text("name").required().is("What overlays and keys go by.");
        static final Key<EntryDef, String> CLIP = KEYS.text("clip").required().is("A path from this file's folder.");
        static final Key<EntryDef, List<Spec<FacetDef>>> FACETS =
                KEYS.items("facets", FacetDef.SHAPE).is("What queries can require or prefer.");
        static final Key<EntryDef, String> SPEED = KEYS.text("speed").or("0").is("In metres a second, at rate 1.");
        static final Key<EntryDef, String> TURN_RATE =
                KEYS.text("turnRate").or("0").is("In radians a second, to the left.");
        static final Key<EntryDef, String> MIN_RATE =
                KEYS.text("minRate").or("1").is("How slowly it may play.");
        static final Key<EntryDef, String> MAX_RATE =
                KEYS.text("maxRate").or("1").is("How quickly it may play.");
        static final Key<EntryDef, String> FOOT_PHASE =
                KEYS.text("footPhase").or("0").is("The share of the clip at which the leading foot lands.");
        static final Key<EntryDef, List<Spec<EventDef>>> EVENTS =
                KEYS.items("events", EventDef.SHAPE).is("What its clip raises.");

        private EntryDef() {}
    }

    static final class RuleDef {
        private static final ShapeBuilder<RuleDef> KEYS = new ShapeBuilder<>("rule");
        static final Shape<RuleDef> SHAPE = KEYS.shape();

        static final Key<RuleDef, List<Spec<FacetDef>>> FROM =
                KEYS.items("from", FacetDef.SHAPE).is("What the old row must have.");
        static final Key<RuleDef, List<Spec<FacetDef>>> TO =
                KEYS.items("to", FacetDef.SHAPE).is("What the new row must have.");
        static final Key<RuleDef, String> DURATION =
                KEYS.text("duration").or("0.25").is("Of the fade, in seconds.");
        static final Key<RuleDef, String> EASING =
                KEYS.text("easing").or("Linear").is("Linear or SmoothStep.");
        static final Key<RuleDef, String> SYNC = KEYS.text("sync").or("None").is("None, Phase or ClosestFoot.");
        static final Key<RuleDef, Boolean> ALLOWED =
                KEYS.flag("allowed").or(true).is("If false, the old row plays on.");
        static final Key<RuleDef, List<String>> MASK = KEYS.names("mask").is("The joints that lead the fade.");

        private RuleDef() {}
    }
}
