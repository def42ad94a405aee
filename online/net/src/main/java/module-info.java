/** Rollback netplay for any deterministic game: histories, rooms, sessions, a relay and a network simulator. */
module dev.kumite.net {
    requires transitive dev.kumite.core;

    exports dev.kumite.net;
    exports dev.kumite.net.relay;
    exports dev.kumite.net.sim;
    exports dev.kumite.net.transport;
}
