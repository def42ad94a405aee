/** The relay and the lobby on real ports, with a gateway for scripts, health and metrics. */
module dev.kumite.server {
    requires transitive dev.kumite.lobby;
    requires com.fasterxml.jackson.databind;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.http;
    requires io.netty.common;
    requires io.netty.transport;
    requires jdk.net;

    exports dev.kumite.server;
}
