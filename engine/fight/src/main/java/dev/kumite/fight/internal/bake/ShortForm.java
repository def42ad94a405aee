package dev.kumite.fight.internal.bake;

import dev.kumite.core.problem.Location;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.VictimDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns the short form of a move or an entity into the general one: a duration and a timeline. */
public final class ShortForm {
    /** Ends the name of the move that a throw with no script of its own goes on to. */
    public static final String HOLD = " (hold)";

    /** Where a held victim stands, and how high it is lifted, in centimetres. */
    private static final int GRIP = 65;

    private static final int LIFT = 45;
    private static final int SWING = 150;
    private static final int HOLD_RECOVERY = 16;

    private ShortForm() {}

    /** Returns the moves in general form, followed by a script for each throw that had none. */
    public static Map<String, Spec<MoveDef>> moves(Map<String, Spec<MoveDef>> moves, Budget budget) {
        var general = new LinkedHashMap<String, Spec<MoveDef>>();
        var scripts = new LinkedHashMap<String, Spec<MoveDef>>();
        moves.forEach((name, move) -> {
            var windows = new ArrayList<Spec<WindowDef>>();
            for (Spec<WindowDef> window : windows(move)) {
                budget.windows(1);
                windows.add(withScript(name, move, window, scripts, budget));
            }
            Spec<MoveDef> timed = move.has(MoveDef.STARTUP)
                    ? move.with(MoveDef.DURATION, lastActive(move) + move.get(MoveDef.RECOVERY))
                    : move;
            general.put(name, timed.with(MoveDef.TIMELINE, windows));
        });
        general.putAll(scripts);
        return general;
    }

    /** Returns an entity's whole timeline. */
    public static List<Spec<WindowDef>> entity(Spec<EntityDef> entity) {
        Spec<WindowDef> life = WindowDef.BLANK.at(entity.where()).with(WindowDef.HURT, entity.get(EntityDef.HURT));
        var windows = new ArrayList<Spec<WindowDef>>();
        windows.add(entity.find(EntityDef.HIT)
                .map(hit -> life.with(WindowDef.HIT, hit))
                .orElse(life));
        windows.addAll(entity.get(EntityDef.TIMELINE));
        windows.replaceAll(window -> window.find(WindowDef.HIT)
                .filter(hit -> !hit.has(HitDef.KIND))
                .map(hit -> window.with(WindowDef.HIT, hit.with(HitDef.KIND, HitKind.PROJECTILE)))
                .orElse(window));
        return windows;
    }

    private static int lastActive(Spec<MoveDef> move) {
        return move.get(MoveDef.STARTUP) - 1 + move.get(MoveDef.ACTIVE);
    }

    private static List<Spec<WindowDef>> windows(Spec<MoveDef> move) {
        var windows = new ArrayList<Spec<WindowDef>>();
        Optional<Spec<HitDef>> shared = sharedHit(move);
        if (move.has(MoveDef.STARTUP)) {
            int first = move.get(MoveDef.STARTUP);
            int last = lastActive(move);
            int recovery = move.get(MoveDef.RECOVERY);
            Spec<WindowDef> active = WindowDef.of(first, last).at(move.where());
            move.find(MoveDef.HIT).filter(hit -> shared.isEmpty()).ifPresent(hit -> {
                windows.add(active.with(WindowDef.HIT, hit));
                if (move.get(MoveDef.LIMB) && hit.find(HitDef.KIND).orElse(HitKind.STRIKE) == HitKind.STRIKE) {
                    windows.add(
                            active.with(WindowDef.TO, last + recovery / 2).with(WindowDef.HURT, hit.get(HitDef.BOX)));
                }
            });
            move.find(MoveDef.SPAWN).ifPresent(spawn -> windows.add(active.with(WindowDef.SPAWN, spawn)));
            for (Spec<CancelDef> cancel : move.get(MoveDef.CANCEL)) {
                int late = Math.min(recovery, cancel.get(CancelDef.LATE));
                windows.add(active.with(WindowDef.TO, last + late).with(WindowDef.CANCEL, cancel));
            }
        }
        for (Spec<WindowDef> window : move.get(MoveDef.TIMELINE)) {
            windows.add(shared.filter(hit -> hasHitBox(window))
                    .map(hit ->
                            window.with(WindowDef.HIT, window.get(WindowDef.HIT).over(hit)))
                    .orElse(window));
        }
        Spec<NextDef> next = move.get(MoveDef.NEXT);
        next.find(NextDef.HIT).ifPresent(to -> windows.add(jump("hit", to, next.where(NextDef.HIT))));
        next.find(NextDef.BLOCK).ifPresent(to -> windows.add(jump("blocked", to, next.where(NextDef.BLOCK))));
        return windows;
    }

    /** Returns the move's hit if it has no box, and so holds what the hits that its timeline places have in common. */
    private static Optional<Spec<HitDef>> sharedHit(Spec<MoveDef> move) {
        return move.find(MoveDef.HIT)
                .filter(hit -> hit.get(HitDef.BOX).isEmpty())
                .filter(hit -> move.get(MoveDef.TIMELINE).stream().anyMatch(ShortForm::hasHitBox));
    }

    private static boolean hasHitBox(Spec<WindowDef> window) {
        return window.find(WindowDef.HIT)
                .filter(hit -> !hit.get(HitDef.BOX).isEmpty())
                .isPresent();
    }

    private static Spec<WindowDef> jump(String condition, String to, Location where) {
        return WindowDef.BLANK.at(where).with(WindowDef.WHEN, condition).with(WindowDef.GOTO, to);
    }

    private static Spec<WindowDef> withScript(
            String name,
            Spec<MoveDef> move,
            Spec<WindowDef> window,
            Map<String, Spec<MoveDef>> scripts,
            Budget budget) {
        Spec<HitDef> grab = window.find(WindowDef.HIT).orElse(HitDef.BLANK);
        if (grab.find(HitDef.KIND).orElse(HitKind.STRIKE) != HitKind.THROW || grab.has(HitDef.SCRIPT)) {
            return window;
        }
        String scriptName = name + HOLD;
        while (scripts.containsKey(scriptName)) {
            scriptName += HOLD;
        }
        budget.windows(grab.get(HitDef.HOLD));
        scripts.put(scriptName, script(move, grab));
        return window.with(WindowDef.HIT, grab.without(HitDef.HOLD).with(HitDef.SCRIPT, scriptName));
    }

    /** Lifts the victim, over the holder's head if sides are switched, and then deals the throw's own damage. */
    private static Spec<MoveDef> script(Spec<MoveDef> move, Spec<HitDef> grab) {
        int hold = grab.get(HitDef.HOLD);
        boolean over = grab.get(HitDef.SWITCH_SIDES);
        var windows = new ArrayList<Spec<WindowDef>>();
        for (int tick = 1; tick <= hold; tick++) {
            int x = over ? GRIP - 2 * GRIP * tick / hold : GRIP;
            int y = LIFT * tick / hold + (over ? 4 * SWING * tick * (hold - tick) / (hold * hold) : 0);
            windows.add(WindowDef.of(tick, tick)
                    .with(WindowDef.VICTIM, VictimDef.BLANK.with(VictimDef.X, x).with(VictimDef.Y, y)));
        }
        Spec<HitDef> blow = grab.without(HitDef.BOX)
                .with(HitDef.KIND, HitKind.STRIKE)
                .over(HitDef.BLANK.with(HitDef.KNOCKDOWN, Knockdown.HARD).with(HitDef.HITSTOP, 6));
        windows.add(WindowDef.of(1, hold)
                .with(WindowDef.INVULNERABLE, List.of("all"))
                .with(WindowDef.VELOCITY, VelocityDef.of(0, 0)));
        windows.add(WindowDef.of(hold, hold).with(WindowDef.HIT, blow));
        return MoveDef.BLANK
                .at(move.where())
                .with(MoveDef.DURATION, hold + HOLD_RECOVERY)
                .with(MoveDef.LOOK, move.get(MoveDef.LOOK))
                .with(MoveDef.TAGS, move.get(MoveDef.TAGS))
                .with(MoveDef.TIMELINE, windows);
    }
}
