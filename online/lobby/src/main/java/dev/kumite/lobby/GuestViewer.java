package dev.kumite.lobby;

import dev.kumite.lobby.internal.Snapshot;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Tells a guest's listener, in plain values, what a client would get over the wire. */
final class GuestViewer implements Viewer {
    private static final Guest.Listener DEAF = new Guest.Listener() {};
    private static final float MILLIS_A_SECOND = 1000;

    private final @Nullable Mapping mapping;
    private final Tally tally;
    private final LongConsumer onRound;
    private Guest.Listener listener;
    private String cell = ActorState.DEFAULT_CELL;

    GuestViewer(Guest.Listener listener, @Nullable ActorKind kind, Tally tally, LongConsumer onRound) {
        mapping = kind == null ? null : new Mapping(kind);
        this.listener = listener;
        this.tally = tally;
        this.onRound = onRound;
    }

    void setCell(String name) {
        cell = name;
    }

    @Override
    public void prepare(long now) {
        onRound.accept(now);
    }

    @Override
    public void show(View view, Event.Show show, long now) {
        listener.appeared(show.who(), stateOf(view, show.state()));
        Deed deed = show.deed();
        if (deed != null) {
            long millisAgo =
                    Math.max(1, (long) (show.state().time() - deed.moment().time()) + show.ageMillis());
            listener.acted(show.who().id(), deed.action(), stateOf(view, show.state()), millisAgo / MILLIS_A_SECOND);
        }
    }

    @Override
    public void hide(View view, long now) {
        listener.vanished(view.subject.who().id());
    }

    @Override
    public void act(View view, Deed deed, long now) {
        listener.acted(view.subject.who().id(), deed.action(), stateOf(view, deed.moment()), 0);
    }

    @Override
    public void describe(View view, long now) {
        listener.described(view.subject.who());
    }

    @Override
    public void deliver(int sendersSlot, PrivateMessage message, long now) {
        listener.received(message);
    }

    @Override
    public void refresh(List<View> due, long now, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        for (View view : due) {
            view.handed(now);
            listener.moved(view.subject.who().id(), stateOf(view, view.subject.state()));
        }
    }

    @Override
    public void dismiss(Dismissal reason) {
        Guest.Listener last = listener;
        listener = DEAF;
        if (reason != Dismissal.LEFT) {
            tally.add(LobbyServer.Count.DISMISSED_ACTORS, 1);
            last.dismissed(reason);
        }
    }

    private ActorState stateOf(View view, Snapshot snapshot) {
        Badge sender = view.subject.kind;
        if (mapping == null || !mapping.kind.clashesWith(sender)) {
            return Snapshots.stateOf(snapshot, sender, cell);
        }
        ActorState state = Snapshots.stateOf(snapshot, mapping.kind, cell);
        mapping.from(sender);
        for (int index = 0; index < state.variableCount(); index++) {
            state.setVariable(index, mapping.variable(snapshot, index));
        }
        return state;
    }
}
