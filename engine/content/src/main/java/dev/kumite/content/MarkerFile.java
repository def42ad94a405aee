package dev.kumite.content;

import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** The keys of a {@code .markers} file, in which an animator marks a clip in seconds. */
final class MarkerFile {
    private static final int MAX_SECONDS = 60;

    /** What a marker stands for. */
    enum Kind {
        HIT,
        HURT,
        ARMOR,
        CANCEL
    }

    /** A box as it was dragged out, from any of its corners. */
    static final class Drag {
        static final Shape<Drag> SHAPE = new Shape<>("box");
        static final Key<Drag, Decimal> X = SHAPE.offset("x").required().is("A corner, ahead of the fighter's centre.");
        static final Key<Drag, Decimal> Y = SHAPE.offset("y").required().is("That corner, above the fighter's feet.");
        static final Key<Drag, Decimal> WIDTH = SHAPE.offset("width").required().is("Negative goes back.");
        static final Key<Drag, Decimal> HEIGHT =
                SHAPE.offset("height").required().is("Negative goes down.");
        static final Key<Drag, Decimal> DEPTH = SHAPE.offset("depth").is("From side to side.");

        private Drag() {}
    }

    /** One span of the clip. */
    static final class Marker {
        static final Shape<Marker> SHAPE = new Shape<>("marker");
        static final Key<Marker, Kind> KIND =
                SHAPE.choice("kind", Kind.values()).required().is("What it marks.");
        static final Key<Marker, Decimal> FROM =
                SHAPE.decimal("from", -MAX_SECONDS, MAX_SECONDS).required().is("When it starts.");
        static final Key<Marker, Decimal> TO =
                SHAPE.decimal("to", -MAX_SECONDS, MAX_SECONDS).required().is("When it ends.");
        static final Key<Marker, List<Spec<Drag>>> BOX =
                SHAPE.items("box", Drag.SHAPE).is("A hit's or hurt's boxes.");
        static final Key<Marker, Spec<ArmorDef>> ARMOR =
                SHAPE.child("armor", ArmorDef.SHAPE).is("Armor's terms.");
        static final Key<Marker, Spec<CancelDef>> CANCEL =
                SHAPE.child("cancel", CancelDef.SHAPE).is("A cancel's terms.");

        private Marker() {}
    }

    static final Shape<MarkerFile> SHAPE = new Shape<>("marker file");
    static final Key<MarkerFile, Integer> VERSION =
            SHAPE.whole("version", 1, 1).required().is("The format's version.");
    static final Key<MarkerFile, Decimal> SECONDS =
            SHAPE.decimal("seconds", 0, MAX_SECONDS).required().is("The clip's length.");
    static final Key<MarkerFile, List<Spec<Marker>>> MARKERS =
            SHAPE.items("markers", Marker.SHAPE).is("Its markers.");

    private MarkerFile() {}
}
