package dev.kumite.lab;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Move;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One move's measured frame data, in ticks, with hitstop and super freeze left out. A figure that does not apply is
 * empty. Contact is made from touching distance against a standing dummy. Immutable.
 */
public final class MoveFrames {
    final Route route;
    private final boolean inAir;
    private final @Nullable Take whiff;
    private final @Nullable Take hit;
    private final @Nullable Take block;

    MoveFrames(Route route, boolean inAir, @Nullable Take whiff, @Nullable Take hit, @Nullable Take block) {
        this.route = route;
        this.inAir = inAir;
        this.whiff = whiff;
        this.hit = hit;
        this.block = block;
    }

    static MoveFrames unplayed(Move move) {
        return new MoveFrames(new Route(Route.Opening.GROUND, List.of(move)), false, null, null, null);
    }

    /** Returns the move. */
    public Move move() {
        return route.last();
    }

    /** Returns whether the move could be made to come out. If not, every figure is empty. */
    public boolean wasPlayed() {
        return whiff != null;
    }

    /** Returns the moves that were played to reach it, in order. */
    public List<Move> parents() {
        return route.parents();
    }

    /** Returns whether it was done from a jump. Its advantage is then that of the best height. */
    public boolean inAir() {
        return inAir;
    }

    /** Returns the ticks up to and including the first with a hit box or a spawn. */
    public OptionalInt startup() {
        return whiff == null ? OptionalInt.empty() : positive(whiff.firstActive);
    }

    /** Returns the ticks from the first active one to the last, with any gaps between. */
    public OptionalInt active() {
        return whiff == null || whiff.firstActive == 0
                ? OptionalInt.empty()
                : OptionalInt.of(whiff.lastActive - whiff.firstActive + 1);
    }

    /** Returns the ticks after the last active one when it misses. See {@link #total} for when it is empty. */
    public OptionalInt recovery() {
        return whiff == null || whiff.firstActive == 0 || total().isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(whiff.length - whiff.lastActive);
    }

    /** Returns the ticks for which the fighter cannot act when it misses. It is empty if that depends on a jump's height. */
    public OptionalInt total() {
        return whiff == null || (inAir && whiff.endedOnGround) ? OptionalInt.empty() : positive(whiff.length);
    }

    /** Returns how far its own hit boxes come ahead of where the fighter's centre began, in whole centimetres. */
    public OptionalInt reach() {
        return whiff == null ? OptionalInt.empty() : positive(whiff.reach / Fixed.ONE);
    }

    /** Returns the damage of all its hits, scaled as a combo of their own. */
    public OptionalInt damage() {
        return hit == null ? OptionalInt.empty() : OptionalInt.of(hit.damage);
    }

    /** Returns how many ticks sooner than its victim the fighter can act. After a knockdown it counts to the end of wake-up. */
    public OptionalInt onHit() {
        return hit == null ? OptionalInt.empty() : hit.advantage();
    }

    /** Returns whether its hit knocks down. */
    public boolean knocksDown() {
        return hit != null && hit.knockedDown;
    }

    /** Returns how many ticks sooner than a blocker the fighter can act. It is empty if the move cannot be blocked. */
    public OptionalInt onBlock() {
        return block == null ? OptionalInt.empty() : block.advantage();
    }

    private static OptionalInt positive(int ticks) {
        return ticks > 0 ? OptionalInt.of(ticks) : OptionalInt.empty();
    }
}
