package dev.kumite.net;

import dev.kumite.net.internal.link.Link;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A host's spectators. Each is only a place in the match's log, which is sent no faster than it is acknowledged, so none
 * can make a player wait or grow.
 */
final class Audience {
    private static final int MIN_RUN_TICKS = 3;
    private static final int MAX_RUN_TICKS = 512;
    private static final int MAX_BACKLOG_BYTES = 1024;

    private static final class Feed {
        final Link link;
        final String name;

        @Nullable
        Broadcast match;

        int sentTicks;
        boolean ended = true;

        Feed(Link link, String name) {
            this.link = link;
            this.name = name;
        }
    }

    private final Party party;
    private final List<Feed> feeds = new ArrayList<>();
    private @Nullable Broadcast latest;

    Audience(Party party) {
        this.party = party;
    }

    int size() {
        return feeds.size();
    }

    void add(Link link, String name) {
        var feed = new Feed(link, name);
        feeds.add(feed);
        // All that a spectator has left to say is farewell.
        link.onMessage(message -> remove(feed));
        party.notify(Notice.Kind.SPECTATORS, name + " is watching");
    }

    private void remove(Feed feed) {
        feed.link.abandon();
        feeds.remove(feed);
        party.notify(Notice.Kind.SPECTATORS, feed.name + " has stopped watching");
    }

    /** Keeps up with the host's match. A match is shown once it has a confirmed tick. */
    void follow(Session session, Setup setup) {
        Timeline<?> timeline = session.timeline;
        if (timeline.confirmedTicks() == 0) {
            return;
        }
        if (latest == null || latest.inputs != timeline.log) {
            latest = new Broadcast(timeline.terms, setup, timeline.log);
        }
        latest.liveTick = Math.max(0, timeline.confirmedTicks() - party.settings.spectatorDelayTicks);
        if (latest.end == null && session.status().isOver()) {
            boolean finished = session.status() == Session.Status.FINISHED;
            latest.end = new Message.End(finished, timeline.checksumAfter(timeline.confirmedTicks() - 1));
        }
    }

    void serve() {
        for (int i = feeds.size() - 1; i >= 0; i--) {
            Feed feed = feeds.get(i);
            if (feed.link.silentNanos() > party.settings.droppedAfterNanos) {
                remove(feed);
                continue;
            }
            boolean more = true;
            while (more && feed.link.backlogBytes() < MAX_BACKLOG_BYTES) {
                more = sendNext(feed);
            }
        }
    }

    /** Hands over the rest of the match, which is no secret now. */
    void dismiss() {
        for (Feed feed : feeds) {
            boolean more = true;
            while (more) {
                more = sendNext(feed);
            }
        }
        feeds.clear();
    }

    private boolean sendNext(Feed feed) {
        Broadcast match = feed.match;
        if (match == null || feed.ended) {
            return announce(feed);
        }
        int waiting = (match.end == null ? match.liveTick : match.inputs.ticks()) - feed.sentTicks;
        if (waiting >= (match.end == null ? MIN_RUN_TICKS : 1)) {
            int end = feed.sentTicks + Math.min(waiting, MAX_RUN_TICKS);
            feed.link.send(new Message.Inputs(match.liveTick, match.inputs.encode(feed.sentTicks, end)).encode());
            feed.sentTicks = end;
            return true;
        }
        if (match.end != null) {
            feed.link.send(match.end.encode());
            feed.ended = true;
        }
        return feed.ended;
    }

    private boolean announce(Feed feed) {
        if (latest == null || latest == feed.match) {
            return false;
        }
        feed.link.send(new Message.Announce(latest.terms, latest.setup).encode());
        feed.match = latest;
        feed.sentTicks = 0;
        feed.ended = false;
        return true;
    }
}
