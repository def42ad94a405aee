package dev.kumite.lab.train;

import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;
import dev.kumite.lab.train.Dojo.Moment;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A training session: a player against a dummy in an ordinary match, with instruments, rewind, save slots and trials.
 * To pause, stop calling {@link #tick}. A tick allocates only to word a missed command, to end a recording, or to
 * reset after a round or a trial has ended. Not thread-safe.
 */
public final class Training {
    /** The player's slot in the match. */
    public static final int PLAYER = 0;

    /** The dummy's slot in the match. */
    public static final int DUMMY = 1;

    /** How far back {@link #rewind} reaches. */
    static final int REWIND_TICKS = 600;

    /** How many save slots there are, which is 4. */
    public static final int SAVE_SLOTS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        SAVE_SLOTS = 4;
    }

    private final TrainingOptions options;
    private final TrainingOptions trialOptions = new TrainingOptions();
    private final Events events = new Events();
    private final long[] inputs = new long[2];
    private Dojo dojo;
    private Moment[] past = new Moment[REWIND_TICKS];
    private @Nullable Moment[] saved = new Moment[SAVE_SLOTS];
    private @Nullable Lesson lesson;
    private int next;
    private int remembered;
    private int jumps;

    /**
     * Starts from a reset. A match with no intro and no timer suits best: when a round ends, the session resets.
     *
     * @throws ProblemException if the match is not for two players
     */
    public Training(Match match, TrainingOptions options) {
        this.options = options;
        trialOptions.setGuard(TrainingOptions.Guard.AFTER_FIRST_HIT);
        trialOptions.setRefillsHealth(false);
        trialOptions.setRefillsMeter(false);
        dojo = new Dojo(match, options);
        dojo.random.seed(match.seed());
        Arrays.setAll(past, unused -> dojo.newMoment());
        reset();
    }

    /** Plays one tick with what the player holds, and returns its events in a buffer that the next tick reuses. */
    public Events tick(long held) {
        Match match = dojo.match;
        Rounds.Phase phase = match.rounds().phase();
        if (phase == Rounds.Phase.REST || phase == Rounds.Phase.OVER || dojo.progress.isOver()) {
            reset();
        }
        Moment before = past[next];
        dojo.save(before);
        next = (next + 1) % REWIND_TICKS;
        remembered = Math.min(remembered + 1, REWIND_TICKS);

        TrainingOptions orders = lesson == null ? options : trialOptions;
        long input = lesson != null && dojo.progress.isDemonstrating()
                ? lesson.trace().held(match.tick(), true)
                : held;
        dojo.meter.beforeTick();
        if (dojo.recordings.isRecording()) {
            dojo.recordings.take(input, match.players().get(DUMMY).body().facingRight());
            dojo.dummy.playlist.stop();
            inputs[PLAYER] = 0;
            inputs[DUMMY] = input;
            match.step(inputs, events);
        } else {
            inputs[PLAYER] = input;
            dojo.dummy.play(orders, inputs, before.match, events);
        }
        dojo.measure(before.match, input, events);
        dojo.refill.afterTick(orders);
        if (lesson != null) {
            dojo.progress.afterTick(lesson.steps(), events);
        }
        return events;
    }

    /** Undoes the latest tick, and returns false if none is left of the last ten seconds. Allocates nothing. */
    public boolean rewind() {
        if (remembered == 0) {
            return false;
        }
        remembered--;
        next = Math.floorMod(next - 1, REWIND_TICKS);
        dojo.restore(past[next]);
        dojo.recordings.takeBack();
        return true;
    }

    /** Puts the fighters back as new, where the options or the trial say. */
    public void reset() {
        dojo.clear(events);
        if (lesson != null) {
            Placement.arrange(dojo.match, lesson.trial());
        } else {
            Placement.arrange(dojo.match, options.place(), options.swapped());
            if (options.refillsMeter()) {
                dojo.match.bodies().forEach(dojo.refill::fillMeters);
            }
        }
        jumps++;
    }

    /** Keeps the present moment in a slot, from 0. */
    public void save(int slot) {
        saved[slot] = dojo.newMoment();
    }

    /** Returns whether a slot holds a moment. */
    public boolean isSaved(int slot) {
        return saved[slot] != null;
    }

    /**
     * Goes back to a slot's moment, and returns false if it has none. The dummy's random choices are drawn afresh, or
     * they could be learned by heart.
     */
    public boolean load(int slot) {
        Moment moment = saved[slot];
        if (moment == null) {
            return false;
        }
        long luck = dojo.random.nextLong();
        dojo.restore(moment);
        dojo.random.seed(luck);
        jumps++;
        return true;
    }

    /**
     * Goes on in a match with other definitions. The present, the rewind history and the save slots are each carried
     * over. If this throws, nothing has changed.
     *
     * @param carry given the old match and then the new one, makes the new one's state stand for the old one's
     * @throws ProblemException if the match is not for two players, or the trial under way cannot be played in it
     */
    public void replace(Match match, BiConsumer<Match, Match> carry) {
        var moved = new Dojo(match, options);
        Lesson relearned = lesson == null ? null : new Lesson(lesson.trial(), match);
        Moment present = dojo.newMoment();
        var movedPast = new Moment[REWIND_TICKS];
        @Nullable Moment[] movedSaved = new Moment[SAVE_SLOTS];
        try {
            for (int i = 0; i < REWIND_TICKS; i++) {
                boolean used = Math.floorMod(next - 1 - i, REWIND_TICKS) < remembered;
                movedPast[i] = used ? carried(past[i], moved, carry) : moved.newMoment();
            }
            for (int slot = 0; slot < SAVE_SLOTS; slot++) {
                Moment moment = saved[slot];
                movedSaved[slot] = moment == null ? null : carried(moment, moved, carry);
            }
            carried(present, moved, carry);
        } finally {
            dojo.restore(present);
        }
        dojo.recordings.stop();
        dojo = moved;
        lesson = relearned;
        past = movedPast;
        saved = movedSaved;
        jumps++;
    }

    private Moment carried(Moment moment, Dojo moved, BiConsumer<Match, Match> carry) {
        dojo.restore(moment);
        carry.accept(dojo.match, moved.match);
        moved.adopt(moment);
        return moved.newMoment();
    }

    /**
     * Plays a trial's trace out of sight to learn its steps, and changes nothing.
     *
     * @throws ProblemException if the trace is malformed or lands no hit
     */
    public Lesson study(Trial trial) {
        return new Lesson(trial, dojo.match);
    }

    /**
     * Sets up a trial, or with null goes back to free training. In a trial the dummy stands, and guards after the first
     * hit. The rewind history and the save slots are emptied, since their moments belong to another task.
     *
     * @throws ProblemException as {@link #study} does
     */
    public void attempt(@Nullable Trial trial) {
        lesson = trial == null ? null : study(trial);
        dojo.recordings.stop();
        remembered = 0;
        Arrays.fill(saved, null);
        reset();
    }

    /** Starts the trial again, played from its trace. What the player holds is ignored until the next reset. */
    public void demonstrate() {
        if (lesson == null) {
            throw new IllegalStateException("no trial is under way");
        }
        reset();
        dojo.progress.demonstrate();
    }

    /** Returns the match. It and the instruments below are other objects after {@link #replace}. */
    public Match match() {
        return dojo.match;
    }

    /** Returns how often the match has leapt, by a reset, a load or a replacement. A view starts afresh when this rises. */
    public int jumps() {
        return jumps;
    }

    /** Returns what a slot held on the latest tick played. */
    public long input(int slot) {
        return inputs[slot];
    }

    /** Returns the frame meter. */
    public FrameMeter meter() {
        return dojo.meter;
    }

    /** Returns the advantage after the latest contact. */
    public Advantage advantage() {
        return dojo.advantage;
    }

    /** Returns the figures of the latest combo. */
    public Damage damage() {
        return dojo.damage;
    }

    /** Returns the player's latest inputs. */
    public InputLog log() {
        return dojo.log;
    }

    /** Returns the last missed command, until its move is done or the fighters are reset. */
    public @Nullable Miss miss() {
        return dojo.coach.miss();
    }

    /** Returns the recorder. */
    public Recordings recordings() {
        return dojo.recordings;
    }

    /** Returns the recording that the dummy is playing, from 0, or -1. */
    public int playing() {
        return dojo.dummy.playlist.playing();
    }

    /** Returns the trial under way. */
    public @Nullable Lesson lesson() {
        return lesson;
    }

    /** Returns how the attempt at that trial stands. */
    public TrialProgress progress() {
        return dojo.progress;
    }
}
