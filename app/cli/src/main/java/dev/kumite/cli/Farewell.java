package dev.kumite.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Holds Ctrl-C and SIGTERM up for a moment, so that a player leaves its room in order and its replay is whole. */
final class Farewell {
    private static final int PATIENCE_SECONDS = 5;

    private Farewell() {}

    /** Runs work that ends soon after {@code stop} is called from another thread, and returns its exit status. */
    static int evenOnCtrlC(Runnable stop, IntSupplier work) {
        var done = new CountDownLatch(1);
        var hook = new Thread(() -> {
            stop.run();
            try {
                done.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.getAsInt();
        } finally {
            done.countDown();
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running, and has just been let go.
            }
        }
    }
}
