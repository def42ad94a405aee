package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.content.watch.Watcher;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a local match up to date with the files that it was loaded from. Loading is done off the game's thread. */
final class LiveEditing {
    final ReloadNotice notice = new ReloadNotice();

    private final Supplier<Match> recipe;
    private final FileTrail trail = new FileTrail();
    private final List<Path> files;
    private Match match;
    private @Nullable Watcher<Version> watcher;

    private record Version(Match match, Runnable swap) {}

    /**
     * Loads the first version.
     *
     * @param recipe loads a match afresh, from any thread
     */
    LiveEditing(Supplier<Match> recipe) {
        this.recipe = recipe;
        match = trail.follow(() -> {
            Match first = recipe.get();
            first.bodies().forEach(body -> LookFiles.shared().of(body.fighter(), false));
            return first;
        });
        files = trail.files();
    }

    /** Returns the last version that loaded and was taken. */
    Match match() {
        return match;
    }

    /** Returns the user's files that the first version came from. With only bundled content there are none. */
    List<Path> files() {
        return files;
    }

    /** Returns a line on how to edit a fighter. */
    static String advice(Fighter fighter) {
        Path file = TextFiles.path(fighter.definition().where().file());
        return Files.isRegularFile(file)
                ? "Save " + file.getFileName() + ", or a file that it uses, and the game follows."
                : fighter.name() + " is bundled and has no file to edit. Start your own with \"kumite new Mara\", "
                        + "then \"kumite train --p1 Mara\".";
    }

    /**
     * Starts watching.
     *
     * @param prepare does all that is slow for a new version, on the watcher's thread. It returns the swap, which is
     *     run on the game's thread and may refuse with a {@link ProblemException} if it has changed nothing
     */
    void watch(Function<Match, Runnable> prepare) {
        watcher = new Watcher<>(trail, () -> {
            Match next = recipe.get();
            var seen = new HashSet<String>();
            for (Body body : next.bodies()) {
                LookFiles.shared()
                        .latest(body.fighter(), !seen.add(body.fighter().name()));
            }
            return new Version(next, prepare.apply(next));
        });
    }

    /** Swaps in a version that is ready. Call it between the match's ticks. */
    void tick() {
        notice.tick();
        Watcher.News<Version> news = watcher == null ? null : watcher.poll();
        if (news == null) {
            return;
        }
        Version version = news.loaded();
        if (version == null) {
            notice.refused(news.problems());
            return;
        }
        try {
            version.swap().run();
            match = version.match();
            notice.reloaded(news);
        } catch (ProblemException refusal) {
            notice.refused(refusal.problems());
        }
    }
}
