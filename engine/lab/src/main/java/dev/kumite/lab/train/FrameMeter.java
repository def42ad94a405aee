package dev.kumite.lab.train;

import dev.kumite.core.Events;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.HitKind;
import dev.kumite.lab.internal.Raised;
import dev.kumite.lab.internal.Stun;
import java.util.Objects;

/**
 * What each fighter did on each tick of the latest exchange. It starts with a move or a stun, leaves out ticks on which
 * both are frozen, and stands still once both are free. Allocates nothing. Not thread-safe.
 */
public final class FrameMeter extends View {
    /** The most columns kept, which is 80. Past that, the oldest go. */
    public static final int COLUMNS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        COLUMNS = 80;
    }

    /** What a fighter is doing on a tick. A later release may add constants. */
    public enum Phase {
        FREE,
        STARTUP,
        ACTIVE,
        RECOVERY,
        /** In a move that is no attack, leaving the ground or landing. */
        MOVEMENT,
        BLOCKSTUN,
        /** In hitstun, or held. */
        HITSTUN,
        /** On the floor, or getting up. */
        DOWN,
        /** In hitstop while the other is not. */
        FROZEN
    }

    /** A longer pause ends the exchange. */
    static final int LONGEST_GAP = 15;

    private static final Phase[] PHASES = Phase.values();
    private static final int INVULNERABLE = 1 << 8;
    private static final Struct FIELDS = new Struct();
    private static final int WRITTEN = FIELDS.add("written", Role.TALLY);
    private static final int GAP = FIELDS.add("gap", Role.VALUE);

    private final Match match;
    private final Lane[] lanes;

    /** One fighter's row, and the count of its latest move on its own clock. */
    private static final class Lane extends View {
        private static final Struct FIELDS = new Struct();
        private static final int BUSY = FIELDS.add("busy", Role.VALUE);
        private static final int FROZEN = FIELDS.add("frozen", Role.VALUE);
        private static final int TOTAL = FIELDS.add("total", Role.VALUE);
        private static final int FIRST_ACTIVE = FIELDS.add("firstActive", Role.VALUE);
        private static final int LAST_ACTIVE = FIELDS.add("lastActive", Role.VALUE);

        final IntArray cells;

        Lane(Scope scope) {
            super(scope, FIELDS);
            cells = scope.array("cells", COLUMNS, Role.HISTORY);
        }

        int get(int field) {
            return read(field);
        }

        void setFrozen(boolean frozen) {
            writeFlag(FROZEN, frozen);
        }

        void forgetMove() {
            write(TOTAL, 0);
            write(FIRST_ACTIVE, 0);
            write(LAST_ACTIVE, 0);
        }

        Phase observe(Body body, Events events) {
            if (readFlag(FROZEN) && !Stun.holds(body)) {
                return Phase.FROZEN;
            }
            if (body.status().isFree() || Stun.holds(body)) {
                writeFlag(BUSY, false);
                return readFlag(FROZEN) ? Phase.FROZEN : outOfAMove(body.status());
            }
            Move move = body.move();
            if (move != null && (!readFlag(BUSY) || Raised.enteredAMove(body, events))) {
                forgetMove();
                writeFlag(BUSY, true);
            }
            if (!readFlag(BUSY)) {
                return Phase.MOVEMENT;
            }
            increase(TOTAL, 1);
            int slot = body.player().slot();
            if (!body.hitBoxes().isEmpty()
                    || Raised.by(slot, FightEvents.SPAWN, events)
                    || Raised.by(slot, FightEvents.THROW, events)) {
                write(FIRST_ACTIVE, read(FIRST_ACTIVE) == 0 ? read(TOTAL) : read(FIRST_ACTIVE));
                write(LAST_ACTIVE, read(TOTAL));
                return Phase.ACTIVE;
            }
            if (read(FIRST_ACTIVE) > 0) {
                return Phase.RECOVERY;
            }
            return move != null && move.startup() > 0 ? Phase.STARTUP : Phase.MOVEMENT;
        }

        private static Phase outOfAMove(Status status) {
            return switch (status) {
                case BLOCKSTUN -> Phase.BLOCKSTUN;
                case HITSTUN, THROWN -> Phase.HITSTUN;
                case KNOCKDOWN, WAKE_UP, KO -> Phase.DOWN;
                default -> Phase.FREE;
            };
        }
    }

    FrameMeter(Scope scope, Match match) {
        super(scope, FIELDS);
        this.match = match;
        lanes = new Lane[] {new Lane(scope.child("player")), new Lane(scope.child("dummy"))};
    }

    /** Returns how many columns there are to show. */
    public int columns() {
        return Math.min(COLUMNS, read(WRITTEN));
    }

    /** Returns what the fighter in a slot did in a column. Column 0 is the oldest. */
    public Phase phase(int slot, int column) {
        return PHASES[cell(slot, column) & ~INVULNERABLE];
    }

    /** Returns whether its move made strikes miss it in a column. */
    public boolean isInvulnerable(int slot, int column) {
        return (cell(slot, column) & INVULNERABLE) != 0;
    }

    /** Returns the first active tick of a fighter's latest move, from 1, or 0 if it has had none. */
    public int startup(int slot) {
        return lanes[slot].get(Lane.FIRST_ACTIVE);
    }

    /** Returns the ticks from that move's first active tick to its last. */
    public int active(int slot) {
        return startup(slot) == 0 ? 0 : lanes[slot].get(Lane.LAST_ACTIVE) - startup(slot) + 1;
    }

    /** Returns the ticks of that move since its last active one. */
    public int recovery(int slot) {
        return startup(slot) == 0 ? 0 : total(slot) - lanes[slot].get(Lane.LAST_ACTIVE);
    }

    /** Returns the ticks that the move has taken, hitstop aside and landing included. */
    public int total(int slot) {
        return lanes[slot].get(Lane.TOTAL);
    }

    private int cell(int slot, int column) {
        return lanes[slot].cells.get((read(WRITTEN) - columns() + Objects.checkIndex(column, columns())) % COLUMNS);
    }

    /** Notes who will be frozen in the tick that is about to be played. */
    void beforeTick() {
        for (int slot = 0; slot < lanes.length; slot++) {
            lanes[slot].setFrozen(match.superFreeze() > 0 || body(slot).hitstop() > 0);
        }
    }

    /** Takes in the tick that was just played, and returns whether it began a new exchange. */
    boolean afterTick(Events events) {
        boolean ended = read(WRITTEN) == 0 || read(GAP) > LONGEST_GAP;
        Phase first = lanes[0].observe(body(0), events);
        Phase second = lanes[1].observe(body(1), events);
        if (first == Phase.FROZEN && second == Phase.FROZEN) {
            return false;
        }
        boolean underWay = !ended && read(GAP) == 0;
        if (!counts(0, first, underWay) && !counts(1, second, underWay)) {
            write(GAP, Math.min(read(GAP), LONGEST_GAP) + 1);
            return false;
        }
        if (ended) {
            begin();
        }
        while (countDown(GAP)) {
            append(cellOf(Phase.FREE, false), cellOf(Phase.FREE, false));
        }
        append(cellOf(first, dodges(body(0))), cellOf(second, dodges(body(1))));
        return ended;
    }

    /** A jump does not count by itself, or a dummy that jumps would keep wiping the meter. */
    private boolean counts(int slot, Phase phase, boolean underWay) {
        return phase != Phase.FREE
                && (underWay || phase != Phase.MOVEMENT || body(slot).move() != null);
    }

    private void begin() {
        erase(FIELDS);
        for (int slot = 0; slot < lanes.length; slot++) {
            if (lanes[slot].get(Lane.BUSY) == 0) {
                lanes[slot].forgetMove();
            }
        }
    }

    private void append(int first, int second) {
        lanes[0].cells.set(read(WRITTEN) % COLUMNS, first);
        lanes[1].cells.set(read(WRITTEN) % COLUMNS, second);
        increase(WRITTEN, 1);
    }

    @SuppressWarnings("EnumOrdinal") // The cells never leave memory.
    private static int cellOf(Phase phase, boolean invulnerable) {
        return phase.ordinal() | (invulnerable ? INVULNERABLE : 0);
    }

    private static boolean dodges(Body body) {
        return body.move() != null && body.controller().isInvulnerableTo(HitKind.STRIKE);
    }

    private Body body(int slot) {
        return match.players().get(slot).body();
    }
}
