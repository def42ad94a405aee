package dev.kumite.view;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures work by the bytes that it allocates, which unlike its time do not depend on the machine. */
public final class Allocation {
    private Allocation() {}

    public static long bytesOf(Runnable work) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
