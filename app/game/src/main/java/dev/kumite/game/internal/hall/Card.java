package dev.kumite.game.internal.hall;

import java.util.List;

/**
 * What a player tells the whole room, as its status in the lobby: {@code FIGHTER/COLOURS/DOING}. Any part may be left out.
 *
 * @param fighter names whose look it wears
 * @param twin picks the fighter's second colours
 * @param doing is empty, {@link #BUSY}, {@link #WATCHING}, or during a match the spectators' code
 */
public record Card(String fighter, boolean twin, String doing) {
    /** In a room, before its first match. */
    public static final String BUSY = "busy";

    /** Following a match. */
    public static final String WATCHING = "watching";

    /** With the longest code, this fits a status. */
    private static final int FIGHTER_BYTES = 60;

    /** Reads any text at all. */
    public static Card parse(String status) {
        List<String> parts = List.of((status + "//").split("/", -1));
        return new Card(parts.get(0), parts.get(1).equals("2"), parts.get(2));
    }

    /** Returns it as a status. */
    public String status() {
        return Presence.clipped(fighter, FIGHTER_BYTES) + (twin ? "/2/" : "/1/") + doing;
    }

    /** Returns the same look, doing something else. */
    public Card doing(String now) {
        return new Card(fighter, twin, now);
    }

    /** Returns whether it can be challenged. */
    public boolean isFree() {
        return doing.isEmpty();
    }

    /** Returns whether it is in a match that can be watched. */
    public boolean isFighting() {
        return !isFree() && !doing.equals(BUSY) && !doing.equals(WATCHING);
    }
}
