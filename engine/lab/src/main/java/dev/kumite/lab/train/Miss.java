package dev.kumite.lab.train;

/**
 * A command that the player nearly entered, or entered when its move could not start.
 *
 * @param move the name of the move's family
 * @param command in numpad notation
 * @param reason such as {@code no 3 came before step 6}
 */
public record Miss(String move, String command, String reason) {}
