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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds a fighter's cinematics, and tells the time in one. */
public final class Cinematics {
    /** The moves that hold a victim, by name. The hold of a throw with no script is not listed, so it is not here. */
    private final Map<String, Script> scripts = new HashMap<>();

    private final List<List<Move>> all;
    private final List<Script> reached = new ArrayList<>();

    /** A move that holds a victim, and those to which it can hand it on. */
    private static final class Script {
        final Move move;
        final List<Script> sequels = new ArrayList<>();
        boolean isCinematic;
        boolean isReached;

        Script(Move move) {
            this.move = move;
        }
    }

    Cinematics(Fighter fighter) {
        for (Move move : fighter.moves()) {
            if (windows(move).anyMatch(window -> window.has(WindowDef.VICTIM))) {
                scripts.putIfAbsent(move.name(), new Script(move));
            }
        }
        scripts.values().forEach(script -> named(sequels(script.move)).forEach(script.sequels::add));
        Stream<String> first = fighter.moves().stream()
                .flatMap(move -> move.hits().stream())
                .flatMap(hit -> hit.definition().find(HitDef.SCRIPT).stream());
        all = named(first).map(this::from).toList();
    }

    /** Returns each script that a hit names, followed by the moves to which it can hand on its victim. */
    List<List<Move>> all() {
        return all;
    }

    /** Returns whether a move is in any of {@link #all}. */
    boolean has(Move move) {
        Script script = scripts.get(move.name());
        return script != null && script.isCinematic;
    }

    /** Returns whether a move can come round again while it holds one victim. */
    boolean repeats(Move move) {
        Script script = scripts.get(move.name());
        if (script == null) {
            return false;
        }
        reach(script.sequels);
        return script.isReached || windows(move).anyMatch(window -> window.has(WindowDef.LOOP));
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

    private List<Move> from(Script first) {
        reach(List.of(first));
        reached.forEach(script -> script.isCinematic = true);
        return reached.stream().map(script -> script.move).toList();
    }

    /** Marks and lists these scripts and all that can follow them, the nearest first. */
    private void reach(List<Script> first) {
        reached.forEach(script -> script.isReached = false);
        reached.clear();
        visit(first);
        for (int i = 0; i < reached.size(); i++) {
            visit(reached.get(i).sequels);
        }
    }

    private void visit(List<Script> next) {
        for (int i = 0; i < next.size(); i++) {
            if (!next.get(i).isReached) {
                next.get(i).isReached = true;
                reached.add(next.get(i));
            }
        }
    }

    private Stream<Script> named(Stream<String> names) {
        return names.distinct().map(scripts::get).filter(Objects::nonNull);
    }

    private static Stream<String> sequels(Move move) {
        Spec<NextDef> next = move.definition().get(MoveDef.NEXT);
        return Stream.concat(
                windows(move).flatMap(window -> window.find(WindowDef.GOTO).stream()),
                Stream.concat(next.find(NextDef.LAND).stream(), next.find(NextDef.END).stream()));
    }

    private static Stream<Spec<WindowDef>> windows(Move move) {
        return move.definition().get(MoveDef.TIMELINE).stream();
    }
}
