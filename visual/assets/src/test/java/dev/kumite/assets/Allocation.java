package dev.kumite.assets;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures what this thread allocates. */
public final class Allocation {
    private Allocation() {}

    /** Returns the megabytes that a step allocates. */
    public static double megabytes(Runnable step) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        step.run();
        return (threads.getCurrentThreadAllocatedBytes() - before) / (double) (1 << 20);
    }
}
