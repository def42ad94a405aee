package dev.kumite.examples.pong;

import dev.kumite.core.Event;
import dev.kumite.net.Notice;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.SessionListener;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One match in a room: it waits for the other player, plays, and keeps a line to show. */
final class OnlineCourt implements SessionListener {
    private static final int GLOW_FRAMES = 8;

    final Court court = new Court();

    /** For how many more frames each paddle glows. It is not part of the game, so it is not rolled back. */
    final int[] glow = new int[2];

    String message = "waiting for the other player";
    private final Room room;
    private @Nullable Session session;

    OnlineCourt(Room room) {
        this.room = room;
    }

    void frame(long keys) {
        Arrays.setAll(glow, side -> Math.max(0, glow[side] - 1));
        if (session != null) {
            session.update(player -> keys);
        } else {
            room.poll();
            if (room.stage() == Room.Stage.READY || room.stage() == Room.Stage.CHOSEN) {
                session = room.play(new CourtAdapter(court)).listen(this);
            }
        }
        for (Notice notice = room.nextNotice(); notice != null; notice = room.nextNotice()) {
            message = notice.message();
        }
        if (session != null && session.status() == Session.Status.FINISHED) {
            message = "game over";
        }
    }

    @Override
    public void started(Event event) {
        glow[event.source()] = GLOW_FRAMES;
    }

    @Override
    public void cancelled(Event event) {
        glow[event.source()] = 0;
    }
}
