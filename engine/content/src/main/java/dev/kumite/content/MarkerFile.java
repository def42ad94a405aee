package dev.kumite.content;

import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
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
        private static final ShapeBuilder<Drag> KEYS = new ShapeBuilder<>("box");
        static final Shape<Drag> SHAPE = KEYS.shape();
        static final Key<Drag, Decimal> X = KEYS.offset("x").required().is("A corner, ahead of the fighter's centre.");
        static final Key<Drag, Decimal> Y = KEYS.offset("y").required().is("That corner, above the fighter's feet.");
        static final Key<Drag, Decimal> WIDTH = KEYS.offset("width").required().is("Negative goes back.");
        static final Key<Drag, Decimal> HEIGHT =
                KEYS.offset("height").required().is("Negative goes down.");
        static final Key<Drag, Decimal> DEPTH = KEYS.offset("depth").is("From side to side.");

        private Drag() {}
    }

    /** One span of the clip. */
    static final class Marker {
        private static final ShapeBuilder<Marker> KEYS = new ShapeBuilder<>("marker");
        static final Shape<Marker> SHAPE = KEYS.shape();
        static final Key<Marker, Kind> KIND =
                KEYS.choice("kind", Kind.values()).required().is("What it marks.");
        static final Key<Marker, Decimal> FROM =
                KEYS.decimal("from", -MAX_SECONDS, MAX_SECONDS).required().is("When it starts.");
        static final Key<Marker, Decimal> TO =
                KEYS.decimal("to", -MAX_SECONDS, MAX_SECONDS).required().is("When it ends.");
        static final Key<Marker, List<Spec<Drag>>> BOX =
                KEYS.items("box", Drag.SHAPE).is("A hit's or hurt's boxes.");
        static final Key<Marker, Spec<ArmorDef>> ARMOR =
                KEYS.child("armor", ArmorDef.SHAPE).is("Armor's terms.");
        static final Key<Marker, Spec<CancelDef>> CANCEL =
                KEYS.child("cancel", CancelDef.SHAPE).is("A cancel's terms.");

        private Marker() {}
    }

    private static final ShapeBuilder<MarkerFile> KEYS = new ShapeBuilder<>("marker file");
    static final Shape<MarkerFile> SHAPE = KEYS.shape();
    static final Key<MarkerFile, Integer> VERSION =
            KEYS.whole("version", 1, 1).required().is("The format's version.");
    static final Key<MarkerFile, Decimal> SECONDS =
            KEYS.decimal("seconds", 0, MAX_SECONDS).required().is("The clip's length.");
    static final Key<MarkerFile, List<Spec<Marker>>> MARKERS =
            KEYS.items("markers", Marker.SHAPE).is("Its markers.");

    private MarkerFile() {}
}
