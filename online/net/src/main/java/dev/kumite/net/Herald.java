package dev.kumite.net;

import dev.kumite.core.Event;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Calls a game's listener, and holds back what it throws until the session has finished what it was doing. */
final class Herald {
    private SessionListener listener = new SessionListener() {};
    private @Nullable RuntimeException thrown;

    void listen(SessionListener listener) {
        this.listener = listener;
    }

    void tell(BiConsumer<SessionListener, Event> call, Event event) {
        try {
            call.accept(listener, event);
        } catch (RuntimeException e) {
            hold(e);
        }
    }

    void confirmedTick(int tick, long[] inputs) {
        try {
            listener.confirmedTick(tick, inputs);
        } catch (RuntimeException e) {
            hold(e);
        }
    }

    /** Throws the first exception that has been held back since the last call, if there is one. */
    void rethrow() {
        RuntimeException first = thrown;
        thrown = null;
        if (first != null) {
            throw first;
        }
    }

    private void hold(RuntimeException e) {
        if (thrown == null) {
            thrown = e;
        }
    }
}
