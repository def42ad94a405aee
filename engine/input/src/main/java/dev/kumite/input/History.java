package dev.kumite.input;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;

/**
 * What one player has entered lately. It lives in the flat state, and no method allocates. Not thread-safe.
 *
 * <p>It keeps changes and not ticks: the last 32 of direction and 16 of buttons, and twice as many each time that the
 * ticks it is made for double. Past that the oldest change is dropped. A motion that needed it does not match, and a
 * charge counts from the oldest change kept. Buttons never push out directions.
 *
 * <p>There are two times. <em>Ticks</em> count calls of {@link #record}, and time how long something is held. The
 * <em>fighter's clock</em> stops on frozen ticks, and times how long ago something happened. Input on a frozen tick is
 * as fresh as input on the first tick after the freeze.
 */
public final class History extends View {
    /** The answer to a question about something that is not in memory. */
    public static final int NEVER = 1 << 20;

    /** The shortest history. It may change, so it is no compile-time constant. */
    public static final int MIN_TICKS = Integer.valueOf(120);

    /** The longest history. It may rise, so it is no compile-time constant. */
    public static final int MAX_TICKS = Integer.valueOf(3840);

    private static final int MIN_DIRECTION_CHANGES = 32;

    private static final Struct FIELDS = new Struct();
    // Ticks count from 1 inside this package, so that a state of zeros means that nothing has happened.
    private static final int NOW = FIELDS.add("ticks", Role.CLOCK);
    private static final int LIVE_TICKS = FIELDS.add("liveTicks", Role.CLOCK);
    private static final int STATUS = FIELDS.add("status", Role.HISTORY);
    private static final int RAW = FIELDS.addLong("raw", Role.HISTORY);
    private static final int HELD = FIELDS.addLong("held", Role.HISTORY);
    private static final int TOGGLED = FIELDS.addLong("toggled", Role.HISTORY);
    private static final int TURN_CLOCK = FIELDS.add("turnClock", Role.HISTORY);
    private static final int FORGOTTEN = FIELDS.add("forgotten", Role.HISTORY);

    private static final int STARTED = 1;
    private static final int FACING_LEFT = 1 << 1;
    private static final int FROZEN = 1 << 2;
    private static final int CHANGED = 1 << 3;

    final ChangeLog directionLog;
    final ChangeLog buttonLog;
    final UsedInput used;
    private final ButtonTimers timers;
    private final Opposites opposites;
    private final long wordMask;
    private final int ticks;
    private final MotionSearch search;
    private final SequenceSearch sequences;

    /**
     * Declares a history in a scope of its own.
     *
     * @param ticks at least {@link #MIN_TICKS}, and the {@link CommandSet#historyTicks()} of each set matched on it
     */
    public History(Scope scope, Buttons buttons, Opposites opposites, int ticks) {
        super(scope, FIELDS);
        this.ticks = Limits.requireTicks("a history", ticks, MIN_TICKS, MAX_TICKS);
        this.opposites = opposites;
        this.wordMask = buttons.wordMask();
        int changes = MIN_DIRECTION_CHANGES * Integer.highestOneBit(ticks / MIN_TICKS);
        directionLog = new ChangeLog(scope.child("directions"), changes, 0);
        buttonLog = new ChangeLog(scope.child("buttons"), changes / 2, buttons.inputBits() > Integer.SIZE ? 2 : 1);
        timers = new ButtonTimers(scope, buttons);
        used = new UsedInput(scope.child("used"));
        search = new MotionSearch(this);
        sequences = new SequenceSearch(this);
    }

    /** Returns the length of history that has room for so many steps, with a stray change after each. */
    static int ticksToHold(int directionSteps, int buttonSteps) {
        int changes = Math.max(2 * directionSteps, 4 * buttonSteps + 2);
        int ticks = MIN_TICKS;
        for (int room = MIN_DIRECTION_CHANGES; room < changes; room *= 2) {
            ticks *= 2;
        }
        return ticks;
    }

    /**
     * Records one tick. Bits above the declared buttons are ignored.
     *
     * @param held the input word, in screen terms
     * @param frozen whether the fighter is stopped on this tick, by hitstop or a super freeze
     */
    public void record(long held, boolean facingRight, boolean frozen) {
        long raw = held & wordMask;
        int before = read(STATUS);
        int status = STARTED | (facingRight ? 0 : FACING_LEFT) | (frozen ? FROZEN : 0);
        increase(NOW, 1);
        increase(LIVE_TICKS, frozen ? 0 : 1);
        write(STATUS, status);
        if (raw != readLong(RAW) || ((before ^ status) & (STARTED | FACING_LEFT)) != 0) {
            noteChange(raw, before, status);
        }
    }

    private void noteChange(long raw, int statusBefore, int status) {
        long before = held();
        long held = opposites.resolve(raw, readLong(RAW), before, facingRight());
        long toggled = held ^ before;
        int now = now();
        int clock = clock();
        int marks = (statusBefore & FROZEN) == 0 ? 0 : ChangeLog.AFTER_FREEZE;
        boolean starting = (statusBefore & STARTED) == 0;
        boolean turned = ((statusBefore ^ status) & FACING_LEFT) != 0;
        writeLong(RAW, raw);
        writeLong(HELD, held);
        writeLong(TOGGLED, toggled);
        write(STATUS, status | (toggled == 0 ? 0 : CHANGED));
        if (starting) {
            buttonLog.add(now - 1, clock - 1, ChangeLog.CONTINUED, before & ~Directions.ALL);
        } else if (turned) {
            write(TURN_CLOCK, clock);
        }
        if ((toggled & ~Directions.ALL) != 0) {
            buttonLog.add(now, clock, marks, held & ~Directions.ALL);
            timers.notePresses(toggled & held, clock);
            timers.noteHeldSince(toggled & held, now);
            timers.noteReleases(toggled & before, clock);
        }
        boolean moved = (toggled & Directions.ALL) != 0;
        if (moved || turned || starting) {
            marks |= (facingRight() ? ChangeLog.FACING_RIGHT : 0) | (moved ? 0 : ChangeLog.CONTINUED);
            directionLog.add(now, clock, marks | (int) (held & Directions.ALL), 0);
        }
    }

    /** Starts a new round: nothing before now counts, and what is still held is not pressed anew. */
    public void forget() {
        write(STATUS, read(STATUS) & ~(STARTED | CHANGED));
        write(FORGOTTEN, now());
        directionLog.clear();
        buttonLog.clear();
        timers.notePresses(wordMask, 0);
        timers.noteReleases(wordMask, 0);
        timers.noteHeldSince(wordMask, now() + 1);
    }

    /**
     * Completes a {@link dev.kumite.core.State#takeByName} from a history of the same buttons, which may be longer or
     * shorter.
     */
    public void carryOver(History from) {
        directionLog.carryOver(from.directionLog);
        buttonLog.carryOver(from.buttonLog);
    }

    /** Returns whether it remembers a button that was never declared, as only a state from elsewhere can. */
    public boolean hasUndeclaredButton() {
        long bits = readLong(RAW) | held() | readLong(TOGGLED);
        for (int entry = 0; entry < buttonLog.size(); entry++) {
            bits |= buttonLog.value(entry);
        }
        return (bits & ~wordMask) != 0;
    }

    /** Returns the number of the tick recorded last. The first is 0. */
    public int tick() {
        return now() - 1;
    }

    /** Returns what is held, in screen terms, with opposite directions resolved. */
    public long held() {
        return readLong(HELD);
    }

    /** Returns what was held so many ticks ago, or nothing of what is no longer in memory. */
    public long heldAgo(int ticksAgo) {
        int tick = now() - Math.max(0, ticksAgo);
        if (tick <= forgotten()) {
            return 0;
        }
        int stick = directionLog.entryAt(tick);
        int buttons = buttonLog.entryAt(tick);
        return (stick < directionLog.size() ? directionLog.marks(stick) & Directions.ALL : 0)
                | (buttons < buttonLog.size() ? buttonLog.value(buttons) : 0);
    }

    /** Returns what went down on this tick. */
    public long pressed() {
        return toggled() & held();
    }

    /** Returns what came up on this tick. */
    public long released() {
        return toggled() & ~held();
    }

    /** Returns the direction held, by the way the fighter faces on this tick. */
    public Numpad direction() {
        return Numpad.of(held(), facingRight());
    }

    /** Returns the way the fighter faces on this tick. */
    public boolean facingRight() {
        return (read(STATUS) & FACING_LEFT) == 0;
    }

    /** Returns the time on the fighter's clock since any button of a mask went down: 0 on that tick, or NEVER. */
    public int ticksSincePress(long mask) {
        return since(timers.lastPress(mask));
    }

    /** Returns the time on the fighter's clock since any button of a mask came up: 0 on that tick, or NEVER. */
    public int ticksSinceRelease(long mask) {
        return since(timers.lastRelease(mask));
    }

    /** Returns for how many ticks, frozen ones too, the longest held button of a mask has been down; 0 if none is. */
    public int ticksHeld(long mask) {
        return now() + 1 - timers.heldSince(mask & held(), now() + 1);
    }

    /** Returns for how many ticks, frozen ones too, a direction has been held. A cardinal includes its diagonals. */
    public int ticksHeld(Numpad direction) {
        return directionLog.ticksAmong(DigitSets.around(direction.digit()), 0, now() + 1);
    }

    /**
     * Returns the time on the fighter's clock since a motion was last completed, or NEVER if it was not within the
     * length of this history. Whether a command consumed it does not matter.
     *
     * @param motion a command that it {@linkplain #canTime can time}
     */
    public int ticksSinceMotion(Command motion) {
        if (!canTime(motion)) {
            throw new IllegalArgumentException(motion + " is not a motion alone");
        }
        int clock = clock();
        if (motion.shape instanceof Sequence sequence) {
            int age = sequences.ageOfLatest(motion, sequence);
            return age == NEVER ? NEVER : since(clock - age);
        }
        var gesture = (Gesture) motion.shape;
        for (int entry = 0; entry < directionLog.size(); entry++) {
            int age = directionLog.age(entry, clock);
            if (age > ticks) {
                break;
            }
            for (Motion way : gesture.motions) {
                if (search.find(motion, way, entry, 0)) {
                    return since(clock - age);
                }
            }
        }
        return NEVER;
    }

    /** Returns whether a command has no button, as {@code 623} and {@code 8} have none, or is steps in braces. */
    public static boolean canTime(Command motion) {
        return motion.shape instanceof Sequence || !motion.hasButton();
    }

    private int since(int clock) {
        return clock == 0 ? NEVER : Math.max(0, Math.min(NEVER, liveTicks() - clock));
    }

    int length() {
        return ticks;
    }

    int now() {
        return read(NOW);
    }

    int liveTicks() {
        return read(LIVE_TICKS);
    }

    /** Returns the time that this tick's input is stamped with. A frozen tick has that of the next live one. */
    int clock() {
        return liveTicks() + ((read(STATUS) & FROZEN) == 0 ? 0 : 1);
    }

    /** Returns the last tick that no longer counts. */
    int forgotten() {
        return read(FORGOTTEN);
    }

    boolean changed() {
        return (read(STATUS) & CHANGED) != 0;
    }

    long toggled() {
        return changed() ? readLong(TOGGLED) : 0;
    }

    boolean turnedWithin(int age) {
        return read(TURN_CLOCK) != 0 && clock() - read(TURN_CLOCK) <= age;
    }
}
