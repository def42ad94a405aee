package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.TitleForms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite package}. */
@Command(
        name = "package",
        description = "Packages your own game, or Kumite itself, for Windows, macOS and Linux.",
        footer = {
            "",
            "Example:",
            "  kumite package my-game --out my-game.zip",
            "  kumite package my-game --out dist --image"
        })
final class PackageCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "GAME", arity = "0..1", description = "A folder with a game.yaml. By default, this game.")
    @Nullable
    Path folder;

    @Option(
            names = "--out",
            paramLabel = "PATH",
            required = true,
            description = "The .zip file or the folder to make. It must not exist yet.")
    Path out = Path.of("");

    @Option(names = "--image", description = "Makes a folder for this system only, with a Java runtime of its own.")
    boolean image;

    @Override
    public Integer call() {
        boolean zip = out.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
        if (zip) {
            invocation.refuseAny(List.of("--image"), "makes a folder, so --out cannot be a .zip file");
        }
        if (!invocation.mechanics().isEmpty()) {
            throw invocation.wrongCall("--mechanics is not packaged; put the jar in the game's folder \"mechanics\"");
        }
        if (Files.exists(out, LinkOption.NOFOLLOW_LINKS)) {
            throw new ProblemException(TextFiles.locate(out), "it exists already; remove it, or name another");
        }
        GameFolder game = folder == null ? invocation.game() : new GameFolder(folder);
        if (game != null) {
            requireOutside(game.folder());
            game.check();
        }
        write(new Application(Application.running(), game), zip);
        invocation.out().println(out);
        return Kumite.OK;
    }

    /** The next package would carry this one. */
    private void requireOutside(Path game) {
        if (out.toAbsolutePath().normalize().startsWith(game.toAbsolutePath().normalize())) {
            throw invocation.wrongCall(
                    "--out is inside the game's folder, all of which is packaged; name a place outside it");
        }
    }

    private void write(Application application, boolean zip) {
        try (var work = new WorkFolder(out)) {
            Path made = work.resolve("application");
            application.writeTo(made);
            if (zip) {
                made = FileTrees.zip(made, TitleForms.slug(application.title()), work.resolve("application.zip"));
            } else if (image) {
                made = RuntimeImage.make(made, application.title(), work.resolve("image"));
            }
            Files.move(made, out);
        } catch (IOException e) {
            throw TextFiles.refusal(out, "write", e);
        }
    }
}
