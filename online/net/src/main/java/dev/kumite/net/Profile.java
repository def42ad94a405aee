package dev.kumite.net;

import dev.kumite.core.problem.Wording;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a caller tells the host about its game and itself. */
record Profile(String game, int revision, Map<String, Long> content, String name, String note, int players) {
    static final int MAX_TEXT_BYTES = 200;
    static final int MAX_CONTENT = 1024;

    private static final int MAX_NAMED_DIFFERENCES = 4;

    static Profile of(NetSettings settings) {
        return new Profile(
                settings.game,
                settings.revision,
                settings.content,
                settings.name,
                settings.note,
                settings.localPlayers);
    }

    static Profile read(BitReader in) {
        String game = in.text(MAX_TEXT_BYTES);
        int revision = in.number();
        var content = new TreeMap<String, Long>();
        for (int left = in.number(MAX_CONTENT); left > 0; left--) {
            content.put(in.text(MAX_TEXT_BYTES), in.word());
        }
        var profile = new Profile(
                game,
                revision,
                content,
                in.text(MAX_TEXT_BYTES),
                in.text(MAX_TEXT_BYTES),
                in.number(NetSettings.MAX_PLAYERS));
        Malformed.unless(profile.players > 0, "a machine has no players");
        return profile;
    }

    void write(BitWriter out) {
        out.text(game).number(revision).number(content.size());
        content.forEach((part, hash) -> out.text(part).word(hash));
        out.text(name).text(note).number(players);
    }

    /** Returns why a guest cannot play with this host, in words that suit both, or null if it can. */
    @Nullable
    String objectionTo(Profile guest) {
        if (!game.equals(guest.game)) {
            return "the game differs: the host plays " + Wording.quote(game) + " and the guest "
                    + Wording.quote(guest.game);
        }
        if (revision != guest.revision) {
            return "the revision differs: the host has " + revision + " and the guest " + guest.revision + ", so the "
                    + (revision < guest.revision ? "host" : "guest") + " must update";
        }
        var parts = new TreeSet<>(content.keySet());
        parts.addAll(guest.content.keySet());
        parts.removeIf(part -> Objects.equals(content.get(part), guest.content.get(part)));
        if (parts.isEmpty()) {
            return null;
        }
        String named = parts.stream()
                .limit(MAX_NAMED_DIFFERENCES)
                .map(part -> differenceIn(part, guest))
                .collect(Collectors.joining("; "));
        int more = parts.size() - MAX_NAMED_DIFFERENCES;
        return "the content differs: " + named + (more > 0 ? "; and " + more + " more" : "");
    }

    private String differenceIn(String part, Profile guest) {
        if (content.containsKey(part) && guest.content.containsKey(part)) {
            return part + " is not the same";
        }
        return "only the " + (content.containsKey(part) ? "host" : "guest") + " has " + part;
    }
}
