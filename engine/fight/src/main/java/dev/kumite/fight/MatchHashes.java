package dev.kumite.fight;

import dev.kumite.core.Hashes;
import dev.kumite.fight.part.Rounds;
import java.util.List;

/** The two hashes of a match that users store. What each covers is documented and never changes. */
final class MatchHashes {
    private MatchHashes() {}

    /** Covers the definitions, the code that they name, who plays, and how the match starts. */
    static long fingerprint(MatchBuilder setup, List<Entrant> seats, Mover mover, int[] startX) {
        long hash = Hashes.add(Hashes.add(Hashes.START, setup.rules.fingerprint), setup.stage.fingerprint);
        hash = Hashes.add(Hashes.add(hash, mover.id()), mover.revision());
        for (Mechanic mechanic : setup.rules.mechanics) {
            hash = Hashes.add(Hashes.add(hash, mechanic.id()), mechanic.revision());
        }
        for (Entrant seat : seats) {
            hash = Hashes.add(Hashes.add(hash, seat.id), seat.scheme.name());
            hash = Hashes.add(Hashes.add(hash, seat.team), startX[seat.slot]);
            for (Fighter fighter : seat.fighters) {
                hash = Hashes.add(hash, fighter.fingerprint);
            }
        }
        return Hashes.add(Hashes.add(Hashes.add(hash, setup.seed), setup.meter), setup.intro ? 1 : 0);
    }

    /**
     * Covers the tick, the round, its timer, each team's wins and the winner; each player's stocks, points and super
     * meter; each body's health; and the position, move and move tick of each body and entity on stage.
     */
    static long outcome(Match match) {
        Rounds rounds = match.rounds();
        long hash = Hashes.add(Hashes.add(Hashes.START, match.tick()), rounds.round());
        hash = Hashes.add(Hashes.add(hash, rounds.ticksLeft()), rounds.winner());
        for (int team = 0; team < rounds.teams(); team++) {
            hash = Hashes.add(hash, rounds.wins(team));
        }
        for (Player player : match.players) {
            hash = Hashes.add(
                    Hashes.add(hash, match.arena().stocks(player.slot())),
                    match.arena().points(player.slot()));
            hash = Hashes.add(hash, player.meters().value(player.meters().indexOf(Rules.SUPER)));
        }
        for (Body body : match.bodies) {
            hash = add(Hashes.add(hash, body.health()), body);
            for (Entity entity : body.pool.places) {
                hash = add(hash, entity);
            }
        }
        return hash;
    }

    private static long add(long hash, Actor actor) {
        if (!actor.onStage()) {
            return hash;
        }
        long placed = Hashes.add(Hashes.add(Hashes.add(hash, actor.x()), actor.y()), actor.z());
        return Hashes.add(Hashes.add(placed, actor.playhead.name()), actor.moveTick());
    }
}
