package dev.kumite.lab;

import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Directions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays each of a fighter's moves in a match of its own, and can put that match back on any tick of any of them. Strikes
 * miss, and the second half of a throw is played on a partner. Not thread-safe.
 */
public final class Drill {
    private static final int MAX_TICKS = 600;
    private static final int STUN_TICKS = 120;
    private static final int RISE_TICKS = 8;
    private static final int FAR = Fixed.of(1400);
    private static final List<Status> OPENINGS = List.of(Status.KNOCKDOWN, Status.HITSTUN, Status.BLOCKSTUN);
    private static final int FIELD_CM = 3000;

    /**
     * A move as it went.
     *
     * @param states has one for each tick, from the first
     * @param holds is whether the partner takes part
     */
    private record Run(Move move, List<State> states, boolean holds) {}

    private final Match match;
    private final Map<String, Run> runs = new LinkedHashMap<>();
    private final Body body;
    private final Body partner;
    private final Events events = new Events();

    /** Plays all the moves. */
    public Drill(Fighter fighter) {
        match = Sparring.match(Fighter.of(unbound(fighter.definition()), fighter.rules()), FIELD_CM);
        body = match.players().get(0).body();
        partner = match.players().get(1).body();
        for (Move move : body.fighter().moves()) {
            if (!runs.containsKey(move.name()) && start(move, true)) {
                keep(move.name(), false);
            }
            if (move.hits().stream().anyMatch(Drill::catches) && start(move, false)) {
                keepHold(move);
            }
        }
    }

    private static boolean catches(Hit hit) {
        return hit.kind() == HitKind.THROW || hit.definition().has(HitDef.SCRIPT);
    }

    /** Returns the match that {@link #seek} sets. */
    public Match match() {
        return match;
    }

    /**
     * Returns the names of the moves that could be started. The second half of a throw with no script goes by the throw's
     * name and {@code -hold}.
     */
    public List<String> moves() {
        return List.copyOf(runs.keySet());
    }

    /** Returns how many ticks a move lasted, without hitstop and super freeze. */
    public int ticks(String move) {
        return run(move).states().size();
    }

    /** Returns three ticks that sum a move up: its anticipation, its first active tick and its follow-through. */
    public List<Integer> keyTicks(String move) {
        Move played = run(move).move();
        int last = ticks(move);
        int contact = played.startup();
        if (contact == 0 || contact > last || run(move).holds()) {
            return List.of((last + 4) / 5, (last + 1) / 2, (3 * last + 3) / 4);
        }
        int release = Math.min(last, Math.max(contact, played.lastActive()));
        return List.of(Math.max(1, contact * 3 / 5), contact, release + (last - release + 2) / 3);
    }

    /**
     * Puts the match on a tick of a move, from 1 to {@link #ticks}, and returns who takes part: the fighter, and then
     * any victim.
     *
     * @throws ProblemException if there is no such move or tick
     */
    public List<Body> seek(String move, int tick) {
        Run run = run(move);
        if (tick < 1 || tick > run.states().size()) {
            throw new ProblemException(
                    move + " has ticks from 1 to " + run.states().size() + ", not " + tick);
        }
        match.state().copyFrom(run.states().get(tick - 1));
        return run.holds() ? List.of(body, partner) : List.of(body);
    }

    private Run run(String move) {
        Run run = runs.get(move);
        if (run == null) {
            throw new ProblemException(Wording.unknown("move", move, moves()));
        }
        return run;
    }

    /** Returns a definition none of whose moves waits for another, or for a stance. */
    private static Spec<FighterDef> unbound(Spec<FighterDef> spec) {
        Spec<FighterDef> free = spec;
        for (var move : spec.get(FighterDef.MOVES).entrySet()) {
            free = free.plus(
                    FighterDef.MOVES,
                    move.getKey(),
                    move.getValue().without(MoveDef.FOLLOW_UP).without(MoveDef.STANCE));
        }
        return free;
    }

    /** Tries a move on the ground, in a jump and in each kind of stun, and returns whether it started. */
    private boolean start(Move move, boolean alone) {
        rest(alone);
        if (body.controller().tryStart(move)) {
            return true;
        }
        jump(alone);
        for (int i = 0; !body.controller().tryStart(move); i++) {
            if (i == OPENINGS.size()) {
                return false;
            }
            rest(alone);
            body.controller().interrupt(OPENINGS.get(i), STUN_TICKS);
        }
        return true;
    }

    private void rest(boolean alone) {
        match.rematch(events);
        if (alone) {
            partner.moveTo(FAR, 0);
        }
    }

    /** Up alone is no jump in a ring, so this goes forward and then stops going. */
    private void jump(boolean alone) {
        // Where up walks into the stage, a jump is a move.
        boolean leaps =
                body.fighter().move("jump").filter(body.controller()::tryStart).isPresent();
        long forward = leaps ? 0 : Directions.UP | Directions.RIGHT;
        for (int tick = 0; tick < STUN_TICKS && body.isGrounded(); tick++) {
            step(forward, alone ? 0 : Directions.mirror(forward));
        }
        body.setVelocity(0, 0);
        partner.setVelocity(0, 0);
        for (int tick = 0; tick < RISE_TICKS; tick++) {
            step(0, 0);
        }
    }

    private void keepHold(Move grab) {
        for (int tick = 0; tick < MAX_TICKS && body.move() == grab; tick++) {
            step(0, 0);
        }
        Move hold = body.move();
        if (hold != null && partner.holder() != null) {
            keep(body.fighter().moves().contains(hold) ? hold.name() : grab.name() + "-hold", true);
        }
    }

    private void keep(String name, boolean holds) {
        Move move = body.move();
        var states = new ArrayList<State>();
        for (int tick = 0; tick < MAX_TICKS && move != null && body.move() == move; tick++) {
            while (states.size() < Math.min(MAX_TICKS, Math.max(1, body.moveTick()))) {
                states.add(match.state().copy());
            }
            step(0, 0);
        }
        if (move != null) {
            runs.put(name, new Run(move, states, holds));
        }
    }

    private void step(long input, long partnerInput) {
        match.step(new long[] {input, partnerInput}, events);
    }
}
