package dev.kumite.lab.train;

import dev.kumite.core.problem.ProblemException;

/**
 * A combo to learn, and the situation that it starts from. Its moves are found by playing the trace.
 *
 * @param trace the player's input from tick 0, facing right
 * @param distanceCm the gap between the push boxes
 * @param corner whether the dummy has its back to the right-hand wall
 * @param meter the super meter that both start with
 */
public record Trial(String trace, int distanceCm, boolean corner, int meter) {
    /** Refuses a negative distance or meter with a {@link ProblemException}. */
    public Trial {
        if (distanceCm < 0 || meter < 0) {
            throw new ProblemException("the " + (meter < 0 ? "meter" : "distance") + " cannot be negative");
        }
    }
}
