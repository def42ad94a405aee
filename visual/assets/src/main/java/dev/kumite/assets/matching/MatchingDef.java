package dev.kumite.assets.matching;

import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.Feature;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** The keys of a {@code .vxmotion} file. */
final class MatchingDef {
    private static final ShapeBuilder<MatchingDef> DECLARED = new ShapeBuilder<>("motion file");
    static final Shape<MatchingDef> SHAPE = DECLARED.shape();
    static final Key<MatchingDef, Integer> VERSION =
            DECLARED.whole("version", 1, 1).or(1).is("The version of the file's format.");
    static final Key<MatchingDef, List<Spec<DatabaseDef>>> DATABASES =
            DECLARED.items("databases", DatabaseDef.SHAPE).is("Its databases.");

    private MatchingDef() {}

    static final class DatabaseDef {
        private static final ShapeBuilder<DatabaseDef> DECLARED = new ShapeBuilder<>("database");
        static final Shape<DatabaseDef> SHAPE = DECLARED.shape();
        static final Key<DatabaseDef, String> NAME =
                DECLARED.text("name").required().is("What the game asks for it by.");
        static final Key<DatabaseDef, String> MODE =
                DECLARED.text("mode").or(Databases.ANY).is("The mode that it is for.");
        static final Key<DatabaseDef, String> STANCE =
                DECLARED.text("stance").or(Databases.ANY).is("The stance that it is for.");
        static final Key<DatabaseDef, Spec<WeightsDef>> WEIGHTS =
                DECLARED.section("weights", WeightsDef.SHAPE).is("How much each feature counts.");
        static final Key<DatabaseDef, List<Spec<ClipDef>>> CLIPS =
                DECLARED.items("clips", ClipDef.SHAPE).is("What it is made of.");

        private DatabaseDef() {}
    }

    static final class WeightsDef {
        private static final ShapeBuilder<WeightsDef> DECLARED = new ShapeBuilder<>("set of weights");
        static final Shape<WeightsDef> SHAPE = DECLARED.shape();
        static final List<Map.Entry<Feature, Key<WeightsDef, String>>> KEYS = List.of(
                weight(Feature.TRAJECTORY, "trajectory"),
                weight(Feature.FACING, "facing"),
                weight(Feature.FOOT_POSITIONS, "footPositions"),
                weight(Feature.FOOT_VELOCITIES, "footVelocities"),
                weight(Feature.HIP_VELOCITY, "hipVelocity"),
                weight(Feature.CONTACTS, "contacts"),
                weight(Feature.HISTORY, "history"));

        private WeightsDef() {}

        private static Map.Entry<Feature, Key<WeightsDef, String>> weight(Feature feature, String name) {
            return Map.entry(feature, DECLARED.text(name).or("1").is("Multiplies this feature's cost."));
        }
    }

    static final class ClipDef {
        private static final ShapeBuilder<ClipDef> DECLARED = new ShapeBuilder<>("clip");
        static final Shape<ClipDef> SHAPE = DECLARED.shape();
        static final Key<ClipDef, String> CLIP =
                DECLARED.text("clip").required().is("A path from this file's folder.");
        static final Key<ClipDef, String> FROM = DECLARED.text("from").is("Where in the clip it starts, in seconds.");
        static final Key<ClipDef, String> TO = DECLARED.text("to").is("Where it ends.");
        static final Key<ClipDef, Boolean> LOOP =
                DECLARED.flag("loop").or(false).is("It repeats.");
        static final Key<ClipDef, Boolean> MIRROR =
                DECLARED.flag("mirror").or(false).is("Adds its mirror image.");
        static final Key<ClipDef, String> SPEED =
                DECLARED.text("speed").is("It is made in place, and stands for so many metres a second.");
        static final Key<ClipDef, String> END_SPEED =
                DECLARED.text("endSpeed").is("What that speed has become by its end.");
        static final Key<ClipDef, String> DIRECTION =
                DECLARED.text("direction").is("The way that it goes, in radians to the left.");
        static final Key<ClipDef, String> TURN_RATE = DECLARED.text("turnRate").is("In radians a second, to the left.");
        static final Key<ClipDef, String> PENALTY = DECLARED.text("penalty").is("Is added to the cost of its frames.");

        private ClipDef() {}
    }
}
