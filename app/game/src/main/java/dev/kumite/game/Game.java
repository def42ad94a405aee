package dev.kumite.game;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.Window;
import dev.kumite.replay.Replay;

/**
 * Opens the whole game, with its menus, training, online play and replays, on whatever a library offers.
 *
 * <pre>{@code
 * Library library = Library.bundled().withFolder(Path.of("content"));
 * Game.launch(library, new Launch(Title.of("Paper Tiger")));
 * }</pre>
 *
 * <p>It is a libGDX application, so a process runs one at a time, and it keeps the thread that opens it. A frame of a local
 * match allocates nothing as a rule; a change of screen does.
 */
public final class Game {
    private Game() {}

    /**
     * Runs the game on the calling thread until its window closes.
     *
     * @throws ProblemException if what the launch names cannot be loaded, or no window can be opened
     */
    public static void launch(Library library, Launch launch) {
        Window.play(library, launch.opening);
    }

    /**
     * Shows a replay in the viewer, on the calling thread, until the window closes. The library gives it its mechanics
     * and looks, and the launch its title and folders.
     *
     * @throws ProblemException if the replay's match cannot be built, or no window can be opened
     */
    public static void watch(Library library, Launch launch, Replay replay) {
        Window.watch(library, launch.opening, replay);
    }

    /** Closes the window as its user would, if one is open. Any thread may call it. */
    public static void quit() {
        Window.quit();
    }
}
