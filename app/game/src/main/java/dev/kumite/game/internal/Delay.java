package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Session;

/** An input delay: a number of ticks, or one that follows the ping. */
record Delay(int ticks) {
    static final Delay AUTOMATIC = new Delay(-1);
    static final Delay USUAL = new Delay(2);

    private static final String AUTO = "auto";

    static Delay parse(String text) {
        if (text.equalsIgnoreCase(AUTO)) {
            return AUTOMATIC;
        }
        if (!text.matches("[0-9]{1,2}") || Integer.parseInt(text) > NetSettings.MAX_DELAY_TICKS) {
            throw new ProblemException(
                    "a delay is 0 to " + NetSettings.MAX_DELAY_TICKS + " ticks, or auto, not " + Wording.quote(text));
        }
        return new Delay(Integer.parseInt(text));
    }

    boolean isAutomatic() {
        return ticks < 0;
    }

    /** Returns a neighbour in the row auto, 0, 1 and so on, which does not wrap round. */
    Delay step(int by) {
        return new Delay(Math.max(AUTOMATIC.ticks, Math.min(NetSettings.MAX_DELAY_TICKS, ticks + by)));
    }

    void applyTo(Session session) {
        if (isAutomatic()) {
            session.setAutomaticDelay();
        } else {
            session.setDelayTicks(ticks);
        }
    }

    /** Returns it as a menu shows it. */
    String label() {
        return isAutomatic() ? "Auto" : ticks + (ticks == 1 ? " tick" : " ticks");
    }

    @Override
    public String toString() {
        return isAutomatic() ? AUTO : Integer.toString(ticks);
    }
}
