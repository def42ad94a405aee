package dev.kumite.fight;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.part.Arena;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The bytes from which a match can be built again: a run of {@link Encoding}s, each after its length as a little-endian
 * word. They are the setup, the ruleset, the stage, and then each player's fighters by slot.
 */
final class MatchEncoding {
    /** Who sits in a slot. */
    static final class Seat {
        private static final ShapeBuilder<Seat> KEYS = new ShapeBuilder<>("seat");
        static final Shape<Seat> SHAPE = KEYS.shape();
        static final Key<Seat, String> ID = KEYS.text("id").required().is("The player's id.");
        static final Key<Seat, Integer> TEAM =
                KEYS.whole("team", 0, Arena.MAX_PLAYERS - 1).required().is("Its team.");
        static final Key<Seat, ControlScheme> SCHEME = KEYS.choice("scheme", ControlScheme.values())
                .or(ControlScheme.CLASSIC)
                .is("Its control scheme.");

        private Seat() {}
    }

    /** All that is neither a ruleset, a stage nor a fighter. */
    static final class Setup {
        private static final ShapeBuilder<Setup> KEYS = new ShapeBuilder<>("match");
        static final Shape<Setup> SHAPE = KEYS.shape();
        static final Key<Setup, Integer> REVISION =
                KEYS.whole("revision", 1, Integer.MAX_VALUE).required().is("The revision of the rules' code.");
        static final Key<Setup, List<Spec<Seat>>> SEATS =
                KEYS.items("seats", Seat.SHAPE).is("The players, by slot.");
        static final Key<Setup, String> SEED = KEYS.text("seed").required().is("The seed, as 16 hexadecimal digits.");
        static final Key<Setup, Boolean> INTRO = KEYS.flag("intro").or(false).is("The first round has its intro.");
        static final Key<Setup, Boolean> CORNER = KEYS.flag("corner").or(false).is("Rounds start in the corner.");
        static final Key<Setup, Integer> METER =
                KEYS.whole("meter", -1, Integer.MAX_VALUE).or(-1).is("The super meter at the start.");
        static final Key<Setup, Integer> GAP =
                KEYS.whole("gap", -1, Integer.MAX_VALUE).or(-1).is("The starting distance.");
        static final Key<Setup, String> MOVER = KEYS.text("mover").required().is("The id of the mover that was used.");
        static final Key<Setup, Map<String, String>> REVISIONS =
                KEYS.texts("revisions").is("The revision of the mover and of each mechanic.");

        private Setup() {}
    }

    private MatchEncoding() {}

    static byte[] encode(MatchBuilder builder, List<Entrant> seats, Mover mover) {
        Spec<Setup> setup = Setup.SHAPE
                .blank()
                .with(Setup.REVISION, Match.REVISION)
                .with(Setup.SEATS, seats.stream().map(MatchEncoding::seat).toList())
                .with(Setup.SEED, Hashes.hex(builder.seed))
                .with(Setup.INTRO, builder.intro)
                .with(Setup.CORNER, builder.corner)
                .with(Setup.METER, builder.meter)
                .with(Setup.GAP, builder.gap)
                .with(Setup.MOVER, mover.id())
                .with(Setup.REVISIONS, revisions(builder.rules, mover));
        var parts = new ArrayList<>(List.of(Encoding.encode(setup), builder.rules.encoding, builder.stage.encoding));
        seats.forEach(seat -> seat.fighters.forEach(fighter -> parts.add(fighter.encoding)));
        ByteBuffer out = ByteBuffer.allocate(parts.stream()
                        .mapToInt(part -> Integer.BYTES + part.length)
                        .sum())
                .order(ByteOrder.LITTLE_ENDIAN);
        parts.forEach(part -> out.putInt(part.length).put(part));
        byte[] bytes = new byte[out.position()];
        out.get(0, bytes);
        return bytes;
    }

    static String checkedId(String id) {
        return Seat.SHAPE.blank().with(Seat.ID, id).get(Seat.ID);
    }

    private static Spec<Seat> seat(Entrant entrant) {
        return Seat.SHAPE
                .blank()
                .with(Seat.ID, entrant.id)
                .with(Seat.TEAM, entrant.team)
                .with(Seat.SCHEME, entrant.scheme);
    }

    /** Returns the revision of each piece of code that a match names, under a label that messages can use. */
    static Map<String, String> revisions(Rules rules, Mover mover) {
        var revisions = new LinkedHashMap<String, String>();
        revisions.put("mover " + mover.id(), Integer.toString(mover.revision()));
        rules.mechanics.forEach(
                mechanic -> revisions.put("mechanic " + mechanic.id(), Integer.toString(mechanic.revision())));
        return revisions;
    }

    /** Returns the next part. */
    static byte[] next(ByteBuffer in) {
        int length = in.remaining() < Integer.BYTES
                ? -1
                : in.order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (length < 0 || length > in.remaining()) {
            throw new ProblemException("the encoded match is cut short");
        }
        byte[] part = new byte[length];
        in.get(part);
        return part;
    }
}
