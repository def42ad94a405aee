package dev.kumite.lab.internal.report;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.internal.Shots;
import dev.kumite.lab.internal.report.FrameReport.Cancel;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The parts of a move's row that are read from its definition instead of being measured. */
final class Declared {
    private Declared() {}

    static List<Cancel> cancels(Move move) {
        return move.definition().get(MoveDef.TIMELINE).stream()
                .filter(window -> window.has(WindowDef.CANCEL))
                .map(window -> cancel(window, move))
                .toList();
    }

    private static Cancel cancel(Spec<WindowDef> window, Move move) {
        Spec<CancelDef> cancel = window.get(WindowDef.CANCEL);
        return new Cancel(
                cancel.get(CancelDef.INTO),
                cancel.get(CancelDef.ON).stream()
                        .map(word -> word.toLowerCase(Locale.ROOT))
                        .toList(),
                window.find(WindowDef.AT).orElse(1),
                window.find(WindowDef.TO).or(() -> window.find(WindowDef.AT)).orElse(move.duration()),
                window.find(WindowDef.WHEN).map(Object::toString).orElse(null));
    }

    /** Returns how a move's hits, and those of what it spawns, are guarded. Each way is given once. */
    static List<String> guard(Fighter fighter, Move move) {
        Stream<Spec<HitDef>> spawned = move.definition().get(MoveDef.TIMELINE).stream()
                .flatMap(window -> window.find(WindowDef.SPAWN).stream())
                .flatMap(spawn -> Stream.ofNullable(
                        fighter.definition().get(FighterDef.ENTITIES).get(spawn.get(SpawnDef.ENTITY))))
                .flatMap(Shots::hitsOf);
        return Stream.concat(move.hits().stream().map(Hit::definition), spawned)
                .map(Declared::guard)
                .distinct()
                .toList();
    }

    private static String guard(Spec<HitDef> hit) {
        if (hit.find(HitDef.KIND).orElse(HitKind.STRIKE) == HitKind.THROW) {
            return "throw";
        }
        List<String> heights = hit.get(HitDef.GUARD);
        return hit.get(HitDef.UNBLOCKABLE) || heights.isEmpty() ? "unblockable" : String.join(" or ", heights);
    }
}
