package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.MatchEncoding.Seat;
import dev.kumite.fight.MatchEncoding.Setup;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.internal.bake.Budget;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Builds matches again from what {@link Match#encode} wrote. It keeps the definitions that it baked last, since baking
 * costs more than playing a whole match. Threads can share one.
 */
public final class MatchDecoder {
    /**
     * Gives a decoded ruleset, stage or fighter its looks, which no encoding has. Any thread that decodes calls it.
     * Later releases add only default methods.
     */
    public interface Wardrobe {
        /** Returns the definition {@linkplain Spec#dressedAs dressed}, or as it is. The rules are null for a ruleset. */
        <K> Spec<K> dress(Spec<K> definition, @Nullable Rules rules);
    }

    private static final int MOST_KEPT = 128;
    private static final int MOST_BULK_KEPT = 48 << 20;

    private static final Wardrobe BARE = new Wardrobe() {
        @Override
        public <K> Spec<K> dress(Spec<K> definition, @Nullable Rules rules) {
            return definition;
        }
    };

    private final Extensions extensions;
    private final Wardrobe wardrobe;
    private final SortedMap<ByteBuffer, Roster> rosters = new TreeMap<>();
    private int keptCount;
    private long keptBulk;

    /** A ruleset, and the fighters that were baked against it, by their encodings. */
    private record Roster(Rules rules, SortedMap<ByteBuffer, Fighter> fighters) {}

    /** Makes a decoder for matches with no looks. */
    public MatchDecoder(Extensions extensions) {
        this(extensions, BARE);
    }

    /** Makes a decoder for matches that will be seen. */
    public MatchDecoder(Extensions extensions, Wardrobe wardrobe) {
        this.extensions = extensions;
        this.wardrobe = wardrobe;
    }

    /**
     * Builds a match at its tick 0.
     *
     * @throws ProblemException if the bytes are damaged or past the limits, or need a mechanic, a mover or a revision that is not here
     */
    public Match decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Spec<Setup> setup = Encoding.decode(Setup.SHAPE, MatchEncoding.next(in));
        if (setup.get(Setup.REVISION) > Match.REVISION) {
            throw new ProblemException("the match was played on revision " + setup.get(Setup.REVISION)
                    + " of the rules, and this build has only up to " + Match.REVISION + "; update Kumite");
        }
        Mover mover = extensions.mover(setup.get(Setup.MOVER));
        Roster roster = roster(MatchEncoding.next(in), mover);
        Rules rules = roster.rules();
        requireSameCode(setup.get(Setup.REVISIONS), MatchEncoding.revisions(rules, mover));
        Stage stage = stage(MatchEncoding.next(in), rules);
        MatchBuilder builder =
                Match.builder(rules, stage).seed(seed(setup.get(Setup.SEED))).intro(setup.get(Setup.INTRO));
        builder.corner = setup.get(Setup.CORNER);
        builder.meter = setup.get(Setup.METER);
        builder.gap = setup.get(Setup.GAP);
        long bulk = 0;
        for (Spec<Seat> seat :
                setup.get(Setup.SEATS).stream().limit(Arena.MAX_PLAYERS + 1).toList()) {
            var team = new Fighter[rules.teamSize()];
            for (int member = 0; member < team.length; member++) {
                team[member] = fighter(MatchEncoding.next(in), roster);
                bulk += team[member].bulk;
                Budget.requireFitsAMatch(bulk);
            }
            builder.add(Entrant.of(seat.get(Seat.ID), team)
                    .withTeam(seat.get(Seat.TEAM))
                    .withScheme(seat.get(Seat.SCHEME)));
        }
        if (in.hasRemaining()) {
            throw new ProblemException("the encoded match has bytes after its end");
        }
        return builder.build();
    }

    private static long seed(String hex) {
        if (!hex.matches("\\p{XDigit}{16}")) {
            throw new ProblemException("the encoded match has the seed " + Wording.quote(hex));
        }
        return HexFormat.fromHexDigitsToLong(hex);
    }

    private static void requireSameCode(Map<String, String> then, Map<String, String> now) {
        now.forEach((code, revision) -> {
            if (!revision.equals(then.get(code))) {
                throw new ProblemException("the match needs revision " + Wording.plain(then.getOrDefault(code, "?"))
                        + " of the " + Wording.plain(code) + ", and the one here is revision " + revision);
            }
        });
    }

    private Roster roster(byte[] encoding, Mover mover) {
        byte[] id = mover.id().getBytes(StandardCharsets.UTF_8);
        ByteBuffer key = ByteBuffer.allocate(Integer.BYTES + id.length + encoding.length)
                .putInt(id.length)
                .put(id)
                .put(encoding)
                .flip();
        return kept(rosters, key, roster -> Budget.ofEncoded(encoding.length), () -> {
            Rules rules =
                    Rules.ofDecoded(wardrobe.dress(Encoding.decode(RulesDef.SHAPE, encoding), null), extensions, mover);
            requireCanonical(encoding, rules.encoding, rules.name());
            return new Roster(rules, new TreeMap<>());
        });
    }

    private Stage stage(byte[] encoding, Rules rules) {
        Stage stage = Stage.of(wardrobe.dress(Encoding.decode(StageDef.SHAPE, encoding), rules));
        requireCanonical(encoding, stage.encoding, stage.name());
        return stage;
    }

    private Fighter fighter(byte[] encoding, Roster roster) {
        Rules rules = roster.rules();
        return kept(roster.fighters(), ByteBuffer.wrap(encoding), fighter -> fighter.bulk, () -> {
            Fighter fighter =
                    Fighter.ofDecoded(wardrobe.dress(Encoding.decode(FighterDef.SHAPE, encoding), rules), rules);
            requireCanonical(encoding, fighter.encoding, fighter.name());
            return fighter;
        });
    }

    /** Limits and fingerprints go by the canonical bytes, and looks could name a file, so no other spelling will do. */
    private static void requireCanonical(byte[] given, byte[] canonical, String name) {
        if (!Arrays.equals(given, canonical)) {
            throw new ProblemException("the encoding of " + Wording.quote(name) + " is not the canonical one");
        }
    }

    /** Bakes outside the lock, so two threads may bake the same once. */
    private <T> T kept(SortedMap<ByteBuffer, T> baked, ByteBuffer key, ToLongFunction<T> bulk, Supplier<T> bake) {
        synchronized (this) {
            T found = baked.get(key);
            if (found != null) {
                return found;
            }
        }
        T fresh = bake.get();
        synchronized (this) {
            baked.put(key, fresh);
            keptBulk += bulk.applyAsLong(fresh);
            if (++keptCount > MOST_KEPT || keptBulk > MOST_BULK_KEPT) {
                rosters.clear();
                keptCount = 0;
                keptBulk = 0;
            }
        }
        return fresh;
    }
}
