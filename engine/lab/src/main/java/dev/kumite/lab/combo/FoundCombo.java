package dev.kumite.lab.combo;

import dev.kumite.input.Trace;
import java.util.List;

/**
 * A combo, and all that is needed to play it again against an opponent who stands still. Immutable.
 *
 * @param starter the move that lands the first hit
 * @param moves the moves that the player enters, in order. Dashes are among them; walks and plain jumps are not moves
 * @param damage the health that the opponent loses
 * @param hits how many hits land
 * @param kills whether that is all of the opponent's health
 * @param distance the gap between the push boxes on tick 0, in centimetres
 * @param position where the fighters stand on tick 0
 * @param meter the super meter on tick 0
 * @param trace the first player's input from tick 0
 */
public record FoundCombo(
        String starter,
        List<String> moves,
        int damage,
        int hits,
        boolean kills,
        int distance,
        Position position,
        int meter,
        Trace trace) {
    public FoundCombo {
        moves = List.copyOf(moves);
    }
}
