package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.Scope;
import dev.kumite.fight.define.AirRecovery;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.Posture;
import org.jspecify.annotations.Nullable;

/**
 * Changes one fighter's status, move and timers. It knows nothing of positions, so a game with its own physics can use
 * it alone: on each tick tell it {@link #setGrounded}, call {@link #advance}, offer it moves with {@link #tryStart},
 * and obey {@link #movement}. Used alone it evaluates no expressions, so windows with a condition never count.
 * Allocates nothing after construction. Not thread-safe.
 */
public final class Controller extends Bearing {
    /** Who moves the fighter on this tick. Later releases may add constants. */
    public enum Movement {
        /** The player. */
        FREE,
        /** The move that it is in. */
        SCRIPTED,
        /** Only momentum and gravity. */
        LOCKED,
        /** Nothing: it is in hitstop. */
        FROZEN
    }

    final MoveCounters counters;

    /** Declares the fields of a fighter whose hits can land on targets numbered from 0 to {@code targets - 1}. */
    public Controller(Scope scope, Fighter fighter, int targets) {
        this(scope, fighter, new Playhead(scope, fighter.moves, fighter.symbols.moves, targets, Playhead.UNHEARD));
    }

    Controller(Scope scope, Fighter fighter, Playhead playhead) {
        super(scope, fighter, playhead);
        counters = new MoveCounters(scope, fighter.symbols.counted);
    }

    /** Returns who moves it. */
    public Movement movement() {
        if (playhead.hitstop() > 0) {
            return Movement.FROZEN;
        }
        return playhead.isPlaying() ? Movement.SCRIPTED : status().isFree() ? Movement.FREE : Movement.LOCKED;
    }

    /** Spends the {@linkplain #activeHit active hit} on a target, which opens the cancels for a hit or a block. */
    public void connect(int target, boolean hit) {
        Window.Attack attack = playhead.traits.attackOn(target);
        if (attack != null) {
            playhead.spend(attack, target);
            playhead.connect(hit);
        }
    }

    /** Plays one tick of its move or timer. Returns false, having done nothing else, on a tick of hitstop. */
    public boolean advance() {
        if (playhead.waits()) {
            return false;
        }
        Window jump = null;
        for (Window window : playhead.frame().jumps) {
            jump = jump == null && window.when == null ? window : jump;
        }
        advance(jump);
        return true;
    }

    /** Plays one tick, following a jump that the tick before asked for. */
    void advance(@Nullable Window jump) {
        increase(STATUS_TICKS, 1);
        countDown(THROW_PROTECTION);
        counters.advance();
        stances.advance();
        Move move = move();
        if (move != null) {
            advanceMove(move, jump);
        } else if (!status().isFree() && !countDown(TIMER)) {
            expire();
        }
    }

    private void advanceMove(Move move, @Nullable Window jump) {
        if (jump != null && jump.loop != Baker.NONE) {
            playhead.loopTo(jump.loop);
        } else if (jump != null) {
            continueIn(jump.jump);
        } else if (playhead.tick() < move.duration()) {
            playhead.nextTick();
        } else if (move.nextAtEnd != Baker.NONE) {
            continueIn(move.nextAtEnd);
        } else if (move.untilLanding && !isGrounded()) {
            playhead.loopTo(move.duration() + 1);
            writeFlag(ENDS_ON_LANDING, true);
        } else {
            release();
        }
    }

    private void expire() {
        switch (status()) {
            case PRE_JUMP -> setGrounded(false);
            case HITSTUN -> {
                if (isGrounded() && fall() != Knockdown.NONE) {
                    knockDown();
                } else if (isGrounded() || fighter.rules.airRecovery == AirRecovery.AUTO) {
                    recover();
                }
            }
            case BLOCKSTUN, WAKE_UP -> recover();
            case KNOCKDOWN -> interrupt(Status.WAKE_UP, fighter.rules.wakeUpTicks - 1);
            case LANDING -> release();
            default -> {}
        }
    }

    /** Frees it from stun that has run out, unless it is falling to a knockdown. */
    void recover() {
        if (fall() == Knockdown.NONE) {
            release();
            write(THROW_PROTECTION, fighter.rules.throwProtectionTicks);
        }
    }

    /** Starts a move if its status, stance, cancels and counters allow, and returns whether it did. The caller checks its condition and pays its cost. */
    public boolean tryStart(Move move) {
        if (move.index >= fighter.moves.length || fighter.moves[move.index] != move) {
            throw new IllegalArgumentException(move + " is not a move of " + fighter);
        }
        boolean allowed = playhead.hitstop() == 0
                && admits(move, situation(), move(), playhead.traits.openCancels(null), stances.index())
                && counters.allows(move);
        if (allowed) {
            start(move, Fixed.ONE);
        }
        return allowed;
    }

    void start(Move move, int damageScale) {
        notePrevious();
        replace(move, damageScale);
    }

    /** Starts a move as though the present one had never begun. */
    void replace(Move move, int damageScale) {
        counters.count(move);
        stances.disturb();
        writeFlag(ENDS_ON_LANDING, !isGrounded());
        playhead.start(move, damageScale);
        enterMove(move);
    }

    /** Goes on to the move with this index, or to none. */
    void continueIn(int move) {
        if (move < 0) {
            release();
            return;
        }
        notePrevious();
        writeFlag(ENDS_ON_LANDING, !isGrounded());
        playhead.continueIn(fighter.moves[move]);
        enterMove(fighter.moves[move]);
    }

    /** Goes on after this tick's timelines have run, so that the next tick is the move's first. */
    void continueNextTickIn(int move) {
        continueIn(move);
        playhead.waitForNextTick();
    }

    private void enterMove(Move move) {
        enter(move.isDash ? Status.DASH : Status.MOVE, 0);
        writeFlag(CROUCHING, move.crouches);
    }

    private void notePrevious() {
        Move move = move();
        if (move != null && !move.isHold) {
            write(PREVIOUS, move.index);
        }
    }

    /** Clears its move and puts it in a status for this many ticks after the present one. */
    public void interrupt(Status status, int ticks) {
        if (status == Status.MOVE || status == Status.DASH || ticks < 0) {
            throw new IllegalArgumentException("cannot interrupt with " + status + " for " + ticks + " ticks");
        }
        stopMove();
        if (status.isReeling()) {
            stances.disturb();
        }
        enter(status, ticks);
    }

    /** Stuns it with a hit. It falls, if it is to, on landing or when its stun on the ground ends. */
    public void stun(int ticks, Knockdown fall) {
        boolean crouching = posture() == Posture.CROUCHING;
        interrupt(Status.HITSTUN, ticks);
        writeChoice(FALL, fall);
        writeFlag(CROUCHING, crouching);
    }

    /** Freezes its move, timers and cooldowns for at least this many ticks. */
    public void freeze(int ticks) {
        playhead.freeze(ticks);
    }

    /** Tells it whether it is on the ground. Landing can end a move, or knock a stunned fighter down. */
    public void setGrounded(boolean grounded) {
        if (grounded == isGrounded()) {
            return;
        }
        writeFlag(AIRBORNE, !grounded);
        Move move = move();
        if (!grounded) {
            writeFlag(CROUCHING, false);
            if (status().isFree() || status() == Status.PRE_JUMP || status() == Status.LANDING) {
                enter(Status.AIR, 0);
            }
            return;
        }
        counters.land();
        if (move != null) {
            landIn(move);
        } else if (status() == Status.AIR) {
            enter(Status.LANDING, fighter.physique.landingTicks);
        } else if (status() == Status.HITSTUN) {
            knockDown();
        }
    }

    private void landIn(Move move) {
        if (move.nextOnLanding != Baker.NONE) {
            continueNextTickIn(move.nextOnLanding);
        } else if (move.landingTicks != Baker.NONE) {
            interrupt(Status.LANDING, move.landingTicks);
            writeFlag(RECOVERING, true);
        } else if (readFlag(ENDS_ON_LANDING)) {
            interrupt(Status.LANDING, fighter.physique.landingTicks);
        }
    }

    private void knockDown() {
        Knockdown fall = fall();
        Rules rules = fighter.rules;
        interrupt(Status.KNOCKDOWN, fall == Knockdown.HARD ? rules.hardKnockdownTicks : rules.softKnockdownTicks);
        writeChoice(FALL, fall);
        writeFlag(CROUCHING, false);
    }

    /** Has a fighter who is free on the ground stand, walk, crouch or begin a jump. Otherwise does nothing. */
    public void steer(Mover.Stride stride) {
        if (situation() != Situation.GROUND) {
            return;
        }
        Status wanted = switch (stances.walks() ? stride : Mover.Stride.STAND) {
            case STAND -> Status.STAND;
            case WALK -> Status.WALK;
            case CROUCH -> Status.CROUCH;
            case JUMP -> fighter.physique.jumpUp > 0 ? Status.PRE_JUMP : Status.STAND;
        };
        writeFlag(CROUCHING, wanted == Status.CROUCH);
        if (wanted != status()) {
            enter(wanted, wanted == Status.PRE_JUMP ? fighter.physique.preJumpTicks - 1 : 0);
        }
    }

    /** Stands it on the ground with nothing going on, as at the start of a round. */
    public void reset() {
        counters.reset();
        standStill();
    }

    /** As {@link #reset}, but its cooldowns run on. */
    void standStill() {
        stopMove();
        playhead.thaw();
        counters.land();
        stances.enter(Stances.NONE);
        writeFlag(AIRBORNE, false);
        writeFlag(CROUCHING, false);
        write(THROW_PROTECTION, 0);
        write(PREVIOUS, -1);
        enter(Status.STAND, 0);
    }

    /** Ends whatever it is doing and leaves it free. */
    void release() {
        stopMove();
        enter(!isGrounded() ? Status.AIR : readFlag(CROUCHING) ? Status.CROUCH : Status.STAND, 0);
    }

    /** Puts it on the ground without a landing. */
    void plant() {
        writeFlag(AIRBORNE, false);
    }

    void setCrouching(boolean crouching) {
        writeFlag(CROUCHING, crouching);
    }

    private void stopMove() {
        notePrevious();
        playhead.stop();
        writeFlag(ENDS_ON_LANDING, false);
    }

    private void enter(Status status, int ticks) {
        writeChoice(STATUS, status);
        write(STATUS_TICKS, 0);
        write(TIMER, ticks);
        writeChoice(FALL, Knockdown.NONE);
        writeFlag(RECOVERING, false);
    }
}
