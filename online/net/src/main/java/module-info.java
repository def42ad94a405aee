/** Rollback netplay for any deterministic game: histories, rooms, sessions, a relay and a network simulator. */
@SuppressWarnings("module") // The lobby is built after it.
module dev.kumite.net {
    requires transitive dev.kumite.core;

    exports dev.kumite.net;
    exports dev.kumite.net.relay;
    exports dev.kumite.net.sim;
    exports dev.kumite.net.transport;
    exports dev.kumite.net.internal.wire to
            dev.kumite.lobby;
}
