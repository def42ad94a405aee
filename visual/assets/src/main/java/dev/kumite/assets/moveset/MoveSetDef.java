package dev.kumite.assets.moveset;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** The keys of a move set's file. Figures are declared as text: they are measured, and gameplay's decimals stop at three places. */
final class MoveSetDef {
    private static final int MAX_BASES = 32;

    static final Shape<MoveSetDef> SHAPE = new Shape<>("move set");

    static final Key<MoveSetDef, Integer> VERSION =
            SHAPE.whole("version", 1, 1).or(1).is("The version of the file's format.");
    static final Key<MoveSetDef, String> NAME = SHAPE.text("name").is("By default, the file's name.");
    static final Key<MoveSetDef, List<String>> BASES =
            SHAPE.names("bases").atMost(MAX_BASES).is("The sets that this one lies over.");
    static final Key<MoveSetDef, List<Spec<EntryDef>>> ENTRIES =
            SHAPE.items("entries", EntryDef.SHAPE).is("Its own rows.");
    static final Key<MoveSetDef, List<Spec<RuleDef>>> RULES =
            SHAPE.items("rules", RuleDef.SHAPE).is("Its own rules, of which the first that matches wins.");

    private MoveSetDef() {}

    static final class FacetDef {
        static final Shape<FacetDef> SHAPE = new Shape<>("facet");

        static final Key<FacetDef, String> KEY = SHAPE.text("key").required().is("Its key, or key=value.");
        static final Key<FacetDef, String> VALUE = SHAPE.text("value").is("Its value.");

        private FacetDef() {}
    }

    static final class EventDef {
        static final Shape<EventDef> SHAPE = new Shape<>("event");
        static final Key<EventDef, String> NAME = SHAPE.text("name").required().is("What the game hears.");
        static final Key<EventDef, String> PHASE =
                SHAPE.text("phase").required().is("The share of the clip at which it is raised.");

        private EventDef() {}
    }

    static final class EntryDef {
        static final Shape<EntryDef> SHAPE = new Shape<>("entry");

        static final Key<EntryDef, String> NAME = SHAPE.text("name").required().is("What overlays and keys go by.");
        static final Key<EntryDef, String> CLIP = SHAPE.text("clip").required().is("A path from this file's folder.");
        static final Key<EntryDef, List<Spec<FacetDef>>> FACETS =
                SHAPE.items("facets", FacetDef.SHAPE).is("What queries can require or prefer.");
        static final Key<EntryDef, String> SPEED = SHAPE.text("speed").or("0").is("In metres a second, at rate 1.");
        static final Key<EntryDef, String> TURN_RATE =
                SHAPE.text("turnRate").or("0").is("In radians a second, to the left.");
        static final Key<EntryDef, String> MIN_RATE =
                SHAPE.text("minRate").or("1").is("How slowly it may play.");
        static final Key<EntryDef, String> MAX_RATE =
                SHAPE.text("maxRate").or("1").is("How quickly it may play.");
        static final Key<EntryDef, String> FOOT_PHASE =
                SHAPE.text("footPhase").or("0").is("The share of the clip at which the leading foot lands.");
        static final Key<EntryDef, List<Spec<EventDef>>> EVENTS =
                SHAPE.items("events", EventDef.SHAPE).is("What its clip raises.");

        private EntryDef() {}
    }

    static final class RuleDef {
        static final Shape<RuleDef> SHAPE = new Shape<>("rule");

        static final Key<RuleDef, List<Spec<FacetDef>>> FROM =
                SHAPE.items("from", FacetDef.SHAPE).is("What the old row must have.");
        static final Key<RuleDef, List<Spec<FacetDef>>> TO =
                SHAPE.items("to", FacetDef.SHAPE).is("What the new row must have.");
        static final Key<RuleDef, String> DURATION =
                SHAPE.text("duration").or("0.25").is("Of the fade, in seconds.");
        static final Key<RuleDef, String> EASING =
                SHAPE.text("easing").or("Linear").is("Linear or SmoothStep.");
        static final Key<RuleDef, String> SYNC = SHAPE.text("sync").or("None").is("None, Phase or ClosestFoot.");
        static final Key<RuleDef, Boolean> ALLOWED =
                SHAPE.flag("allowed").or(true).is("If false, the old row plays on.");
        static final Key<RuleDef, List<String>> MASK = SHAPE.names("mask").is("The joints that lead the fade.");

        private RuleDef() {}
    }
}
