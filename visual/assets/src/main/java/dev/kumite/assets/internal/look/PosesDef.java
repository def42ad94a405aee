package dev.kumite.assets.internal.look;

import dev.kumite.anim.graph.Chooser;
import dev.kumite.anim.graph.Tier;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** A {@code .poses} file. */
final class PosesDef {
    /** A row of a chooser table. */
    static final class Row {
        private static final ShapeBuilder<Row> KEYS = new ShapeBuilder<>("row");
        static final Shape<Row> SHAPE = KEYS.shape();
        static final Key<Row, String> REACTION =
                KEYS.text("reaction").or(Chooser.ANY).is("The reaction that it answers.");
        static final Key<Row, String> STANCE =
                KEYS.text("stance").or(Chooser.ANY).is("The stance that it answers in.");
        static final Key<Row, Tier> TIER = KEYS.choice("tier", Tier.values()).is("How hard the hit is.");
        static final Key<Row, String> CLIP = KEYS.text("clip").required().is("The clip to play.");

        private Row() {}
    }

    private static final ShapeBuilder<PosesDef> KEYS = new ShapeBuilder<>("pose file");
    static final Shape<PosesDef> SHAPE = KEYS.shape();
    static final Key<PosesDef, Integer> VERSION =
            KEYS.whole("version", 1, 1).required().is("The version of the format.");
    static final Key<PosesDef, Map<String, Spec<PoseDef>>> POSES =
            KEYS.table("poses", PoseDef.SHAPE).is("Poses that keys can start from.");
    static final Key<PosesDef, Map<String, Spec<ClipDef>>> CLIPS =
            KEYS.table("clips", ClipDef.SHAPE).is("Clips. A move plays the one that has its name.");
    static final Key<PosesDef, Map<String, String>> MOVES =
            KEYS.texts("moves").is("Clips of other names, by move or family.");

    private static final Key<PosesDef, List<Spec<Row>>> HIT =
            KEYS.items("hit", Row.SHAPE).is("How it takes a hit.");
    private static final Key<PosesDef, List<Spec<Row>>> BLOCK =
            KEYS.items("block", Row.SHAPE).is("How it blocks.");
    private static final Key<PosesDef, List<Spec<Row>>> PARRY =
            KEYS.items("parry", Row.SHAPE).is("How it parries.");
    private static final Key<PosesDef, List<Spec<Row>>> WAKE_UP =
            KEYS.items("wakeUp", Row.SHAPE).is("How it gets up.");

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
