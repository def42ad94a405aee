/** Replication of actors that are not simulated in lockstep: a client, its puppets and the rules of a server. */
module dev.kumite.lobby {
    requires transitive dev.kumite.anim;
    requires transitive dev.kumite.net;

    exports dev.kumite.lobby;
}
