package dev.kumite.net;

import dev.kumite.net.internal.wire.Malformed;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where two games came apart, once a checksum has shown that they did. The match stands still, the machines swap
 * the checksums of all the confirmed states that they keep, and each pair that differs swaps the first such state.
 */
final class Inquest {
    private final Timeline<?> timeline;
    private final List<Peer> peers;
    private final Peer suspect;
    private final Set<Peer> heard = new HashSet<>();
    private final Map<Peer, Integer> firstDifferences = new LinkedHashMap<>();
    private Desync.@Nullable Evidence evidence;

    Inquest(Timeline<?> timeline, List<Peer> peers, Peer suspect) {
        this.timeline = timeline;
        this.peers = peers;
        this.suspect = suspect;
        int first = Math.min(timeline.oldestTick(), timeline.confirmedTicks());
        List<Long> checksums = IntStream.range(first, timeline.confirmedTicks())
                .mapToObj(timeline::checksumAfter)
                .toList();
        peers.forEach(peer -> peer.member.send(new Message.Checksums(first, checksums)));
    }

    void compare(Peer peer, Message.Checksums theirs) {
        Malformed.unless(heard.add(peer), "it sent its checksums twice");
        long end = Math.min(
                timeline.confirmedTicks(),
                (long) theirs.firstTick() + theirs.values().size());
        for (int tick = Math.max(timeline.oldestTick(), theirs.firstTick()); tick < end; tick++) {
            if (timeline.checksumAfter(tick) != theirs.values().get(tick - theirs.firstTick())) {
                firstDifferences.put(peer, tick);
                peer.member.send(new Message.Exhibit(tick, timeline.fieldsAfter(tick)));
                return;
            }
        }
    }

    void examine(Peer peer, Message.Exhibit exhibit) {
        int tick = exhibit.tick();
        Malformed.unless(Objects.equals(firstDifferences.get(peer), tick), "it shows a state that does not differ");
        if (evidence == null) {
            evidence = new Desync.Evidence(tick, peer.member.name(), timeline.fieldsAfter(tick), exhibit.fields());
        }
    }

    boolean awaits(Peer peer) {
        return !heard.contains(peer) || (evidence == null && firstDifferences.containsKey(peer));
    }

    /** Returns what was found, or null while a machine that is still here has more to send. */
    Desync.@Nullable Evidence finding() {
        if (peers.stream().anyMatch(peer -> !peer.member.gone && awaits(peer))) {
            return null;
        }
        if (evidence != null) {
            return evidence;
        }
        Peer other = firstDifferences.keySet().stream().findFirst().orElse(suspect);
        int tick = firstDifferences.getOrDefault(other, timeline.confirmedTicks() - 1);
        return new Desync.Evidence(tick, other.member.name(), timeline.fieldsAfter(tick), null);
    }
}
