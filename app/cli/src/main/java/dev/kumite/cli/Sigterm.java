package dev.kumite.cli;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Handles SIGTERM alone. A shutdown hook would also hold up Ctrl-C, and could not exit with 0. The JDK's class for this is
 * reached by reflection, since naming it draws a warning from javac that cannot be turned off.
 */
final class Sigterm {
    private Sigterm() {}

    /** Has the signal run an action instead of ending the JVM. Returns false if this JVM does not allow that. */
    static boolean handle(Runnable action) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            MethodHandle run = MethodHandles.publicLookup()
                    .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                    .bindTo(action);
            signal.getMethod("handle", signal, handler)
                    .invoke(
                            null,
                            signal.getConstructor(String.class).newInstance("TERM"),
                            MethodHandleProxies.asInterfaceInstance(
                                    handler, MethodHandles.dropArguments(run, 0, signal)));
            return true;
        } catch (ReflectiveOperationException refused) {
            return false;
        }
    }
}
