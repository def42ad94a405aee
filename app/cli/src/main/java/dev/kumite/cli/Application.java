package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.game.Title;
import dev.kumite.game.internal.TitleForms;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the program that runs on any desktop with Java: its jars, launchers and notices, and perhaps a user's game.
 *
 * @param home is a folder with {@code kumite.jar}, {@code lib} and {@code legal}
 */
record Application(Path home, @Nullable GameFolder game) {
    static final String JAR = "kumite.jar";
    static final String GAME = "game";
    static final String NOTICES = "legal/THIRD-PARTY.md";

    /** Returns the folder of the program that is running. */
    static Path running() {
        try {
            return Path.of(Kumite.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolveSibling("");
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    Title title() {
        return game == null ? Title.KUMITE : game.title();
    }

    void writeTo(Path folder) throws IOException {
        if (!Files.isRegularFile(home.resolve(JAR))) {
            throw new ProblemException(
                    TextFiles.locate(home), "there is no " + JAR + " here; run kumite by its launcher");
        }
        requireNotices();
        String name = TitleForms.slug(title());
        if (List.of(GAME, "lib", "legal").contains(name)) {
            throw new ProblemException("the launcher would be called " + Wording.quote(name)
                    + ", as a folder of the package is; give the game another title");
        }
        if (game != null) {
            FileTrees.copy(game.folder(), folder.resolve(GAME));
            requireWhole(folder.resolve(GAME));
        }
        FileTrees.copy(home.resolve("lib"), folder.resolve("lib"));
        FileTrees.copy(home.resolve("legal"), folder.resolve("legal"));
        Files.copy(home.resolve(JAR), folder.resolve(JAR));
        Files.writeString(folder.resolve(name), template("launcher")).toFile().setExecutable(true, false);
        Files.writeString(
                folder.resolve(name + ".cmd"), template("launcher.cmd").replace("\n", "\r\n"));
        Files.writeString(folder.resolve(name + "-completion.bash"), CompletionCommand.script(name));
    }

    /** A notice names a jar with its version, so that an upgrade has it read again. It covers that jar's natives too. */
    private void requireNotices() {
        Path file = home.resolve(NOTICES);
        String notices = TextFiles.read(file);
        List<String> unnamed = FileTrees.files(home.resolve("lib")).stream()
                .map(Path::toString)
                .filter(jar -> !jar.startsWith("kumite-"))
                .filter(jar -> !notices.contains("`" + jar.replaceFirst("(-natives-.*)?\\.jar$", "") + "`"))
                .toList();
        if (!unnamed.isEmpty()) {
            throw new ProblemException(TextFiles.locate(file), "there is no notice for " + String.join(", ", unnamed));
        }
    }

    /** Loads the copy, which shows what the game needs from outside its folder. */
    private static void requireWhole(Path copy) {
        String advice = "a game can use only the files in its folder that are not hidden, by relative paths";
        var trail = new FileTrail();
        try {
            trail.follow(() -> {
                new GameFolder(copy).check();
                return copy;
            });
        } catch (ProblemException missing) {
            String first = missing.problems().get(0).toString();
            throw new ProblemException(first.replace(copy + copy.getFileSystem().getSeparator(), "") + "; " + advice);
        }
        for (Path file : trail.files()) {
            if (!file.toAbsolutePath()
                    .normalize()
                    .startsWith(copy.toAbsolutePath().normalize())) {
                throw new ProblemException(TextFiles.locate(file.normalize()), advice);
            }
        }
    }

    static String template(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Application.class.getResourceAsStream(name), name)) {
            return TextFiles.read(in, Location.of(name));
        }
    }
}
