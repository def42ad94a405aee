package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.input.ControlScheme;
import java.util.List;

/** A player as entered for a match. Immutable. */
public final class Entrant {
    static final int UNSET = -1;

    final String id;
    final List<Fighter> fighters;
    final ControlScheme scheme;
    final int team;
    final int slot;

    private Entrant(String id, List<Fighter> fighters, ControlScheme scheme, int team, int slot) {
        this.id = id;
        this.fighters = fighters;
        this.scheme = scheme;
        this.team = team;
        this.slot = slot;
    }

    /**
     * Enters a player with one fighter, or with a tag team in order. The id also picks the player's random numbers.
     *
     * @throws ProblemException if an encoded match could not hold the id
     */
    public static Entrant of(String id, Fighter... fighters) {
        return new Entrant(MatchEncoding.checkedId(id), List.of(fighters), ControlScheme.CLASSIC, UNSET, UNSET);
    }

    /** Chooses a control scheme other than Classic. */
    public Entrant withScheme(ControlScheme controlScheme) {
        return new Entrant(id, fighters, controlScheme, team, slot);
    }

    /** Joins all others who give the same number, from 0. By default a player is a team alone. */
    public Entrant withTeam(int number) {
        return new Entrant(id, fighters, scheme, requireNatural(number, "team"), slot);
    }

    /** Takes a slot, from 0. By default players fill the free slots in the order that they are added. */
    public Entrant withSlot(int number) {
        return new Entrant(id, fighters, scheme, team, requireNatural(number, "slot"));
    }

    private static int requireNatural(int number, String what) {
        if (number < 0) {
            throw new ProblemException("a " + what + " is numbered from 0, not " + number);
        }
        return number;
    }
}
