package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.core.problem.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The frames of one animation, which may come from several actions.
 *
 * @param loop the still, from 0, to which play returns. With none, the last one holds
 */
record Reel(List<Still> stills, OptionalInt loop, Location place) {
    /** A frame, for one tick or more. */
    record Still(int action, Action.Frame frame, int ticks) {}

    /** What a frame that holds for ever counts for, where it is joined to others or stretched. */
    private static final int ENDLESS_TICKS = 4;

    static Reel of(Action action) {
        var stills = new ArrayList<Still>();
        int loop = 0;
        for (int at = 0; at < action.frames().size(); at++) {
            Action.Frame frame = action.frames().get(at);
            loop = at == action.loopStart() ? stills.size() : loop;
            if (frame.ticks() != 0) {
                stills.add(new Still(action.number(), frame, frame.ticks() < 0 ? ENDLESS_TICKS : frame.ticks()));
            }
        }
        if (stills.isEmpty()) {
            stills.add(new Still(
                    action.number(), action.frames().get(action.frames().size() - 1), 1));
        }
        boolean holds = action.ticks() == Action.ENDLESS || loop >= stills.size() - 1;
        return new Reel(stills, holds ? OptionalInt.empty() : OptionalInt.of(loop), action.place());
    }

    /** Returns this played once, and then another as it is. */
    Reel then(Reel next) {
        var both = new ArrayList<>(stills);
        both.addAll(next.stills);
        return new Reel(both, next.loop.stream().map(at -> at + stills.size()).findFirst(), place);
    }

    Reel once() {
        return new Reel(stills, OptionalInt.empty(), place);
    }
}
