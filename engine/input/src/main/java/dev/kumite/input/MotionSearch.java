package dev.kumite.input;

import dev.kumite.input.Stroke.Between;
import dev.kumite.input.Stroke.Since;

/**
 * Looks for a motion in a history, backward from its end, giving each stroke the newest entry that lets the rest fit.
 * No entry is tried twice for one stroke. The fields are scratch, and mean nothing after the tick.
 */
final class MotionSearch {
    /** In place of the entry of the last stroke: the motion ends in a button on this tick. */
    static final int BUTTON = -1;

    /** Why an entry with the right direction can or cannot open a motion. */
    enum Verdict {
        FITS,
        UNCHARGED,
        USED,
        OTHER_FACING
    }

    private final History history;
    private final ChangeLog log;
    private final int[] untried = new int[Command.MAX_STEPS];

    private Limits limits = Limits.DEFAULT;
    private Stroke[] route = {};
    private boolean strict;
    private boolean autoCorrect;
    private boolean facingRight;
    private int clock;
    private int span;
    private int endAge;
    private int barrier;

    /** After a success, the entry of the first stroke. */
    int firstEntry;

    /** After a success, the tick from which the first stroke counts. */
    int startTick;

    /** After a failure, the earliest stroke that was looked for. */
    int stuckStroke;

    /** After a failure, the entry of the stroke that follows the stuck one. */
    int stuckAfter;

    MotionSearch(History history) {
        this.history = history;
        this.log = history.directionLog;
    }

    /**
     * Returns whether a motion is in the history.
     *
     * @param lastEntry the entry with which it must complete, or {@link #BUTTON}
     * @param barrier the last tick on which it may not start
     */
    boolean find(Command command, Motion motion, int lastEntry, int barrier) {
        prepare(command, motion, lastEntry, barrier);
        Stroke[][] routes = motion.routes(command);
        return findAny(routes, history.facingRight(), lastEntry)
                || (mayHaveTurned() && findAny(routes, !history.facingRight(), lastEntry));
    }

    void prepare(Command command, Motion motion, int lastEntry, int barrier) {
        this.barrier = barrier;
        limits = command.limits();
        strict = command.strict();
        autoCorrect = command.autoCorrect();
        clock = history.clock();
        span = motion.span(limits);
        endAge = lastEntry == BUTTON ? 0 : log.age(lastEntry, clock);
    }

    /** Lets the prepared search take any time in all, to learn how long a slow motion took. */
    void liftSpan() {
        span = Integer.MAX_VALUE;
    }

    /** Returns whether the motion could have begun while the fighter faced the other way. */
    boolean mayHaveTurned() {
        return !autoCorrect && history.turnedWithin(endAge + span);
    }

    boolean findAny(Stroke[][] routes, boolean readFacingRight, int lastEntry) {
        for (Stroke[] one : routes) {
            if (follow(one, readFacingRight, lastEntry)) {
                return true;
            }
        }
        return false;
    }

    boolean follow(Stroke[] strokes, boolean readFacingRight, int lastEntry) {
        route = strokes;
        facingRight = readFacingRight;
        stuckStroke = strokes.length;
        int last = strokes.length - 1;
        if (lastEntry == BUTTON) {
            return place(last, BUTTON);
        }
        return serves(last, lastEntry) && isFresh(lastEntry) && settle(last, lastEntry);
    }

    /** Rolling on from one direction that serves the last stroke to another does not complete the motion again. */
    private boolean isFresh(int lastEntry) {
        int last = route.length - 1;
        int before = lastEntry + 1;
        return before >= log.size() || !points(last, before) || (last > 0 && points(last - 1, before));
    }

    private boolean place(int stroke, int after) {
        if (stroke < stuckStroke) {
            stuckStroke = stroke;
            stuckAfter = after;
            untried[stroke] = 0;
        }
        if (route[stroke].between() != Between.ANYTHING) {
            int entry = onlyPlace(stroke, after);
            return entry < log.size()
                    && serves(stroke, entry)
                    && isInTime(stroke, entry, after)
                    && settle(stroke, entry);
        }
        int oldest = (after == BUTTON ? 0 : log.age(after, clock)) + limits.get(route[stroke].limit());
        int entry = next(stroke, Math.max(after + 1, untried[stroke]), oldest);
        while (entry != ChangeLog.NO_ENTRY && isInTime(stroke, entry, after)) {
            untried[stroke] = entry + 1;
            if (serves(stroke, entry) && settle(stroke, entry)) {
                return true;
            }
            entry = next(stroke, entry + 1, oldest);
        }
        return false;
    }

    /** Skips the entries that cannot have a stroke's direction. A charge is read by each entry's own facing. */
    private int next(int index, int from, int oldest) {
        Stroke stroke = route[index];
        if (stroke.isCharge()) {
            return from < log.size() ? from : ChangeLog.NO_ENTRY;
        }
        return log.find(strict ? stroke.exact() : stroke.loose(), facingRight, from, clock, oldest);
    }

    private boolean settle(int stroke, int entry) {
        return stroke > 0 ? place(stroke - 1, entry) : opening(entry) == Verdict.FITS;
    }

    /** Returns the one entry that can serve a stroke which forgives no strays, or one past the end of the log. */
    int onlyPlace(int stroke, int after) {
        int entry = after + 1;
        if (route[stroke].between() == Between.NEUTRAL) {
            if (entry >= log.size() || log.digit(entry, facingRight) != DigitSets.NEUTRAL_DIGIT) {
                return Math.max(entry, log.size());
            }
            entry = log.runStart(entry) + 1;
        }
        return log.runStart(entry);
    }

    /** Returns whether an entry has a stroke's direction, and is a new one if the stroke is timed from its start. */
    boolean serves(int stroke, int entry) {
        if (!points(stroke, entry)) {
            return false;
        }
        // A side switch turns a held charge into its release.
        return !log.continues(entry) || route[stroke].since() != Since.START || (stroke == 1 && route[0].isCharge());
    }

    private boolean points(int index, int entry) {
        Stroke stroke = route[index];
        if (stroke.isCharge()) {
            return DigitSets.has(stroke.loose(), log.digit(entry, log.facesRight(entry)));
        }
        return DigitSets.has(strict ? stroke.exact() : stroke.loose(), log.digit(entry, facingRight));
    }

    boolean isInTime(int stroke, int entry, int after) {
        return gap(stroke, entry, after) <= limits.get(route[stroke].limit()) && length(stroke, entry) <= span;
    }

    /** Returns the time from a stroke to what follows it. */
    int gap(int stroke, int entry, int after) {
        int age = route[stroke].isCharge() ? log.age(entry - 1, clock) : age(stroke, entry);
        return age - (after == BUTTON ? 0 : log.age(after, clock));
    }

    /** Returns the time from a stroke to the end of the command. */
    int length(int stroke, int entry) {
        return age(stroke, entry) - endAge;
    }

    private int age(int stroke, int entry) {
        return route[stroke].since() == Since.START ? log.age(entry, clock) : log.ageBefore(entry - 1, clock);
    }

    /** Judges what only the first stroke must meet. */
    Verdict opening(int entry) {
        Stroke first = route[0];
        if (first.isCharge() && charged(entry) < limits.get(Limit.CHARGE)) {
            return Verdict.UNCHARGED;
        }
        boolean anyFacing = autoCorrect || (first.isCharge() && facingRight == history.facingRight());
        if (!anyFacing && log.facesRight(entry) != facingRight) {
            return Verdict.OTHER_FACING;
        }
        firstEntry = entry;
        startTick = first.since() == Since.START ? log.tick(entry) : log.tick(entry - 1) - 1;
        return startTick > barrier ? Verdict.FITS : Verdict.USED;
    }

    int charged(int entry) {
        return log.ticksAmong(route[0].loose(), entry, log.tick(entry - 1));
    }

    /**
     * Returns whether the dragon punch just found ran on into a whole quarter circle from a walk, or from the end of
     * another quarter circle. It leaves the results of the search changed.
     */
    boolean ranOn(Command command, Motion quarterCircle, int lastEntry) {
        int first = firstEntry;
        boolean facing = facingRight;
        int held = log.tick(first - 1) - log.tick(log.runStart(first));
        Stroke[] strokes = quarterCircle.routes(command)[0];
        prepare(command, quarterCircle, lastEntry, startTick);
        if (!follow(strokes, facing, lastEntry)) {
            return false;
        }
        prepare(command, quarterCircle, log.runStart(first), 0);
        return held > limits.get(Limit.WALK) || follow(strokes, facing, log.runStart(first));
    }
}
