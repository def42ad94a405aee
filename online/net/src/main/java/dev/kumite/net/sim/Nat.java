package dev.kumite.net.sim;

/** The router in front of a simulated machine. Later releases may add kinds. */
public enum Nat {
    /** None: anybody can reach the machine. */
    NONE,
    /** One outside port, which lets in only those that the machine has sent to. Two of these can punch through. */
    RESTRICTED,
    /** Another outside port for each destination, so what the relay saw is of no use to a peer. */
    SYMMETRIC
}
