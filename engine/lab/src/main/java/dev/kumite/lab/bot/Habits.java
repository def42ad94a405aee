package dev.kumite.lab.bot;

/** The moves that a bot has chosen lately. An opponent comes to expect them, so each is worth a little less next time. */
final class Habits {
    /** What each recent use of a move, in any strength, takes from its worth, in the units of {@link Odds}. */
    private static final int WEAR = 90;

    private final String[] recent = new String[12];
    private int next;

    void note(Plan plan) {
        if (plan.skill != null) {
            recent[next] = plan.skill.move.family();
            next = (next + 1) % recent.length;
        }
    }

    int wear(Plan plan) {
        int wear = 0;
        for (int i = 0; plan.skill != null && i < recent.length; i++) {
            wear += plan.skill.move.family().equals(recent[i]) ? WEAR : 0;
        }
        return wear;
    }
}
