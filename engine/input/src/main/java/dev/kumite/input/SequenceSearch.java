package dev.kumite.input;

import java.util.List;

/**
 * Looks for a list of steps in a history, backward from a tick. It visits only the ticks on which input changed and
 * those just before them. The fields are scratch, and mean nothing after the tick.
 */
final class SequenceSearch {
    private final History history;
    private final ChangeLog stick;
    private final ChangeLog buttons;
    private final int[] untried = new int[Command.MAX_STEPS];

    private List<Step> steps = List.of();
    private boolean autoCorrect;
    private boolean facingRight;
    private int oldestAge;
    private int barrier;

    /** After a success, the tick of the first step. */
    int startTick;

    /** After a failure, the earliest step that was looked for. */
    int stuckStep;

    SequenceSearch(History history) {
        this.history = history;
        this.stick = history.directionLog;
        this.buttons = history.buttonLog;
    }

    /** Returns whether some way of a sequence ends on a tick, having begun after a barrier. */
    boolean find(Command command, Sequence sequence, int endTick, int barrier) {
        if (!DigitSets.has(sequence.directions(), digitAt(endTick))) {
            return false;
        }
        for (int i = 0; i < sequence.ways().size(); i++) {
            StepList way = sequence.ways().get(i);
            if (find(command, way, way.time(command.limits()), endTick, barrier)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the steps end on a tick, having taken no more than a time and begun after a barrier. */
    boolean find(Command command, StepList way, int time, int endTick, int barrier) {
        this.steps = way.steps();
        this.autoCorrect = command.autoCorrect();
        this.oldestAge = time + age(endTick);
        this.barrier = Math.max(barrier, history.forgotten());
        boolean facing = stick.facesRight(stick.entryAt(endTick));
        return follow(facing, endTick) || (!autoCorrect && history.turnedWithin(oldestAge) && follow(!facing, endTick));
    }

    /** Returns the age of the latest tick on which a sequence ended, or NEVER if that is beyond the history's length. */
    int ageOfLatest(Command command, Sequence sequence) {
        boolean needsChange = sequence.needsChange();
        int tooOld = Math.max(history.forgotten(), needsChange ? 0 : history.now() - history.length() - 1);
        for (int tick = history.now(); tick > tooOld; tick = needsChange ? lastChange(tick - 1) : tick - 1) {
            int age = age(tick);
            if (age > history.length()) {
                break;
            }
            if (find(command, sequence, tick, 0)) {
                return age;
            }
        }
        return History.NEVER;
    }

    private int digitAt(int tick) {
        int entry = stick.entryAt(tick);
        return entry < stick.size() ? stick.digit(entry, stick.facesRight(entry)) : DigitSets.NEUTRAL_DIGIT;
    }

    /** Returns whether one step is true on this tick. */
    boolean endsNow(Step step) {
        facingRight = history.facingRight();
        return isTrue(step, history.now());
    }

    private boolean follow(boolean readFacingRight, int endTick) {
        facingRight = readFacingRight;
        stuckStep = steps.size() - 1;
        return settle(stuckStep, endTick);
    }

    private boolean settle(int index, int tick) {
        Step step = steps.get(index);
        if (!isTrue(step, tick)) {
            return false;
        }
        if (index == 0) {
            startTick = tick;
            return autoCorrect || stick.facesRight(stick.entryAt(tick)) == facingRight;
        }
        int latest = steps.get(index - 1).sharesTickWith(step) ? tick : tick - 1;
        int earliest = barrier + 1;
        if (step.nothingBetween) {
            earliest = Math.max(earliest, changesOnlyItsKeys(step, tick) ? lastInput(tick - 1) : tick);
        }
        return place(index - 1, earliest, latest);
    }

    private boolean place(int index, int earliest, int latest) {
        if (index < stuckStep) {
            stuckStep = index;
            untried[index] = latest;
        }
        int tick = Math.min(latest, untried[index]);
        while (tick >= earliest && age(tick) <= oldestAge) {
            untried[index] = tick - 1;
            if (settle(index, tick)) {
                return true;
            }
            tick = Math.min(tick - 1, lastChange(tick));
        }
        return false;
    }

    private boolean isTrue(Step step, int tick) {
        for (Key key : step.keys) {
            if ((key.isDirection() ? isStickTrue(key, tick) : isButtonTrue(key, tick)) == step.either) {
                return step.either;
            }
        }
        return !step.either;
    }

    private boolean isStickTrue(Key key, int tick) {
        int entry = stick.entryAt(tick);
        if (entry >= stick.size() || (key.edge != Key.Edge.HOLD && !changesAt(stick, entry, tick))) {
            return false;
        }
        if (key.edge != Key.Edge.RELEASE) {
            return DigitSets.has(key.digits, stick.digit(entry, facingRight));
        }
        if (key.heldTicks > 0) {
            return stick.ticksAmong(key.digits, entry + 1, tick) >= key.heldTicks;
        }
        return entry + 1 < stick.size() && DigitSets.has(key.digits, stick.digit(entry + 1, facingRight));
    }

    private boolean isButtonTrue(Key key, int tick) {
        int entry = buttons.entryAt(tick);
        if (entry >= buttons.size()) {
            return false;
        }
        long held = buttons.value(entry) & key.buttons;
        long serving = switch (key.edge) {
            case HOLD -> held;
            case PRESS -> toggledAt(tick) & held;
            case RELEASE -> heldSince(toggledAt(tick) & key.buttons & ~held, entry + 1, tick - key.heldTicks);
        };
        return Long.bitCount(serving) >= key.count;
    }

    /** Returns those of some buttons that were down all the way back from an entry to a tick. */
    private long heldSince(long candidates, int from, int tick) {
        long held = candidates;
        for (int entry = from; entry < buttons.size() && held != 0; entry++) {
            held &= buttons.value(entry);
            if (buttons.tick(entry) <= tick) {
                return tick > history.forgotten() ? held : 0;
            }
        }
        return 0;
    }

    private long toggledAt(int tick) {
        int entry = buttons.entryAt(tick);
        return entry + 1 < buttons.size() && changesAt(buttons, entry, tick)
                ? buttons.value(entry) ^ buttons.value(entry + 1)
                : 0;
    }

    private boolean changesOnlyItsKeys(Step step, int tick) {
        if ((toggledAt(tick) & ~step.buttons()) != 0) {
            return false;
        }
        int entry = stick.entryAt(tick);
        if (entry >= stick.size() || !changesAt(stick, entry, tick)) {
            return true;
        }
        boolean neutral = stick.digit(entry, facingRight) == DigitSets.NEUTRAL_DIGIT;
        for (Key key : step.keys) {
            if (key.isDirection() && (key.edge != Key.Edge.RELEASE || neutral)) {
                return true;
            }
        }
        return false;
    }

    private static boolean changesAt(ChangeLog log, int entry, int tick) {
        return log.tick(entry) == tick && !log.continues(entry);
    }

    /** Returns the latest tick up to this one on which input or facing changed. */
    private int lastChange(int tick) {
        return latestOf(stick.entryAt(tick), buttons.entryAt(tick));
    }

    /** Returns the latest tick up to this one on which the player changed anything. */
    private int lastInput(int tick) {
        return latestOf(stick.runStart(stick.entryAt(tick)), buttons.entryAt(tick));
    }

    private int latestOf(int stickEntry, int buttonEntry) {
        return Math.max(
                stickEntry < stick.size() ? stick.tick(stickEntry) : 0,
                buttonEntry < buttons.size() ? buttons.tick(buttonEntry) : 0);
    }

    /** Returns how long ago a tick was on the fighter's clock. That is exact for every tick at or before a change. */
    int age(int tick) {
        return Math.min(history.now() - tick, Math.min(ageBy(stick, tick), ageBy(buttons, tick)));
    }

    /** Returns the most that a tick's age can be, by the changes on either side of it. */
    private int ageBy(ChangeLog log, int tick) {
        int clock = history.clock();
        int entry = log.entryAt(tick);
        int age = entry < log.size() ? log.age(entry, clock) : History.NEVER;
        return entry == 0 ? age : Math.min(age, log.ageBefore(entry - 1, clock) + log.tick(entry - 1) - 1 - tick);
    }
}
