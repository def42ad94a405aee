package dev.kumite.lab.combo;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.input.Trace;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Decides whether the input between two points of a combo that look alike can be repeated for ever, by repeating it until the
 * whole state comes round again. Only the victim's health and the round's timer are kept from running out.
 */
final class LoopProof {
    /** Scaling and stun decay take at least a thousandth a hit, so after this many the count of hits changes nothing more. */
    private static final int SETTLED_HITS = Fixed.ONE;

    /** A meter that moves by 1 a lap needs thousands of laps to reach its end. */
    private static final int MAX_LAPS = 20_000;

    private static final int LAPS_SHOWN = 3;

    record Proved(FoundCombo combo, List<String> loop, Trace lap) implements Infinite {}

    private final Bout bout;
    private final Likeness likeness;
    private final Node end;
    private final long[] lap;
    private final List<String> loop = new ArrayList<>();

    LoopProof(Bout bout, Likeness likeness, Node start, Node end) {
        this.bout = bout;
        this.likeness = likeness;
        this.end = end;
        lap = end.inputsFrom(start.tick);
    }

    Optional<Infinite> prove(String starter) {
        if (!repeats()) {
            return Optional.empty();
        }
        long[] shown = LongStream.concat(
                        LongStream.of(end.inputsFrom(0)),
                        IntStream.range(0, (LAPS_SHOWN - 1) * lap.length).mapToLong(tick -> lap[tick % lap.length]))
                .toArray();
        FoundCombo combo = new Rehearsal(bout, end.distanceCm, shown).combo(starter);
        return Optional.of(
                new Proved(combo, List.copyOf(loop), Trace.of(lap, combo.trace().buttons())));
    }

    private boolean repeats() {
        end.visit(bout);
        Body victim = bout.victim();
        int maxHealth = victim.fighter().maxHealth();
        int lapDamage = maxHealth;
        Set<IntBuffer> seen = new HashSet<>();
        for (int laps = 0; laps < MAX_LAPS; laps++) {
            // Health is let run low, as it would in play, since a move's condition may read it.
            victim.setHealth(Math.max(victim.health(), (int) Math.min(maxHealth, 2L * lapDamage + 1)));
            bout.resetTimer();
            int health = victim.health();
            int hits = victim.combo().hits();
            if (!playLap(laps == 0) || victim.combo().hits() == hits) {
                return false;
            }
            lapDamage = health - victim.health();
            if (victim.combo().hits() >= SETTLED_HITS && !seen.add(likeness.cells())) {
                return true;
            }
        }
        return false;
    }

    private boolean playLap(boolean notesMoves) {
        for (long input : lap) {
            if (!bout.step(input)) {
                return false;
            }
            if (notesMoves) {
                loop.addAll(Rehearsal.entered(bout));
            }
        }
        return true;
    }
}
