package dev.kumite.net;

/** How members come into a party: a host lets them in, and a guest is told of them. */
sealed interface Doorway permits Hosting, Visiting {
    /** Returns whether this machine is in the room. */
    boolean isInside();

    /** Gives up on whatever has taken too long. */
    void review();

    /** Takes a member that has gone off the roster, or else ends the party. */
    void departed(Member member);
}
