package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** This machine's way out: UDP, or in a test a simulated network. */
interface Network {
    /** An open socket, and the port that it got. */
    record Socket(Transport transport, int port) {}

    /** Opens a socket, or throws {@link ProblemException}. Port 0 takes any that is free. */
    Socket open(InetSocketAddress local);

    /** Returns the address at which others on the same network are likeliest to reach this machine. Sends nothing. */
    InetAddress ownAddress();

    /** Looks a name up on a thread of its own, which nobody need wait for. The answer is empty if there is none. */
    default CompletableFuture<Optional<InetAddress>> find(String name) {
        return CompletableFuture.supplyAsync(
                () -> Optional.ofNullable(new InetSocketAddress(name, 0).getAddress()), job -> {
                    var thread = new Thread(job, "kumite-lookup");
                    thread.setDaemon(true);
                    thread.start();
                });
    }

    /** Returns the time by which a lobby's packets are stamped and played. */
    default long nanos() {
        return System.nanoTime();
    }

    /** Does a job every few milliseconds, off the game's thread. Returns what stops it, and waits until it has stopped. */
    default Runnable repeat(String name, Runnable job) {
        return new Chore(name, job)::stop;
    }
}
