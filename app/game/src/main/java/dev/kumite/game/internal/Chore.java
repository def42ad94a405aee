package dev.kumite.game.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A job that a thread of its own does every few milliseconds. */
final class Chore {
    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    private final Thread thread;
    private volatile boolean stopped;

    Chore(String name, Runnable job) {
        thread = new Thread(
                () -> {
                    while (!stopped) {
                        job.run();
                        LockSupport.parkNanos(NAP_NANOS);
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for the job to end, after which all that it touched is the caller's. */
    void stop() {
        stopped = true;
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException later) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
