package dev.kumite.lab.combo;

import dev.kumite.input.Trace;
import java.util.List;

/** A combo, and all that is needed to play it again against an opponent who stands still. Immutable. */
public sealed interface FoundCombo permits Rehearsal.Played {
    /** Returns the move that lands the first hit. */
    String starter();

    /** Returns the moves that the player enters, in order. Dashes are among them; walks and plain jumps are not moves. */
    List<String> moves();

    /** Returns the health that the opponent loses. */
    int damage();

    /** Returns how many hits land. */
    int hits();

    /** Returns whether that is all of the opponent's health. */
    boolean kills();

    /** Returns the gap between the push boxes on tick 0, in centimetres. */
    int distance();

    /** Returns where the fighters stand on tick 0. */
    Position position();

    /** Returns the super meter on tick 0. */
    int meter();

    /** Returns the first player's input from tick 0, facing right. */
    Trace trace();
}
