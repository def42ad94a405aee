package dev.kumite.assets.internal.look;

import dev.kumite.anim.graph.Chooser;
import dev.kumite.anim.graph.Tier;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** A {@code .poses} file. */
final class PosesDef {
    /** A row of a chooser table. */
    static final class Row {
        static final Shape<Row> SHAPE = new Shape<>("row");
        static final Key<Row, String> REACTION =
                SHAPE.text("reaction").or(Chooser.ANY).is("The reaction that it answers.");
        static final Key<Row, String> STANCE =
                SHAPE.text("stance").or(Chooser.ANY).is("The stance that it answers in.");
        static final Key<Row, Tier> TIER = SHAPE.choice("tier", Tier.values()).is("How hard the hit is.");
        static final Key<Row, String> CLIP = SHAPE.text("clip").required().is("The clip to play.");

        private Row() {}
    }

    static final Shape<PosesDef> SHAPE = new Shape<>("pose file");
    static final Key<PosesDef, Integer> VERSION =
            SHAPE.whole("version", 1, 1).required().is("The version of the format.");
    static final Key<PosesDef, Map<String, Spec<PoseDef>>> POSES =
            SHAPE.table("poses", PoseDef.SHAPE).is("Poses that keys can start from.");
    static final Key<PosesDef, Map<String, Spec<ClipDef>>> CLIPS =
            SHAPE.table("clips", ClipDef.SHAPE).is("Clips. A move plays the one that has its name.");
    static final Key<PosesDef, Map<String, String>> MOVES =
            SHAPE.texts("moves").is("Clips of other names, by move or family.");

    private static final Key<PosesDef, List<Spec<Row>>> HIT =
            SHAPE.items("hit", Row.SHAPE).is("How it takes a hit.");
    private static final Key<PosesDef, List<Spec<Row>>> BLOCK =
            SHAPE.items("block", Row.SHAPE).is("How it blocks.");
    private static final Key<PosesDef, List<Spec<Row>>> PARRY =
            SHAPE.items("parry", Row.SHAPE).is("How it parries.");
    private static final Key<PosesDef, List<Spec<Row>>> WAKE_UP =
            SHAPE.items("wakeUp", Row.SHAPE).is("How it gets up.");

    private PosesDef() {}

    static Key<PosesDef, List<Spec<Row>>> rowsOf(Chooser.Table table) {
        return switch (table) {
            case HIT_REACTION -> HIT;
            case BLOCK -> BLOCK;
            case PARRY -> PARRY;
            case WAKE_UP -> WAKE_UP;
        };
    }
}
