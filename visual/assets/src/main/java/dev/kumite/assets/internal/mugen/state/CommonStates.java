package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.core.problem.Problems;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;

/** The states that MUGEN gives every character. Most are our controller's work; running and hopping back are moves. */
final class CommonStates {
    static final int STAND = 0;
    static final int CROUCH = 11;
    static final int AIR = 50;
    static final int LAND = 52;
    static final int RUN = 100;
    static final int HOP_BACK = 105;
    static final int BLOCKSTUN = 151;

    /** Ticks of {@link #LAND} before control returns. */
    static final int LANDING_TICKS = 3;

    /** The file that the places of built-in states name. */
    static final String FILE = "(built in)";

    private static final Set<Integer> FREE = Set.of(STAND, 10, CROUCH, 12, 20, AIR, 51, LAND, 120, 130, 131, 132, 140);

    private static final String MOVES = """
            [Statedef 100]
            type = S
            physics = S
            anim = 100
            [State stop]
            type = ChangeState
            trigger1 = time > 0 && !holdingforward
            value = 0
            [State speed]
            type = VelSet
            trigger1 = 1
            x = const(velocity.run.fwd.x)
            [State keep running]
            type = AssertSpecial
            trigger1 = 1
            flag = NoWalk

            [Statedef 105]
            type = A
            physics = A
            anim = 105
            ctrl = 0
            velset = const(velocity.run.back.x), const(velocity.run.back.y)
            [State free]
            type = CtrlSet
            trigger1 = time = 2
            value = 1
            [State land]
            type = ChangeState
            trigger1 = pos y >= 0 && vel y > 0
            value = 106

            [Statedef 106]
            type = S
            physics = S
            anim = 47
            ctrl = 0
            [State stand]
            type = ChangeState
            trigger1 = time = 7
            value = 0
            """;

    private CommonStates() {}

    static Map<Integer, Statedef> moves() {
        return Statedef.read(Section.read(FILE, MOVES.getBytes(StandardCharsets.UTF_8), new Problems()), new Notes());
    }

    /** Whether to be in a state is to stand, walk, crouch, jump or guard. */
    static boolean isFree(int state) {
        return FREE.contains(state);
    }

    /** Whether a state is one of jumping, guarding or being hit, which a character's own version cannot replace here. */
    static boolean isTheControllers(int state) {
        return isFree(state)
                || state == 40
                || state == 45
                || (state >= 120 && state <= 155)
                || (state >= 5000 && state <= 5210);
    }
}
