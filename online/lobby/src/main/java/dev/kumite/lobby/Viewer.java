package dev.kumite.lobby;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;

/** How a server tells one actor's owner about the others: over the wire, or to a guest's listener. */
interface Viewer {
    /** Begins a round, in which it may speak for its own actor. */
    void prepare(long now);

    void show(View view, Event.Show show, long now);

    void hide(View view, long now);

    void act(View view, Deed deed, long now);

    void describe(View view, long now);

    void deliver(int sendersSlot, PrivateMessage message, long now);

    /** Ends a round, with the views that are due a state, in the order of their slots. */
    void refresh(List<View> due, long now, BiConsumer<ByteBuffer, InetSocketAddress> send);

    /** Its actor has been taken out. */
    void dismiss(Dismissal reason);
}
