package dev.kumite.input;

import dev.kumite.input.Stroke.Between;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Runs the search for a motion again, finds the route that got furthest, and asks the search what stopped it. */
final class MotionDiagnosis {
    static final String USED = "an earlier command used up the motion";

    private final class Attempt {
        final Motion motion;
        final Stroke[] route;
        final boolean facingRight;

        Attempt(Motion motion, Stroke[] route, boolean facingRight) {
            this.motion = motion;
            this.route = route;
            this.facingRight = facingRight;
        }

        /** Searches with no limit on the span, so that a slow motion is found and can be measured. */
        boolean follow(int lastEntry, int barrier) {
            search.prepare(command, motion, lastEntry, barrier);
            search.liftSpan();
            return search.follow(route, facingRight, lastEntry);
        }
    }

    private final Command command;
    private final History history;
    private final ChangeLog log;
    private final MotionSearch search;

    MotionDiagnosis(Command command, History history, MotionSearch search) {
        this.command = command;
        this.history = history;
        this.log = history.directionLog;
        this.search = search;
    }

    boolean entersLastStroke(Gesture gesture) {
        return attempts(gesture).stream().anyMatch(attempt -> progress(attempt, 0, 0) > 0);
    }

    String explain(Gesture gesture, int barrier) {
        Trigger trigger = gesture.trigger;
        int lastEntry = trigger == null ? 0 : MotionSearch.BUTTON;
        Attempt best = attempts(gesture).stream()
                .max(Comparator.comparingInt(attempt -> progress(attempt, lastEntry, barrier)))
                .orElseThrow();
        String button = trigger == null ? "" : trigger.print(gesture.buttons);
        if (best.follow(lastEntry, barrier)) {
            int length = search.length(0, search.firstEntry);
            int span = best.motion.span(command.limits());
            return length > span || trigger == null
                    ? Diagnosis.tooSlow(length, span)
                    : explainJustFrame(best, trigger, button, barrier);
        }
        int stuck = search.stuckStroke;
        String next = stuck + 1 < best.route.length ? "step " + name(best.route[stuck + 1]) : button;
        return explainStroke(best.route[stuck], stuck, next);
    }

    private List<Attempt> attempts(Gesture gesture) {
        var attempts = new ArrayList<Attempt>();
        for (Motion motion : gesture.motions) {
            search.prepare(command, motion, MotionSearch.BUTTON, 0);
            for (Stroke[] route : motion.routes(command)) {
                attempts.add(new Attempt(motion, route, history.facingRight()));
                if (search.mayHaveTurned()) {
                    attempts.add(new Attempt(motion, route, !history.facingRight()));
                }
            }
        }
        return attempts;
    }

    /** Scores an attempt by the strokes that it reached, and then by whether the next was there at all. */
    private int progress(Attempt attempt, int lastEntry, int barrier) {
        if (attempt.follow(lastEntry, barrier)) {
            return Integer.MAX_VALUE;
        }
        int reached = attempt.route.length - search.stuckStroke;
        return reached == 0 ? 0 : 2 * reached + (nearest(search.stuckStroke) < log.size() ? 1 : 0);
    }

    /** Returns the newest entry before the stroke that follows which has this stroke's direction. */
    private int nearest(int stroke) {
        int entry = search.stuckAfter + 1;
        while (entry < log.size() && !search.serves(stroke, entry)) {
            entry++;
        }
        return entry;
    }

    private String explainStroke(Stroke stroke, int index, String next) {
        int entry = nearest(index);
        if (entry >= log.size()) {
            return "no " + name(stroke) + " came before " + next;
        }
        int after = search.stuckAfter;
        if (stroke.between() != Between.ANYTHING && entry != search.onlyPlace(index, after)) {
            return stroke.between() == Between.NEUTRAL
                    ? "only neutral may come between the taps of " + name(stroke)
                    : name(stroke) + " must be held until " + next;
        }
        if (!search.isInTime(index, entry, after)) {
            String since = stroke.isCharge() ? "the charge was let go" : name(stroke);
            return Diagnosis.late(
                    next,
                    search.gap(index, entry, after),
                    since,
                    command.limits().get(stroke.limit()));
        }
        return switch (search.opening(entry)) {
            case UNCHARGED ->
                "charged " + search.charged(entry) + " of " + command.limits().get(Limit.CHARGE);
            case OTHER_FACING -> "the motion began before the fighter turned, so it is read the other way";
            case USED, FITS -> USED;
        };
    }

    private String explainJustFrame(Attempt attempt, Trigger trigger, String button, int barrier) {
        int entry = 0;
        while (entry + 1 < log.size() && !attempt.follow(entry, barrier)) {
            entry++;
        }
        int latest = trigger.justFrame + command.limits().get(Limit.JUST_FRAME);
        return button + " came " + Diagnosis.ticks(history.now() - log.tick(entry)) + " after "
                + name(attempt.route[attempt.route.length - 1]) + "; a just frame needs "
                + (latest == trigger.justFrame ? "exactly " : trigger.justFrame + " to ") + latest;
    }

    private static String name(Stroke stroke) {
        return DigitSets.print(stroke.exact());
    }
}
