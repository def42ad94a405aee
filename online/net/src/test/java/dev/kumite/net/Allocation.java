package dev.kumite.net;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts what a test allocates. */
public final class Allocation {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocation() {}

    /** Returns how many bytes this thread has allocated so far. */
    public static long bytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }
}
