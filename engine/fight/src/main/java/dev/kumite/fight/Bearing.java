package dev.kumite.fight;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.Posture;
import org.jspecify.annotations.Nullable;

/** One fighter's status, move and timers, and what follows from them. It only reads; a {@link Controller} changes them. */
abstract sealed class Bearing extends View permits Controller {
    private static final Status[] STATUSES = Status.values();
    private static final Knockdown[] FALLS = Knockdown.values();
    private static final Struct FIELDS = new Struct();
    static final int STATUS = FIELDS.addChoice("status", STATUSES);
    static final int STATUS_TICKS = FIELDS.add("statusTicks", Role.CLOCK);
    static final int TIMER = FIELDS.add("timer", Role.VALUE);
    static final int AIRBORNE = FIELDS.add("airborne", Role.VALUE);
    static final int CROUCHING = FIELDS.add("crouching", Role.VALUE);
    static final int FALL = FIELDS.addChoice("fall", FALLS);
    static final int ENDS_ON_LANDING = FIELDS.add("endsOnLanding", Role.VALUE);
    static final int RECOVERING = FIELDS.add("recovering", Role.VALUE);
    static final int THROW_PROTECTION = FIELDS.add("throwProtection", Role.VALUE);
    static final int PREVIOUS = FIELDS.addIndex("previousMove", "moves");

    final Fighter fighter;
    final Playhead playhead;
    final Stances stances;

    Bearing(Scope scope, Fighter fighter, Playhead playhead) {
        super(scope.table("moves", fighter.symbols.moves), FIELDS);
        this.fighter = fighter;
        this.playhead = playhead;
        stances = new Stances(scope, fighter);
    }

    /** Returns what it is doing. */
    public Status status() {
        return STATUSES[read(STATUS)];
    }

    boolean is(Status status) {
        return isChoice(STATUS, status);
    }

    /** Returns the ticks since that began, hitstop aside. */
    public int statusTicks() {
        return read(STATUS_TICKS);
    }

    /** Returns the ticks left of a timed status, after this one. */
    public int ticksLeft() {
        return read(TIMER);
    }

    /** Returns its move. */
    public @Nullable Move move() {
        return playhead.move();
    }

    /** Returns the tick of its move, from 1. */
    public int moveTick() {
        return playhead.tick();
    }

    /** Returns the forward speed that its move sets, in thousandths of a centimetre a tick, or another if it sets none. */
    public int scriptedSpeed(int otherwise) {
        return playhead.traits.forwardSpeed(otherwise);
    }

    /** Returns whether hits of a kind miss it, by its move or because it is getting up or knocked out. */
    public boolean isInvulnerableTo(HitKind kind) {
        return status() == Status.WAKE_UP || status() == Status.KO || playhead.traits.isInvulnerableTo(kind);
    }

    /** Returns the move that it started before this one, or last if it is in none. */
    public @Nullable Move previousMove() {
        return read(PREVIOUS) < 0 ? null : fighter.moves[read(PREVIOUS)];
    }

    /** Returns whether it is on the ground. */
    public boolean isGrounded() {
        return !readFlag(AIRBORNE);
    }

    /** Returns how it stands. */
    public Posture posture() {
        if (readFlag(AIRBORNE)) {
            return Posture.AIRBORNE;
        }
        Posture scripted = playhead.traits.posture();
        if (scripted != null) {
            return scripted;
        }
        Status status = status();
        if (status == Status.KNOCKDOWN || status == Status.KO) {
            return Posture.DOWNED;
        }
        return readFlag(CROUCHING) ? Posture.CROUCHING : Posture.STANDING;
    }

    /** Returns what hitting it now is worth. */
    public Exposure exposure() {
        Move move = move();
        if (move == null || move.startup() == 0) {
            return readFlag(RECOVERING) ? Exposure.PUNISH : Exposure.NONE;
        }
        return playhead.tick() <= move.lastActive() ? Exposure.COUNTER : Exposure.PUNISH;
    }

    /** Returns whether it could block, if its player asked. */
    public boolean canGuard() {
        if (!stances.guards()) {
            return false;
        }
        return switch (status()) {
            case STAND, WALK, CROUCH, BLOCKSTUN -> true;
            case LANDING -> !readFlag(RECOVERING);
            case AIR -> fighter.rules.airBlock;
            default -> false;
        };
    }

    /** Returns whether it is free of stun, and of the protection that follows stun and wake-up. */
    public boolean isThrowable() {
        return !status().isReeling() && status() != Status.BLOCKSTUN && read(THROW_PROTECTION) == 0;
    }

    /** Returns whether its move, or a window of this tick, has a tag. */
    public boolean hasTag(String tag) {
        Move move = move();
        return move != null && (move.tags().contains(tag) || playhead.traits.hasTag(tag));
    }

    /** Returns a hit that is active on this tick and not yet spent on the target, or null. */
    public @Nullable Hit activeHit(int target) {
        Window.Attack attack = playhead.traits.attackOn(target);
        return attack == null ? null : attack.hit();
    }

    int situation() {
        return is(Status.KNOCKDOWN) && fall() == Knockdown.HARD ? Situation.BUSY : status().situation;
    }

    boolean admits(Move next, int situation, @Nullable Move current, int openCancels, int stance) {
        Requirements needs = next.needs;
        if (needs.stance != stance && needs.stance != Requirements.ANY_STANCE) {
            return false;
        }
        if ((needs.from & situation) != 0 && next != current) {
            return true;
        }
        return current != null && (isGrounded() ? needs.onGround : needs.inAir) && current.admits(openCancels, next);
    }

    Knockdown fall() {
        return FALLS[read(FALL)];
    }
}
