package dev.kumite.lab.train;

/** A command that the player nearly entered, or entered when its move could not start. Immutable. */
public sealed interface Miss permits Coach.Explained {
    /** Returns the name of the move's family. */
    String move();

    /** Returns the command in numpad notation. */
    String command();

    /** Returns why it did not come out, such as {@code no 3 came before step 6}. */
    String reason();
}
