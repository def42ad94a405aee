package dev.kumite.view.internal.injury;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds a fighter's cinematics, and tells the time in one. */
public final class Cinematics {
    private Cinematics() {}

    /** Returns each script that a hit names, followed by the moves to which it can hand on its victim. */
    static List<List<Move>> of(Fighter fighter) {
        Stream<String> scripts = fighter.moves().stream()
                .flatMap(move -> move.hits().stream())
                .flatMap(hit -> hit.definition().find(HitDef.SCRIPT).stream());
        return holding(scripts, fighter).map(script -> from(script, fighter)).toList();
    }

    /** Returns whether a move can come round again while it holds one victim. */
    static boolean repeats(Move move, Fighter fighter) {
        return move.definition().get(MoveDef.TIMELINE).stream().anyMatch(window -> window.has(WindowDef.LOOP))
                || sequels(move, fighter).anyMatch(next -> from(next, fighter).contains(move));
    }

    /** Returns the ticks from a move's start to its blows on one of its ticks, with the hitstop of earlier blows. */
    public static int ticksTo(Move move, int tick) {
        int ticks = tick;
        for (int i = 0; i < move.hits().size() && move.hitTick(i) < tick; i++) {
            ticks += hitstop(move.hits().get(i));
        }
        return ticks;
    }

    /** Returns how long a blow on a held victim stops its holder, or 0 for any other hit. */
    public static int hitstop(Hit hit) {
        return hit.boxes().isEmpty()
                ? hit.outcome(Posture.STANDING, Exposure.NONE).hitstop()
                : 0;
    }

    private static List<Move> from(Move script, Fighter fighter) {
        var moves = new ArrayList<>(List.of(script));
        for (int i = 0; i < moves.size(); i++) {
            sequels(moves.get(i), fighter).filter(next -> !moves.contains(next)).forEach(moves::add);
        }
        return moves;
    }

    private static Stream<Move> sequels(Move move, Fighter fighter) {
        Spec<NextDef> next = move.definition().get(MoveDef.NEXT);
        return holding(
                Stream.concat(
                        move.definition().get(MoveDef.TIMELINE).stream()
                                .flatMap(window -> window.find(WindowDef.GOTO).stream()),
                        Stream.concat(next.find(NextDef.LAND).stream(), next.find(NextDef.END).stream())),
                fighter);
    }

    /** The hold of a throw with no script goes by the throw's own name, so it is not found. */
    private static Stream<Move> holding(Stream<String> names, Fighter fighter) {
        return names.distinct()
                .flatMap(name -> fighter.move(name).filter(move -> move.name().equals(name)).stream())
                .filter(move -> move.definition().get(MoveDef.TIMELINE).stream()
                        .anyMatch(window -> window.has(WindowDef.VICTIM)));
    }
}
