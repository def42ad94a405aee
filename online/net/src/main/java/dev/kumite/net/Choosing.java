package dev.kumite.net;

import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.Seal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Blind choice. Each machine sends a salted hash of its choices, and shows them only when it has everybody's hash, so
 * none can answer another's pick. The salts together make the seed.
 */
final class Choosing {
    private final Party party;
    private Message.@Nullable Reveal secret;
    private boolean underWay;

    Choosing(Party party) {
        this.party = party;
    }

    void choose(List<byte[]> choices) {
        byte[] salt = new byte[Message.HASH_BYTES];
        party.settings.random.nextBytes(salt);
        secret = new Message.Reveal(salt, choices);
        var commit = new Message.Commit(hashOf(party.self(), secret));
        party.self().commit = commit;
        underWay = true;
        party.sendToAll(commit);
    }

    /** Returns whether this machine has chosen, and waits for others. */
    boolean isUnderWay() {
        return underWay;
    }

    /** Drops a machine that has begun a match with no choosing, since each would wait for the other without end. */
    void review() {
        for (int i = 0; underWay && i < party.members.size(); i++) {
            Member member = party.members.get(i);
            if (member.terms != null && !member.hasChosen()) {
                party.drop(
                        member,
                        "we began without choosing",
                        member + " was dropped, because it began without choosing");
            }
        }
    }

    void committed(Member member, Message.Commit commit) {
        Malformed.unless(member.commit == null, "it chose twice");
        member.commit = commit;
    }

    void revealed(Member member, Message.Reveal reveal) {
        Malformed.unless(
                member.commit != null
                        && member.reveal == null
                        && reveal.choices().size() == member.playerCount()
                        && Arrays.equals(member.commit.hash(), hashOf(member, reveal)),
                "it changed its choice");
        member.reveal = reveal;
    }

    /** Goes on as far as it can, and returns the setup if that is now known. */
    @Nullable
    Setup proceed() {
        List<Member> members = party.members;
        if (secret != null && members.stream().allMatch(Member::hasChosen)) {
            party.self().reveal = secret;
            party.sendToAll(secret);
            secret = null;
        }
        if (members.stream().anyMatch(member -> member.reveal == null)) {
            return null;
        }
        List<Message.Reveal> reveals = members.stream()
                .map(member -> Objects.requireNonNull(member.reveal))
                .toList();
        byte[][] salts = reveals.stream().map(Message.Reveal::salt).toArray(byte[][]::new);
        long seed = ByteBuffer.wrap(Seal.derive(salts[0], "kumite seed", salts)).getLong();
        forget();
        return new Setup(
                party.playerNames(),
                reveals.stream().flatMap(reveal -> reveal.choices().stream()).toList(),
                seed);
    }

    /** Forgets every choice, this machine's too. */
    void forget() {
        underWay = false;
        secret = null;
        for (Member member : party.members) {
            member.commit = null;
            member.reveal = null;
        }
    }

    /** The chooser's id is hashed too, so that nobody can copy another's commitment and then its choice. */
    private static byte[] hashOf(Member chooser, Message.Reveal reveal) {
        return Seal.derive(
                reveal.salt(),
                "kumite choice",
                new BitWriter().number(chooser.id).toBytes(),
                reveal.encode());
    }
}
