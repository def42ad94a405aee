package dev.kumite.game.internal;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.input.Trace;
import dev.kumite.lab.train.Lesson;
import dev.kumite.lab.train.Training;
import dev.kumite.lab.train.Trial;
import dev.kumite.lab.train.TrialProgress;
import dev.kumite.lab.train.TrialProgress.Result;
import dev.kumite.view.internal.colour.Colours;
import java.util.BitSet;
import java.util.List;

/** The trials of one session: which is open, which the player has cleared, and the card that lists the moves. */
final class TrialBook {
    /** Every trace is played before training opens. */
    static final int MAX_TICKS = 1_000_000;

    private static final int MOST_REFUSALS = 20;
    private static final float WIDTH = 270;
    private static final float ROW = 26;
    private static final int MOST_ROWS = 7;
    private static final int DONE = 0x22c793;

    private final Training training;
    private final List<Trial> trials;
    private final BitSet cleared;
    private final StringBuilder words = new StringBuilder();
    private int index;

    /** Opens the first trial, if there is one, or throws {@link ProblemException} if any cannot be played. */
    TrialBook(Training training, List<Trial> trials) {
        this.training = training;
        this.trials = trials;
        cleared = new BitSet(trials.size());
        var problems = new Problems();
        long ticks = 0;
        int refused = 0;
        for (int i = 0; i < trials.size() && ticks <= MAX_TICKS && refused < MOST_REFUSALS; i++) {
            try {
                ticks += Trace.parse(
                                trials.get(i).trace(), training.match().rules().buttons())
                        .length();
                if (ticks > MAX_TICKS) {
                    throw new ProblemException("with it the traces pass the limit of " + MAX_TICKS + " ticks in all");
                }
                training.study(trials.get(i));
            } catch (ProblemException refusal) {
                refused++;
                problems.add(Location.NOWHERE, "trial " + (i + 1) + ": " + refusal.getMessage());
            }
        }
        problems.throwIfAny();
        turn(0);
    }

    boolean isEmpty() {
        return trials.isEmpty();
    }

    boolean isOpen() {
        return training.lesson() != null;
    }

    int clearedCount() {
        return cleared.cardinality();
    }

    /** Returns, for example, {@code 2 / 14}. */
    String place() {
        return (index + 1) + " / " + trials.size();
    }

    /** Opens the trial so many places on, round the circle. */
    void turn(int by) {
        if (!isEmpty()) {
            index = Math.floorMod(index + by, trials.size());
            training.attempt(null); // An edit may have spoilt the next, and the last must not stay open in its place.
            training.attempt(trials.get(index));
        }
    }

    void toggle() {
        if (isOpen()) {
            training.attempt(null);
        } else {
            turn(0);
        }
    }

    void demonstrate() {
        if (isOpen()) {
            training.demonstrate();
        }
    }

    void afterTick() {
        TrialProgress progress = training.progress();
        if (progress.result() == Result.CLEARED && !progress.isDemonstrating()) {
            cleared.set(index);
        }
    }

    void draw(Canvas canvas, float top) {
        Lesson lesson = training.lesson();
        if (lesson == null) {
            return;
        }
        TrialProgress progress = training.progress();
        int count = lesson.steps().size();
        int rows = Math.min(MOST_ROWS, count);
        int first = Math.max(0, Math.min(count - rows, progress.done() - rows / 2));
        float left = canvas.width() - WIDTH;
        canvas.pen(Colours.INK, 0.8f).fill(left, top, WIDTH, 68 + rows * ROW + 8);
        canvas.pen(cleared.get(index) ? DONE : Menu.GOLD).fill(left, top, WIDTH, 3);
        canvas.title(words().append("TRIAL ").append(index + 1), left + 14, top + 24, 27, Anchor.LEFT, 116);
        words().append(clearedCount()).append(" of ").append(trials.size()).append(" cleared");
        canvas.pen(Menu.QUIET).text(words, left + WIDTH - 12, top + 25, 18, Anchor.RIGHT, 120);
        words().append(lesson.damage())
                .append(" damage  ·  ")
                .append(lesson.trial().corner() ? "corner" : "centre");
        if (lesson.trial().meter() > 0) {
            words.append("  ·  ").append(lesson.trial().meter()).append(" meter");
        }
        canvas.text(words, left + 14, top + 51, 18, Anchor.LEFT, WIDTH - 26);
        for (int row = 0; row < rows; row++) {
            drawStep(
                    canvas, lesson.steps().get(first + row), first + row - progress.done(), left, top + 68 + row * ROW);
        }
    }

    /** Takes how many steps it lies ahead of the next one, which is negative for one that is done. */
    private void drawStep(Canvas canvas, Lesson.Step step, int ahead, float left, float y) {
        boolean dropped = ahead == 0 && training.progress().result() == Result.DROPPED;
        float middle = y + ROW / 2;
        if (ahead == 0) {
            canvas.pen(dropped ? 0xb3263a : 0x4a3f78).fill(left, y, WIDTH, ROW);
        }
        canvas.pen(ahead < 0 ? DONE : Menu.QUIET).diamond(left + 22, middle, 9);
        if (ahead >= 0) {
            canvas.pen(Colours.INK).diamond(left + 22, middle, 6);
        }
        canvas.pen(ahead < 0 ? DONE : Colours.WHITE).text(step.move(), left + 40, middle, 21, Anchor.LEFT, 140);
        canvas.pen(ahead < 0 ? DONE : Menu.GOLD).text(step.command(), left + WIDTH - 12, middle, 21, Anchor.RIGHT, 74);
    }

    private StringBuilder words() {
        words.setLength(0);
        return words;
    }
}
