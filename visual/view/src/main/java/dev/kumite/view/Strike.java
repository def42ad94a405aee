package dev.kumite.view;

import dev.kumite.fight.Move;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.Pose.Side;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a move is acted out, as far as its data tells.
 *
 * @param limb what does the striking
 * @param side quick moves use the lead side, and slower ones the rear
 * @param glows whether it is a special or a super
 */
record Strike(Limb limb, Side side, boolean glows) {
    private static final int QUICK_PUNCH = 5;
    private static final int QUICK_KICK = 8;

    /** What strikes. */
    enum Limb {
        HAND,
        BOTH_HANDS,
        FOOT,
        KNEE,
        ELBOW,
        HEAD,
        BODY
    }

    static Strike of(Move move) {
        Limb limb = limbOf(move);
        boolean glows = move.tags().contains("special") || move.tags().contains("super");
        boolean quick = move.startup() <= (limb == Limb.FOOT ? QUICK_KICK : QUICK_PUNCH);
        return new Strike(limb, quick && !glows && limb != Limb.BOTH_HANDS ? Side.LEAD : Side.REAR, glows);
    }

    private static Limb limbOf(Move move) {
        for (Limb limb : Limb.values()) {
            if (limb.name().equalsIgnoreCase(move.look().get("limb"))) {
                return limb;
            }
        }
        Spec<MoveDef> definition = move.definition();
        String input = definition.find(MoveDef.INPUT).orElse("").toUpperCase(Locale.ROOT);
        boolean kick = input.matches(".*K(?![A-JN-Z]).*") && !input.matches(".*[LMHR\\d]P.*");
        if (grabs(definition) || (!kick && spawns(definition))) {
            return Limb.BOTH_HANDS;
        }
        return kick ? Limb.FOOT : Limb.HAND;
    }

    private static boolean spawns(Spec<MoveDef> move) {
        return move.has(MoveDef.SPAWN) || windows(move).anyMatch(window -> window.has(WindowDef.SPAWN));
    }

    private static boolean grabs(Spec<MoveDef> move) {
        return windows(move).anyMatch(window -> window.has(WindowDef.VICTIM))
                || Stream.concat(
                                move.find(MoveDef.HIT).stream(),
                                windows(move).flatMap(w -> w.find(WindowDef.HIT).stream()))
                        .anyMatch(hit -> hit.find(HitDef.KIND).equals(Optional.of(HitKind.THROW)));
    }

    private static Stream<Spec<WindowDef>> windows(Spec<MoveDef> move) {
        return move.find(MoveDef.TIMELINE).stream().flatMap(List::stream);
    }
}
