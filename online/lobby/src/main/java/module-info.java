/** Replication of actors that are not simulated in lockstep: capture, the wire, puppets and the server's rules. */
module dev.kumite.lobby {
    requires transitive dev.kumite.anim;
    requires transitive dev.kumite.net;

    exports dev.kumite.lobby;
    exports dev.kumite.lobby.sim;
}
