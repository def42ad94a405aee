package dev.kumite.lab.train;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.input.Notation;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Raised;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A trial as one match plays it: the moves of the first combo in its trace, in the order that they land. Immutable. */
public final class Lesson {
    /** For how long after the trace a hit is waited for. */
    private static final int LONGEST_TAIL = 600;

    /** One move to enter. Immutable. */
    public sealed interface Step permits Entered {
        /** Returns the move's name. */
        String move();

        /** Returns its command in numpad notation. */
        String command();

        /** Returns the name that its first hit goes by, which for a projectile is the entity's; empty if it lands none. */
        String hit();
    }

    record Entered(String move, String command, String hit) implements Step {}

    private final Trial trial;
    private final Trace trace;
    private final List<Step> steps;
    private final int damage;

    /** Plays the trial's trace and then puts the match back, or throws {@link ProblemException}. */
    Lesson(Trial trial, Match match) {
        this.trial = trial;
        trace = Trace.parse(trial.trace(), match.rules().buttons());
        State present = match.state().copy();
        var rehearsal = new Rehearsal(match);
        try {
            rehearsal.play(trial, trace);
        } finally {
            match.state().copyFrom(present);
        }
        steps = List.copyOf(rehearsal.steps);
        damage = rehearsal.damage;
    }

    /** Returns the trial. */
    public Trial trial() {
        return trial;
    }

    /** Returns its steps. The last one hits. */
    public List<Step> steps() {
        return steps;
    }

    /** Returns what the demonstration deals. */
    public int damage() {
        return damage;
    }

    Trace trace() {
        return trace;
    }

    /** Credits each hit to the move that was entered for it. */
    private static final class Rehearsal {
        final List<Step> steps = new ArrayList<>();
        int damage;

        private final Match match;
        private final Events events = new Events();
        private final List<Move> entered = new ArrayList<>();
        private final Map<String, Integer> spawnedBy = new HashMap<>();

        /** By place among the moves entered: the name of the first hit, in the order of those hits. */
        private final Map<Integer, String> landed = new LinkedHashMap<>();

        Rehearsal(Match match) {
            this.match = match;
        }

        void play(Trial trial, Trace trace) {
            match.rematch(events);
            if (!Placement.fits(match, trial)) {
                throw new ProblemException("the fighters do not fit on "
                        + Wording.quote(match.stage().name()) + " at that distance");
            }
            Placement.arrange(match, trial);
            int hits = 0;
            for (int tick = 0; tick < trace.length() + LONGEST_TAIL; tick++) {
                match.step(new long[] {trace.held(tick, true), 0}, events);
                Body dummy = match.players().get(Training.DUMMY).body();
                if (hits > 0 && TrialProgress.beganAnew(dummy, events)) {
                    break;
                }
                watch();
                hits = dummy.combo().hits();
                damage = dummy.combo().damage();
            }
            if (landed.isEmpty()) {
                throw new ProblemException("its trace lands no hit for "
                        + match.players().get(Training.PLAYER).body().fighter().name());
            }
            list();
        }

        private void watch() {
            Body body = match.players().get(Training.PLAYER).body();
            if (Raised.enteredAMove(body, events)) {
                entered.add(Objects.requireNonNull(body.move()));
            }
            for (int i = 0; i < events.size() && !entered.isEmpty(); i++) {
                Event event = events.get(i);
                if (event.is(FightEvents.SPAWN) && event.source() == Training.PLAYER) {
                    spawnedBy.put(event.name(), entered.size() - 1);
                } else if (Raised.isHitBy(Training.PLAYER, event)) {
                    landed.putIfAbsent(spawnedBy.getOrDefault(event.name(), entered.size() - 1), event.name());
                }
            }
        }

        /** A dash or a stance is listed before the first hit that was entered after it. */
        private void list() {
            int next = 0;
            for (Map.Entry<Integer, String> hit : landed.entrySet()) {
                for (; next < hit.getKey(); next++) {
                    if (!landed.containsKey(next)) {
                        steps.add(step(next, ""));
                    }
                }
                steps.add(step(hit.getKey(), hit.getValue()));
            }
        }

        private Step step(int index, String hit) {
            Move move = entered.get(index);
            return new Entered(move.name(), Notation.brief(move.command().orElseThrow()), hit);
        }
    }
}
