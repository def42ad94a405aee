package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.Allowance;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The effects of each tick of a move, as they are found. */
final class Timeline {
    /** Marks a tick on which a HitDef acts. */
    static final Effect FRESH_HIT = Effect.lasting(Effect.Layer.MARK, Value.TRUE, Location.NOWHERE);

    /** An effect is made, kept, and compared with others. */
    private static final int STEPS_AN_EFFECT = 50;

    final List<List<Effect>> ticks = new ArrayList<>();

    private final Allowance effort;

    Timeline(Allowance effort) {
        this.effort = effort;
    }

    void nextTick() {
        ticks.add(new ArrayList<>());
    }

    /** Returns the present tick, from 1. */
    int tick() {
        return ticks.size();
    }

    void add(Effect effect) {
        addAt(tick(), effect);
    }

    void addAt(int tick, Effect effect) {
        if (!effect.when().isFalse()) {
            effort.spend(STEPS_AN_EFFECT);
            ticks.get(Math.max(0, tick - 1)).add(effect);
        }
    }

    boolean any(Predicate<Effect> test) {
        return ticks.stream().flatMap(List::stream).anyMatch(test);
    }

    /**
     * Takes back the present tick, on which the state changed. What its controllers did before that and do not do on
     * every tick goes to the tick before.
     */
    void endBeforeThisTick() {
        if (tick() == 1) {
            return;
        }
        List<Effect> last = ticks.remove(tick() - 1);
        List<Effect> before = ticks.get(tick() - 1);
        var known = new HashSet<>(before);
        last.stream()
                .filter(effect -> effect.layer() == Effect.Layer.DEED || effect.layer() == Effect.Layer.MOTION)
                .filter(known::add)
                .forEach(before::add);
    }

    /** Cuts a timeline that has not ended down to its start and one turn of what repeats. Returns where that begins, or 0. */
    int fold() {
        ticks.remove(tick() - 1); // Its exits would have been found on the next.
        List<List<Effect>> plain = ticks.stream()
                .map(effects ->
                        effects.stream().map(effect -> effect.inOrder(0)).toList())
                .toList();
        for (int period = 1; period <= tick() / 4; period++) {
            int start = tick() - period;
            while (start > 0 && plain.get(start - 1).equals(plain.get(start - 1 + period))) {
                start--;
            }
            if (start <= tick() / 2) {
                ticks.subList(start + period, tick()).clear();
                spendOnce(ticks.subList(start, tick()));
                return start + 1;
            }
        }
        return 0;
    }

    /** A loop lets hits land again, which is right only if their HitDef acts again. */
    private static void spendOnce(List<List<Effect>> loop) {
        if (loop.stream().noneMatch(effects -> effects.contains(FRESH_HIT))) {
            Value unspent = Value.condition("connected").not();
            loop.forEach(effects -> effects.replaceAll(
                    effect -> effect.layer() == Effect.Layer.HIT ? effect.onlyWhen(unspent) : effect));
        }
    }

    /** Returns the hints that say which animation plays from which tick. */
    Map<String, Object> look() {
        Map<String, Object> hints = Keys.of();
        for (int i = 0; i < tick(); i++) {
            String suffix = i == 0 ? "" : "." + (i + 1);
            ticks.get(i).stream()
                    .filter(effect -> effect.layer() == Effect.Layer.LOOK)
                    .forEach(effect -> effect.keys().forEach((key, value) -> hints.put(key + suffix, value)));
        }
        return hints;
    }
}
