package dev.kumite.input;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;

/** How far consumed commands have used up a player's input. Each field is a tick, and zero stands for none. */
final class UsedInput extends View {
    private static final Struct FIELDS = new Struct();
    private static final int PRESS = FIELDS.add("press", Role.HISTORY);
    private static final int MOTION = FIELDS.add("motion", Role.HISTORY);
    private static final int MOTION_BEFORE_PRESS = FIELDS.add("motionBeforePress", Role.HISTORY);
    private static final int TAPS = FIELDS.add("taps", Role.HISTORY);
    private static final int TECHNIQUE = FIELDS.add("technique", Role.HISTORY);

    UsedInput(Scope scope) {
        super(scope, FIELDS);
    }

    /** Returns the tick of the press that was consumed last. */
    int press() {
        return read(PRESS);
    }

    void consume(Command command, int flags, int endTick) {
        if (command.hasButton()) {
            write(PRESS, endTick);
            if ((flags & MatchFlags.COMPLETES_CHORD) == 0) {
                write(MOTION_BEFORE_PRESS, read(MOTION));
            }
            write(MOTION, command.hasMotion() ? endTick : read(MOTION_BEFORE_PRESS));
        } else if (command.tier == Tier.TECHNIQUE) {
            // The 3D techniques chain: the last step of one may be the first of the next, or of a dash.
            write(TECHNIQUE, endTick - 1);
        } else if (command.hasMotion()) {
            // A dash uses up its taps only for other dashes, so that a dragon punch can start from one.
            write(TAPS, endTick);
        }
    }

    /** Returns the last tick on which a command's motion may not start. */
    int barrier(Command command, int flags) {
        if (!command.hasMotion() || (command.motionReuse() && (flags & MatchFlags.RELEASED) == 0)) {
            return 0;
        }
        int motion = read((flags & MatchFlags.COMPLETES_CHORD) == 0 ? MOTION : MOTION_BEFORE_PRESS);
        if (command.hasButton()) {
            return motion;
        }
        return Math.max(motion, read(command.tier == Tier.TECHNIQUE ? TECHNIQUE : TAPS));
    }
}
