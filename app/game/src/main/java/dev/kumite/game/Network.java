package dev.kumite.game;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** This machine's way out: UDP, or in a test a simulated network. */
interface Network {
    /** An open socket, and the port that it got. */
    record Socket(Transport transport, int port) {}

    /** Opens a socket, or throws {@link ProblemException}. Port 0 takes any that is free. */
    Socket open(InetSocketAddress local);

    /** Returns the address at which others on the same network are likeliest to reach this machine. Sends nothing. */
    InetAddress ownAddress();

    /** Returns the time by which a lobby's packets are stamped and played. */
    default long nanos() {
        return System.nanoTime();
    }

    /** Does a job every few milliseconds, off the game's thread. Returns what stops it, and waits until it has stopped. */
    default Runnable repeat(String name, Runnable job) {
        return new Chore(name, job)::stop;
    }
}
