package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.MatchEncoding.Seat;
import dev.kumite.fight.MatchEncoding.Setup;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Builds matches again from what {@link Match#encode} wrote. It keeps the definitions that it baked last, since baking
 * costs more than playing a whole match. Threads can share one.
 */
public final class MatchDecoder {
    /** Gives a decoded ruleset, stage or fighter its looks, which no encoding has. */
    public interface Wardrobe {
        /** Returns the definition {@linkplain Spec#dressedAs dressed}, or as it is. */
        <K> Spec<K> dress(Spec<K> definition, @Nullable Rules rules);
    }

    private static final int MOST_KEPT = 64;

    private static final Wardrobe BARE = new Wardrobe() {
        @Override
        public <K> Spec<K> dress(Spec<K> definition, @Nullable Rules rules) {
            return definition;
        }
    };

    private final Extensions extensions;
    private final Wardrobe wardrobe;
    private final SortedMap<ByteBuffer, Rules> rulesets = new TreeMap<>();
    private final SortedMap<ByteBuffer, Fighter> fighters = new TreeMap<>();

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
     * @throws ProblemException if the bytes are damaged, or need a mechanic, a mover or a revision that is not here
     */
    public Match decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Spec<Setup> setup = Encoding.decode(Setup.SHAPE, MatchEncoding.next(in));
        if (setup.get(Setup.REVISION) > Match.REVISION) {
            throw new ProblemException("the match was played on revision " + setup.get(Setup.REVISION)
                    + " of the rules, and this build has only up to " + Match.REVISION + "; update Kumite");
        }
        Rules rules = rules(MatchEncoding.next(in));
        Mover mover = extensions.mover(setup.get(Setup.MOVER));
        requireSameCode(setup.get(Setup.REVISIONS), MatchEncoding.revisions(rules, mover));
        Stage stage = Stage.of(wardrobe.dress(Encoding.decode(StageDef.SHAPE, MatchEncoding.next(in)), rules));
        MatchBuilder builder =
                Match.builder(rules, stage).seed(seed(setup.get(Setup.SEED))).intro(setup.get(Setup.INTRO));
        builder.corner = setup.get(Setup.CORNER);
        builder.meter = setup.get(Setup.METER);
        builder.gap = setup.get(Setup.GAP);
        for (Spec<Seat> seat :
                setup.get(Setup.SEATS).stream().limit(Arena.MAX_PLAYERS + 1).toList()) {
            var team = new Fighter[rules.teamSize()];
            Arrays.setAll(team, member -> fighter(MatchEncoding.next(in), rules));
            builder.add(Entrant.of(seat.get(Seat.ID), team)
                    .withTeam(seat.get(Seat.TEAM))
                    .withScheme(seat.get(Seat.SCHEME)));
        }
        if (in.hasRemaining()) {
            throw new ProblemException("the encoded match has bytes after its end");
        }
        return builder.build(mover);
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

    private Rules rules(byte[] encoding) {
        return kept(
                rulesets,
                ByteBuffer.wrap(encoding),
                () -> Rules.of(wardrobe.dress(Encoding.decode(RulesDef.SHAPE, encoding), null), extensions));
    }

    private Fighter fighter(byte[] encoding, Rules rules) {
        ByteBuffer key = ByteBuffer.allocate(Long.BYTES + encoding.length)
                .putLong(rules.fingerprint)
                .put(encoding)
                .flip();
        return kept(
                fighters,
                key,
                () -> Fighter.of(wardrobe.dress(Encoding.decode(FighterDef.SHAPE, encoding), rules), rules));
    }

    /** Bakes outside the lock, so two threads may bake the same once. */
    private <T> T kept(SortedMap<ByteBuffer, T> baked, ByteBuffer key, Supplier<T> bake) {
        synchronized (this) {
            T found = baked.get(key);
            if (found != null) {
                return found;
            }
        }
        T fresh = bake.get();
        synchronized (this) {
            if (baked.size() == MOST_KEPT) {
                baked.clear();
            }
            baked.put(key, fresh);
        }
        return fresh;
    }
}
