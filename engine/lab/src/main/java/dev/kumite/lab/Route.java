package dev.kumite.lab;

import dev.kumite.fight.Move;
import java.util.List;
import java.util.stream.Stream;

/** A way to make a move come out: a situation, and then moves in order, of which it is the last. */
record Route(Route.Opening opening, List<Move> moves) {
    /** The situation in which a route's first move is entered. */
    enum Opening {
        GROUND,
        JUMP,
        KNOCKDOWN,
        HITSTUN,
        BLOCKSTUN
    }

    Move last() {
        return moves.get(moves.size() - 1);
    }

    List<Move> parents() {
        return moves.subList(0, moves.size() - 1);
    }

    Route then(Move next) {
        return new Route(opening, Stream.concat(moves.stream(), Stream.of(next)).toList());
    }
}
