package dev.kumite.fight;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.Locale;

/** The bits that say where a move can start from. A fighter is in exactly one situation, or none. */
final class Situation {
    static final int NONE = 0;
    static final int GROUND = 1;
    static final int AIR = 1 << 1;
    static final int HITSTUN = 1 << 2;
    static final int BLOCKSTUN = 1 << 3;
    static final int KNOCKDOWN = 1 << 4;
    static final int PRE_JUMP = 1 << 5;
    /** In a move, landing, getting up or lying after a hard knockdown. */
    static final int BUSY = 1 << 6;

    private static final int ANY = (BUSY << 1) - 1;
    private static final List<String> NAMES = List.of("ground", "air", "hitstun", "blockstun", "knockdown", "any");

    private Situation() {}

    static int of(String name) {
        int index = NAMES.indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new ProblemException(Wording.unknown("situation", name, NAMES));
        }
        return index == NAMES.size() - 1 ? ANY : 1 << index;
    }
}
