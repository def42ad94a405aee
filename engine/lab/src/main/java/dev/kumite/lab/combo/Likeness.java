package dev.kumite.lab.combo;

import dev.kumite.core.Field;
import dev.kumite.core.Hashes;
import dev.kumite.core.Role;
import dev.kumite.core.State;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Compares the states of a bout by the fields that bear on a combo. Clocks, past input, tallies and the victim's health
 * differ between any two moments of one, and never count here: those who ask see to the count of hits themselves.
 */
final class Likeness {
    private static final String VICTIM = "player1.";
    private static final String METER = ".meter.";

    private final State state;
    private final Field[] all;
    private final Field[] withoutMeters;
    private final Field[] ownMeters;

    Likeness(Bout bout) {
        state = bout.match.state();
        all = state.layout().fields().stream()
                .filter(field -> field.role() == Role.VALUE || field.role() == Role.INDEX)
                .filter(field -> !isVictims(field, ".health") && !isVictims(field, ".recoverable"))
                .toArray(Field[]::new);
        boolean recalls = asksForPreviousMove(bout.setting.fighter());
        withoutMeters = those(name -> !name.contains(METER) && (recalls || !name.endsWith(".previousMove")));
        ownMeters =
                those(name -> name.contains(METER) && !name.startsWith(VICTIM) && !name.endsWith(METER + Rules.SUPER));
    }

    private static boolean isVictims(Field field, String ending) {
        return field.name().startsWith(VICTIM) && field.name().endsWith(ending);
    }

    private static boolean asksForPreviousMove(Fighter fighter) {
        return Stream.concat(
                        Stream.of(fighter.definition()),
                        fighter.moves().stream().map(Move::definition))
                .anyMatch(spec -> spec.toString().toLowerCase(Locale.ROOT).contains("previous"));
    }

    private Field[] those(Predicate<String> name) {
        return Arrays.stream(all).filter(field -> name.test(field.name())).toArray(Field[]::new);
    }

    /** Returns a hash of the present state without its meters. A combo that meets it twice may be a loop. */
    long shape() {
        return hash(Hashes.START, withoutMeters);
    }

    /** Extends a hash with the attacker's meters, other than super. */
    long withResources(long hash) {
        return hash(hash, ownMeters);
    }

    private long hash(long start, Field[] fields) {
        long hash = start;
        for (Field field : fields) {
            for (int i = 0; i < field.length(); i++) {
                hash = Hashes.add(hash, state.get(field, i));
            }
        }
        return hash;
    }

    /** Returns the very cells of the present state, both sides' meters included, for a comparison that no hash can fool. */
    IntBuffer cells() {
        var cells =
                IntBuffer.allocate(Arrays.stream(all).mapToInt(Field::length).sum());
        for (Field field : all) {
            for (int i = 0; i < field.length(); i++) {
                cells.put(state.get(field, i));
            }
        }
        return cells.flip();
    }
}
