package dev.kumite.assets.avatar;

import dev.kumite.assets.internal.Feelings;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.avatar.Gesture;
import java.util.List;
import java.util.Map;

/** An {@code .avatar} file. */
final class AvatarDef {
    /** The ways of getting about. */
    enum Way {
        MOVE_SET,
        MATCHING
    }

    /** A way of sitting. */
    static final class SeatDef {
        private static final ShapeBuilder<SeatDef> KEYS = new ShapeBuilder<>("seat");
        static final Shape<SeatDef> SHAPE = KEYS.shape();
        static final Key<SeatDef, String> DOWN = KEYS.text("down").required().is("The clip that sits down.");
        static final Key<SeatDef, String> SEATED =
                KEYS.text("seated").required().is("The clip that loops while it sits.");
        static final Key<SeatDef, String> UP = KEYS.text("up").required().is("The clip that gets up.");

        private SeatDef() {}
    }

    /** An action or an emote. */
    static final class ActionDef {
        private static final ShapeBuilder<ActionDef> KEYS = new ShapeBuilder<>("action");
        static final Shape<ActionDef> SHAPE = KEYS.shape();
        static final Key<ActionDef, String> CLIP = KEYS.text("clip").required().is("The clip to play.");
        static final Key<ActionDef, Gesture.Kind> KIND = KEYS.choice("kind", Gesture.Kind.values())
                .or(Gesture.Kind.EMOTE)
                .is("What it is for.");
        static final Key<ActionDef, List<String>> MASK =
                KEYS.names("mask").is("The bones that play it on the move. With none, it needs the whole body.");
        static final Key<ActionDef, Decimal> COMMIT = KEYS.decimal("commit", 0, 10)
                .orAsWritten("0.25")
                .is("Seconds that it plays before the next may cut in.");
        static final Key<ActionDef, String> FACE =
                KEYS.text("face").or(Feelings.CALM).is("The emotions that it shows.");

        private ActionDef() {}
    }

    private static final ShapeBuilder<AvatarDef> KEYS = new ShapeBuilder<>("avatar");
    static final Shape<AvatarDef> SHAPE = KEYS.shape();
    static final Key<AvatarDef, Integer> VERSION =
            KEYS.whole("version", 1, 1).required().is("The version of the format.");
    static final Key<AvatarDef, String> EXTENDS =
            KEYS.text("extends").is("A bundled avatar, or a file, that gives what this one leaves out.");
    static final Key<AvatarDef, Way> MOVES = KEYS.choice("moves", Way.values()).is("How it gets about.");
    static final Key<AvatarDef, String> MOVE_SET = KEYS.text("moveSet").is("The move set's file.");
    static final Key<AvatarDef, String> INJURED = KEYS.text("injured").is("The move set's file while it is injured.");
    static final Key<AvatarDef, String> DATABASES = KEYS.text("databases").is("The file of motion-matching databases.");
    static final Key<AvatarDef, Spec<SeatDef>> BENCH =
            KEYS.child("bench", SeatDef.SHAPE).is("How it sits on a bench.");
    static final Key<AvatarDef, Spec<SeatDef>> FLOOR =
            KEYS.child("floor", SeatDef.SHAPE).is("How it sits on the floor.");
    static final Key<AvatarDef, Map<String, Spec<ActionDef>>> ACTIONS =
            KEYS.table("actions", ActionDef.SHAPE).is("Its emotes and other actions, by name.");

    private AvatarDef() {}
}
