package dev.kumite.lab.combo;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Stage;
import dev.kumite.lab.internal.Teams;

/** Who fights whom, where, and with how much super meter. */
record Setting(Fighter fighter, Fighter opponent, Stage stage, Position position, int meter) {
    /** Returns a match at tick 0, with this gap between the push boxes. */
    Match match(int distanceCm) {
        MatchBuilder builder = Match.builder(fighter.rules(), stage)
                .add(Teams.ofCopies("p1", fighter))
                .add(Teams.ofCopies("p2", opponent))
                .distance(Fixed.of(distanceCm))
                .meter(meter);
        return (position == Position.CORNER ? builder.corner() : builder).build();
    }
}
