package dev.kumite.content.frames;

import dev.kumite.content.frames.Timing.Span;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A row as a move, with the entity of the same name that it may spawn. Its cancels wait until all rows are known. */
record ImportedMove(String name, Attack attack, Spec<MoveDef> move, Optional<Spec<EntityDef>> entity) {
    private static final int USUAL_LANDING_TICKS = 3;

    static ImportedMove of(String name, Attack attack, List<Spec<HitDef>> hits) {
        Spec<MoveDef> move = frame(attack);
        int damage = hits.stream()
                .mapToInt(hit -> Integer.parseInt(hit.get(HitDef.DAMAGE).text()))
                .sum();
        int cost = Invented.cost(attack, damage);
        if (cost > 0) {
            move = move.plus(MoveDef.COST, "super", Integer.toString(cost));
        }
        for (Spec<WindowDef> window : Invented.windows(attack)) {
            move = move.plus(MoveDef.TIMELINE, window);
        }
        if (attack.spawns()) {
            return new ImportedMove(
                    name,
                    attack,
                    move.with(MoveDef.SPAWN, Invented.spawn(name)),
                    Optional.of(Invented.entity(attack, hits.get(0))));
        }
        return new ImportedMove(name, attack, withHits(move, attack.timing().spans(), hits), Optional.empty());
    }

    private static Spec<MoveDef> frame(Attack attack) {
        Timing timing = attack.ownTiming();
        Spec<MoveDef> move = MoveDef.BLANK
                .with(MoveDef.INPUT, attack.input().command())
                .with(MoveDef.TAGS, Invented.tags(attack))
                .with(MoveDef.STARTUP, timing.startup())
                .with(MoveDef.ACTIVE, timing.active())
                .with(MoveDef.RECOVERY, timing.recovery());
        if (attack.input().isAirborne()) {
            move = move.with(MoveDef.UNTIL_LANDING, true)
                    .with(MoveDef.LANDING, timing.landing() > 0 ? timing.landing() : USUAL_LANDING_TICKS);
        }
        return attack.input().before().isEmpty() ? move : move.with(MoveDef.FOLLOW_UP, true);
    }

    private static Spec<MoveDef> withHits(Spec<MoveDef> move, List<Span> spans, List<Spec<HitDef>> hits) {
        if (hits.size() == 1) {
            return move.with(MoveDef.HIT, hits.get(0));
        }
        var windows = new ArrayList<>(move.get(MoveDef.TIMELINE));
        for (int i = 0; i < hits.size(); i++) {
            windows.add(WindowDef.of(spans.get(i).first(), spans.get(i).last()).with(WindowDef.HIT, hits.get(i)));
        }
        windows.sort(Comparator.comparing(window -> window.get(WindowDef.AT)));
        return move.with(MoveDef.TIMELINE, windows);
    }

    /** Adds it as though it were no follow-up, so that it can be baked with no other move. */
    Spec<FighterDef> addAloneTo(Spec<FighterDef> fighter) {
        Spec<FighterDef> more = fighter.plus(FighterDef.MOVES, name, move.without(MoveDef.FOLLOW_UP));
        return entity.map(spawned -> more.plus(FighterDef.ENTITIES, name, spawned))
                .orElse(more);
    }

    boolean follows(ImportedMove other) {
        return !attack.input().before().isEmpty()
                && !Collections.disjoint(
                        attack.input().routesBefore(), other.attack.input().routes());
    }
}
