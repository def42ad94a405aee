package dev.kumite.lab.train;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.part.Meters;
import dev.kumite.lab.train.TrainingOptions.Place;

/** Moves the fighters of a match that has just been put back to tick 0. */
final class Placement {
    /** In a corner they start within reach of a light attack. */
    private static final int CORNER_GAP = Fixed.of(20);

    private Placement() {}

    /** In a corner the dummy has its back to the wall, unless they are swapped. */
    static void arrange(Match match, Place place, boolean swapped) {
        int player = match.players().get(Training.PLAYER).body().x();
        int dummy = match.players().get(Training.DUMMY).body().x();
        if (place != Place.CENTRE) {
            int side = place == Place.RIGHT_CORNER ? 1 : -1;
            dummy = side * reach(match);
            player = dummy - side * (touching(match) + CORNER_GAP);
        }
        stand(match, swapped ? dummy : player, swapped ? player : dummy);
    }

    /** Sets up what {@code MatchBuilder} would for the trial's distance, position and meter. */
    static void arrange(Match match, Trial trial) {
        int span = touching(match) + Fixed.of(trial.distanceCm());
        stand(match, trial.corner() ? reach(match) - span : -span / 2, trial.corner() ? reach(match) : span / 2);
        for (Player player : match.players()) {
            Meters meters = player.meters();
            int index = meters.indexOf(Rules.SUPER);
            meters.gain(index, trial.meter() - meters.value(index));
        }
    }

    /** Returns whether the fighters of a match at tick 0 fit on its stage at a trial's distance. */
    static boolean fits(Match match, Trial trial) {
        return touching(match) + (long) trial.distanceCm() * Fixed.ONE <= 2L * reach(match);
    }

    private static int reach(Match match) {
        return match.stage().width() / 2 - Stage.WALL_MARGIN;
    }

    private static int touching(Match match) {
        return match.players().stream()
                .mapToInt(player -> player.body().pushBox().width() / 2)
                .sum();
    }

    private static void stand(Match match, int playerX, int dummyX) {
        for (Body body : match.bodies()) {
            boolean isPlayer = body.player().slot() == Training.PLAYER;
            body.moveTo(isPlayer ? playerX : dummyX, 0);
            body.turn(isPlayer ? dummyX - playerX : playerX - dummyX, 0);
        }
    }
}
