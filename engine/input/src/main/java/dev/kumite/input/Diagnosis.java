package dev.kumite.input;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts into words why the matcher refuses a command on the tick recorded last. */
final class Diagnosis {
    private final Command command;
    private final History history;
    private final Matcher matcher;

    Diagnosis(Command command, History history) {
        this.command = command;
        this.history = history;
        this.matcher = new Matcher(history);
    }

    /** Returns whether the player entered the command's button or last step on this tick. */
    boolean isAttempt() {
        if (command.shape instanceof Sequence sequence) {
            return sequence.ways().stream().anyMatch(way -> matcher.sequences.endsNow(way.last())) || matches(0);
        }
        if (!(command.shape instanceof Gesture gesture)) {
            return matches(0);
        }
        if (gesture.trigger != null) {
            return isPressed() || isReleased();
        }
        if ((history.toggled() & Directions.ALL) == 0) {
            return false;
        }
        return matches(0) || new MotionDiagnosis(command, history, matcher.motions).entersLastStroke(gesture);
    }

    private boolean isPressed() {
        return (history.pressed() & command.shape.pressMask()) != 0;
    }

    private boolean isReleased() {
        return (history.released() & CommandSet.releaseMask(command)) != 0;
    }

    private boolean matches(int edge) {
        return matcher.match(command, edge) != Matcher.NO_MATCH;
    }

    /** Returns the tick, from 0, on which the match that {@link #whyNot} has just found began. */
    int startTick() {
        return matcher.startTick - 1;
    }

    String noAttempt() {
        if (command.shape instanceof Sequence sequence) {
            return sequence.ways().stream()
                    .map(way -> way.last().print(sequence.buttons()))
                    .distinct()
                    .collect(Collectors.joining(" or ", "its last step, ", ", was not entered"));
        }
        if (!(command.shape instanceof Gesture gesture)) {
            return command + " did not report a match";
        }
        if (gesture.trigger == null) {
            return "its last direction was not entered";
        }
        String buttons = gesture.buttons.nameOf(gesture.trigger.mask).replace("|", " or ");
        return buttons + " was not " + (gesture.trigger.onRelease ? "released" : "pressed");
    }

    /** Explains an attempt, or returns nothing if it succeeded. */
    Optional<String> whyNot() {
        boolean onlyRelease = isReleased() && !isPressed();
        if ((!onlyRelease && matches(0)) || (isReleased() && matches(MatchFlags.RELEASED))) {
            return Optional.empty();
        }
        if (command.shape instanceof Gesture gesture) {
            return Optional.of(explain(gesture, onlyRelease ? MatchFlags.RELEASED : 0));
        }
        return Optional.of(command.shape instanceof Sequence sequence ? explain(sequence) : noAttempt());
    }

    private String explain(Gesture gesture, int edge) {
        Trigger trigger = gesture.trigger;
        int flags = trigger == null ? 0 : matcher.matchTrigger(command, trigger, edge);
        if (trigger != null && flags == Matcher.NO_MATCH) {
            return trigger.plinkFrom == 0 ? explainChord(gesture, trigger, edge) : explainPlink(gesture, trigger);
        }
        if (gesture.motions.length == 0) {
            return notHeld(gesture.directions);
        }
        return new MotionDiagnosis(command, history, matcher.motions)
                .explain(gesture, history.used.barrier(command, flags));
    }

    private String explainChord(Gesture gesture, Trigger trigger, int edge) {
        long now = (edge == 0 ? history.pressed() : history.released()) & trigger.mask;
        int tolerance = command.limits().get(Limit.CHORD);
        for (int ticks = tolerance; ticks <= Limit.CHORD.max(); ticks++) {
            long earlier = matcher.earlierEdges(trigger.mask, edge, ticks);
            if (Arrays.stream(trigger.chords).anyMatch(chord -> chord.isIn(earlier | now))) {
                return ticks == tolerance
                        ? "the chord was already complete"
                        : late(gesture.buttons.print(now), ticks, gesture.buttons.print(earlier & ~now), tolerance);
            }
        }
        return "it takes " + trigger.print(gesture.buttons) + ", and only " + gesture.buttons.print(now) + " came";
    }

    private String explainPlink(Gesture gesture, Trigger trigger) {
        long now = history.pressed() & trigger.mask;
        String second = gesture.buttons.print(now);
        for (int ticks = 1; ticks <= Limit.PLINK.max(); ticks++) {
            long first = matcher.earlierEdges(trigger.plinkFrom & ~now, 0, ticks);
            if (first != 0) {
                return late(
                        second,
                        ticks,
                        gesture.buttons.print(first),
                        command.limits().get(Limit.PLINK));
            }
        }
        return "no " + (trigger.plinkFrom == trigger.mask ? "other " : "") + gesture.buttons.nameOf(trigger.plinkFrom)
                + " was pressed on a tick just before " + second;
    }

    private String explain(Sequence sequence) {
        if (matcher.sequences.find(command, sequence, history.now(), 0)) {
            return MotionDiagnosis.USED;
        }
        if (!DigitSets.has(sequence.directions(), history.direction().digit())) {
            return notHeld(sequence.directions());
        }
        return sequence.ways().stream()
                .filter(way -> matcher.sequences.endsNow(way.last()))
                .findFirst()
                .map(way -> explain(way, sequence.buttons()))
                .orElseGet(this::noAttempt);
    }

    private String explain(StepList way, Buttons buttons) {
        SequenceSearch search = matcher.sequences;
        if (search.find(command, way, History.NEVER, history.now(), 0)) {
            return tooSlow(search.age(search.startTick), way.time(command.limits()));
        }
        int stuck = Math.min(search.stuckStep, way.steps().size() - 2);
        if (stuck < 0) {
            return noAttempt();
        }
        Step next = way.steps().get(stuck + 1);
        return "no " + way.steps().get(stuck).print(buttons) + " came " + (next.nothingBetween ? "directly " : "")
                + "before " + next.print(buttons);
    }

    private String notHeld(int directions) {
        return history.direction().digit() + " was held, not " + DigitSets.print(directions);
    }

    static String late(String what, int ticks, String after, int limit) {
        return what + " came " + ticks(ticks) + " after " + after + "; the limit is " + limit;
    }

    static String tooSlow(int ticks, int limit) {
        return "the motion took " + ticks(ticks) + "; the limit is " + limit;
    }

    static String ticks(int count) {
        return count + (count == 1 ? " tick" : " ticks");
    }
}
