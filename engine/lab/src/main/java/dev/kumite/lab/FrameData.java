package dev.kumite.lab;

import dev.kumite.core.State;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.Rig.Dummy;
import dev.kumite.lab.Route.Opening;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Measures frame data by playing each move, through controller input, in a real match against a dummy. No figure is read
 * from a move's definition, so all that the ruleset and its mechanics do is counted. Thread-safe.
 */
public final class FrameData {
    /** The longest wait, after a move starts, for the next of a route to become possible. */
    private static final int LONGEST_WAIT = 240;

    private final Rig rig;

    FrameData(Rig rig) {
        this.rig = rig;
    }

    /** Measures every move that has a command, in the fighter's order. */
    public static List<MoveFrames> measure(Fighter fighter) {
        var lab = new FrameData(new Rig(fighter));
        List<Move> moves = fighter.moves().stream()
                .filter(move -> move.command().isPresent())
                .toList();
        Map<Move, Route> routes = lab.findRoutes(moves);
        return moves.stream()
                .map(move -> Optional.ofNullable(routes.get(move))
                        .map(lab::measure)
                        .orElseGet(() -> MoveFrames.unplayed(move)))
                .toList();
    }

    /** Tries each move alone, and then those that are left after each move that has been reached. */
    private Map<Move, Route> findRoutes(List<Move> moves) {
        var routes = new LinkedHashMap<Move, Route>();
        for (Move move : moves) {
            Arrays.stream(Opening.values())
                    .map(opening -> new Route(opening, List.of(move)))
                    .filter(this::works)
                    .findFirst()
                    .ifPresent(route -> routes.put(move, route));
        }
        extend(routes, moves, FrameData::names);
        extend(routes, moves, FrameData::mayLeadTo);
        return routes;
    }

    private void extend(Map<Move, Route> routes, List<Move> moves, BiPredicate<Move, Move> leadsTo) {
        var parents = new ArrayDeque<>(routes.values());
        while (!parents.isEmpty()) {
            Route parent = parents.remove();
            for (Move move : moves) {
                if (!routes.containsKey(move) && leadsTo.test(parent.last(), move) && works(parent.then(move))) {
                    routes.put(move, parent.then(move));
                    parents.add(parent.then(move));
                }
            }
        }
    }

    /** A parent that admits a move by name is the one that its author meant, rather than one that admits its tag. */
    private static boolean names(Move parent, Move move) {
        return parent.definition().get(MoveDef.TIMELINE).stream()
                .flatMap(window -> window.find(WindowDef.CANCEL).stream())
                .flatMap(cancel -> cancel.get(CancelDef.INTO).stream())
                .anyMatch(label -> label.equals(move.name()) || label.equals(move.family()));
    }

    private static boolean mayLeadTo(Move parent, Move move) {
        Spec<MoveDef> spec = move.definition();
        if (spec.get(MoveDef.FOLLOW_UP)) {
            return parent.cancelsInto(move) || parent.definition().has(MoveDef.NEXT);
        }
        return spec.has(MoveDef.STANCE)
                || spec.has(MoveDef.WHEN)
                || (move.startsInAir() && parent.tags().contains("jump"));
    }

    private boolean works(Route route) {
        return starts(route, Dummy.STANDS) || starts(route, Dummy.BLOCKS) || starts(route, Dummy.ABSENT);
    }

    /** Plays a route up to the first tick of its last move, and returns whether that came. */
    private boolean starts(Route route, Dummy dummy) {
        return startsParents(route, dummy) && startsSoonest(route.last());
    }

    private boolean startsParents(Route route, Dummy dummy) {
        rig.open(route.opening(), dummy);
        for (Move parent : route.parents()) {
            if (!startsSoonest(parent)) {
                return false;
            }
        }
        return true;
    }

    /** Enters a move at each moment in turn until it comes out. A fighter who is at rest has had its last chance. */
    private boolean startsSoonest(Move move) {
        State before = rig.match.state().copy();
        for (int waited = 0; waited < LONGEST_WAIT; waited++) {
            boolean atRest = rig.fighter.status().isFree() && rig.fighter.isGrounded();
            before.copyFrom(rig.match.state());
            if (rig.enter(move)) {
                return true;
            }
            if (atRest) {
                return false;
            }
            rig.match.state().copyFrom(before);
            rig.prepare(0);
        }
        return false;
    }

    private MoveFrames measure(Route route) {
        if (!starts(route, Dummy.ABSENT) && !works(route)) {
            return MoveFrames.unplayed(route.last());
        }
        boolean inAir = !route.last().startsOnGround() && route.last().startsInAir();
        rig.dismissDummy();
        var whiff = new Take(rig);
        Optional<Take> hit = contact(route, Dummy.STANDS, inAir)
                .or(() -> inAir ? contact(route, Dummy.JUMPS, true) : Optional.empty());
        return new MoveFrames(
                route, inAir, whiff, hit.orElse(null), block(route, inAir).orElse(null));
    }

    /** Plays a move into the dummy's guard, if that stops all of it. */
    Optional<Take> block(Route route, boolean inAir) {
        return contact(route, Dummy.BLOCKS, inAir).filter(take -> take.hits == 0);
    }

    /** Plays a move against the dummy. One done in the air is tried at every height, and the best advantage counts. */
    private Optional<Take> contact(Route route, Dummy dummy, boolean inAir) {
        var takes = new ArrayList<Take>();
        if (!inAir && starts(route, dummy)) {
            takes.add(watch());
        } else if (inAir && startsParents(route, dummy)) {
            State before = rig.match.state().copy();
            for (int waited = 0;
                    waited < LONGEST_WAIT && (!rig.fighter.isGrounded() || rig.fighter.move() != null);
                    waited++) {
                before.copyFrom(rig.match.state());
                if (rig.enter(route.last())) {
                    takes.add(watch());
                }
                rig.match.state().copyFrom(before);
                rig.prepare(0);
            }
        }
        return takes.stream()
                .filter(take -> take.hits + take.blocks > 0)
                .max(Comparator.<Take>comparingInt(take -> take.hits + take.blocks)
                        .thenComparingInt(take -> take.advantage().orElse(Integer.MIN_VALUE)));
    }

    private Take watch() {
        rig.dummy.combo().clear(); // A follow-up is measured as itself, not as scaled by its parents' hits.
        return new Take(rig);
    }
}
