/** The relay for players behind NAT, with health and metrics. */
module dev.kumite.server {
    requires transitive dev.kumite.net;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.http;
    requires io.netty.common;
    requires io.netty.transport;

    exports dev.kumite.server;
}
