package dev.kumite.lab;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.lab.internal.Teams;

/** Sets a fighter against a dummy of the same build, touching, in the middle of a bare field. */
final class Sparring {
    private Sparring() {}

    /** Returns a match with the fighter in the first slot and the dummy in the second. */
    static Match match(Fighter fighter, int fieldCm) {
        return match(fighter, dummyOf(fighter), fieldCm);
    }

    /** With none of its own moves, nothing that starts by itself can make the dummy fight back. */
    static Fighter dummyOf(Fighter fighter) {
        return Fighter.of(
                fighter.definition()
                        .without(FighterDef.MOVES)
                        .without(FighterDef.SCHEMES)
                        .without(FighterDef.ASSIST),
                fighter.rules());
    }

    /** Returns the same match with any fighter in the dummy's place. */
    static Match match(Fighter fighter, Fighter dummy, int fieldCm) {
        Stage field = Stage.of(StageDef.BLANK
                .with(StageDef.NAME, "Field")
                .with(StageDef.WIDTH, fieldCm)
                .with(StageDef.MAX_APART, 0));
        return Match.builder(fighter.rules(), field)
                .add(Teams.ofCopies("fighter", fighter))
                .add(Teams.ofCopies("dummy", dummy))
                .distance(0)
                .build();
    }
}
