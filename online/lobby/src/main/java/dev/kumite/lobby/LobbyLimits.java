package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;

/** How much a lobby's server takes on. Immutable. */
public final class LobbyLimits {
    /** The most actors that any server holds, which is 1,024. */
    public static final int MAX_ACTORS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        MAX_ACTORS = Protocol.SLOTS;
    }

    /** 256 actors, 8 from one address, and the full rate within 20 m. */
    public static final LobbyLimits DEFAULT = new LobbyLimits(256, 8, 20);

    private final int actors;
    private final int actorsPerAddress;
    private final double nearMetres;

    private LobbyLimits(int actors, int actorsPerAddress, double nearMetres) {
        this.actors = counted(actors, "actors");
        this.actorsPerAddress = counted(actorsPerAddress, "actors from one address");
        if (!(nearMetres > 0)) {
            throw new ProblemException("the distance that counts as near must be over 0, not " + nearMetres);
        }
        this.nearMetres = nearMetres;
    }

    private static int counted(int value, String what) {
        if (value < 1 || value > MAX_ACTORS) {
            throw new ProblemException("the limit of " + what + " must be from 1 to " + MAX_ACTORS + ", not " + value);
        }
        return value;
    }

    /** Returns these limits with another number of actors in all, guests included. */
    public LobbyLimits withActors(int most) {
        return new LobbyLimits(most, actorsPerAddress, nearMetres);
    }

    /** Returns these limits with another number of actors from one IPv4 address or IPv6 /64. */
    public LobbyLimits withActorsPerAddress(int most) {
        return new LobbyLimits(actors, most, nearMetres);
    }

    /** Returns these limits with another distance, past which an actor's state is sent at a quarter of the rate. */
    public LobbyLimits withNearMetres(double metres) {
        return new LobbyLimits(actors, actorsPerAddress, metres);
    }

    /** Returns the most actors in all. */
    public int actors() {
        return actors;
    }

    /** Returns the most actors from one address. */
    public int actorsPerAddress() {
        return actorsPerAddress;
    }

    /** Returns the distance within which states are sent at the full rate. */
    public double nearMetres() {
        return nearMetres;
    }
}
