package dev.kumite.assets.internal.mugen.state;

/** Lines from which the tests write their characters' states. */
final class Parts {
    static final String COMMANDS = "[Statedef -1]\n";
    static final String END = controller("ChangeState | trigger1 = AnimTime = 0 | value = 0 | ctrl = 1");

    private Parts() {}

    static String controller(String typeAndKeys) {
        return "[State 0] | type = " + typeAndKeys + "\n";
    }

    /** Starts a state on a command, for a fighter who has control. */
    static String entry(String label, int state, String command, String more) {
        return "[State -1, %s] | type = ChangeState | value = %d | triggerall = command = \"%s\" | trigger1 = ctrl | %s\n"
                .formatted(label, state, command, more);
    }

    /** A character whose only move is state 200, called "it", on LP. */
    static String only(String state) {
        return state + COMMANDS + entry("It", 200, "x", "");
    }

    /** The heading of a standing state. Earlier keys win. */
    static String standing(int number, int action, String keys) {
        return "[Statedef %d] | %s | type = S | movetype = A | physics = S | velset = 0,0 | ctrl = 0 | anim = %d\n"
                .formatted(number, keys, action);
    }

    /** A HitDef with no pause, so that ticks are easy to count. Earlier keys win. */
    static String hit(String keys) {
        return controller("HitDef | " + keys + " | attr = S, NA | damage = 20 | guardflag = MA | ground.hittime = 14");
    }

    /** A whole state that hits on its 4th tick and lasts 12. */
    static String strike(int number, String heading, String keys) {
        return standing(number, 1, heading) + hit("trigger1 = AnimElem = 3 | " + keys) + END;
    }
}
