package dev.kumite.net.internal.link;

/** Which secret a caller holds, and so what it may do. */
public enum Door {
    /** A guest calls the host with the players' code. */
    PLAYER(0),
    /** A spectator calls the host with the spectators' code. */
    SPECTATOR(1),
    /** A guest calls an earlier guest with a secret from the host. */
    FELLOW(2);

    final int code;

    Door(int code) {
        this.code = code;
    }
}
