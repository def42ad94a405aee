package dev.kumite.net.internal.wire;

/** The first byte of a packet. One below {@link #LINK_IDS} begins a data packet, and is its receiver's id for the link. */
public final class PacketType {
    public static final int LINK_IDS = 0x40;

    public static final int HELLO = 0x40;
    public static final int WELCOME = 0x41;
    public static final int DENY = 0x42;
    public static final int PROBE = 0x43;
    public static final int KNOCK = 0x44;

    public static final int REGISTER = 0x80;
    public static final int COOKIE = 0x81;
    public static final int SEATED = 0x82;
    public static final int REFUSED = 0x83;
    public static final int FORWARD = 0x84;
    public static final int UNKNOWN = 0x85;
    public static final int UNREGISTER = 0x86;

    public static final int LOBBY_JOIN = 0xC0;
    public static final int LOBBY_COOKIE = 0xC1;
    public static final int LOBBY_REFUSED = 0xC2;
    public static final int LOBBY_WELCOME = 0xC3;
    public static final int LOBBY_UP = 0xC4;
    public static final int LOBBY_DOWN = 0xC5;
    public static final int LOBBY_LAST = 0xCF;

    private PacketType() {}
}
