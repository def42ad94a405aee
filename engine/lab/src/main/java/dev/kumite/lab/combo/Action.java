package dev.kumite.lab.combo;

import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Charge;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thing that a player can choose to do: a move by its command, or a plain jump. Immutable. */
final class Action {
    /** The directions that a player keeps held to charge, facing right. */
    private static final long CHARGEABLE = Directions.LEFT | Directions.DOWN;

    /** Null for a jump. */
    final @Nullable Move move;

    /** Its input facing right, without the charge. It starts on the last tick. */
    final long[] entry;

    /** The directions that must have been held before, or 0. */
    final long charge;

    final int chargeTicks;

    /** Whether it can go on into another move or repeat a part, so that its own timeline is not the whole story. */
    final boolean branches;

    /** Whether it has hits, and all of them miss an opponent who lies on the floor. */
    final boolean missesDowned;

    final boolean followsUp;
    final boolean startsAnywhere;
    final int superCost;

    /** Makes a jump. */
    Action(long direction) {
        move = null;
        entry = new long[] {direction};
        charge = 0;
        chargeTicks = 0;
        branches = false;
        missesDowned = false;
        followsUp = false;
        startsAnywhere = false;
        superCost = 0;
    }

    /** Makes a move, from a trace that completes its command. */
    Action(Move move, Trace example) {
        this.move = move;
        chargeTicks = chargeTicks(example);
        charge = chargeTicks == 0 ? 0 : example.held(0, true);
        entry = IntStream.range(chargeTicks, example.length())
                .mapToLong(tick -> example.held(tick, true))
                .toArray();
        Spec<MoveDef> spec = move.definition();
        branches = spec.get(MoveDef.NEXT).has(NextDef.END)
                || spec.get(MoveDef.NEXT).has(NextDef.LAND)
                || spec.get(MoveDef.TIMELINE).stream()
                        .anyMatch(window -> window.has(WindowDef.GOTO) || window.has(WindowDef.LOOP));
        missesDowned = !branches && !move.hits().isEmpty() && !hitsDowned(move);
        followsUp = spec.get(MoveDef.FOLLOW_UP);
        startsAnywhere = spec.get(MoveDef.FROM).stream().anyMatch("any"::equalsIgnoreCase);
        superCost = move.cost(Rules.SUPER);
    }

    static boolean hitsDowned(Move move) {
        return move.hits().stream().anyMatch(hit -> hit.definition().has(HitDef.DOWNED));
    }

    private static int chargeTicks(Trace example) {
        long held = example.held(0, true);
        boolean isCharge = held != 0 && (held & ~CHARGEABLE) == 0;
        return isCharge ? Charge.ticksIn(example) : 0;
    }

    /** Returns whether its own timeline has a hit or a spawn. */
    boolean isAttack() {
        return move != null && move.startup() > 0;
    }

    /** Returns the fewest ticks from its start to a hit or a spawn. */
    int leadTicks() {
        return move == null || branches ? 0 : Math.max(0, move.startup() - 1);
    }

    /** Returns whether its move has this name, family or tag. */
    boolean answersTo(String label) {
        return move != null && move.answersTo(label);
    }

    /** Returns the name of its move, or empty. */
    String name() {
        return move == null ? "" : move.name();
    }
}
