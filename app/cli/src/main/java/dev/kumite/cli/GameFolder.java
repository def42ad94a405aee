package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.internal.yaml.SpecFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.game.Title;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A user's own game: a {@code game.yaml} beside folders of fighters, stages, rules and mechanics. */
final class GameFolder {
    static final String FILE = "game.yaml";

    private static final int VERSION = 1;
    private static final ShapeBuilder<GameFolder> KEYS = new ShapeBuilder<>("game");
    private static final Shape<GameFolder> SHAPE = KEYS.shape();

    static {
        KEYS.whole("kumite", 1, VERSION).required().is("The version of the file's format.");
    }

    private static final Key<GameFolder, String> TITLE =
            KEYS.text("title").required().is("The game's name.");
    private static final Key<GameFolder, String> COLOUR = KEYS.text("colour").is("The title screen's sun.");
    private static final Key<GameFolder, List<String>> FIGHTERS = offer("fighters");
    private static final Key<GameFolder, List<String>> STAGES = offer("stages");
    private static final Key<GameFolder, List<String>> RULES = offer("rules");

    private final Path folder;
    private final Spec<GameFolder> spec;
    private final Title title;

    /** Reads the game in a folder, which may also be named by its {@code game.yaml}. */
    GameFolder(Path path) {
        Path file = path.endsWith(FILE) ? path : path.resolve(FILE);
        folder = file.resolveSibling("");
        spec = read(file);
        int colour = spec.has(COLOUR) ? at(COLOUR, () -> colour(spec.get(COLOUR))) : Title.KUMITE.colour();
        title = at(TITLE, () -> Title.of(spec.get(TITLE)).withColour(colour));
    }

    private static Spec<GameFolder> read(Path file) {
        String text = TextFiles.read(file);
        String label = TextFiles.locate(file).file();
        return SpecFiles.read(SHAPE, text, label);
    }

    /** A key that lists names is also the name of their folder. */
    private static Key<GameFolder, List<String>> offer(String key) {
        return KEYS.names(key).is("The names on offer, in order. By default, the bundled ones and then the folder's.");
    }

    private static int colour(String text) {
        if (!text.matches("#?\\p{XDigit}{6}")) {
            throw new ProblemException(Wording.quote(text) + " is not a colour; write one as \"#2c7ad8\"");
        }
        return Integer.parseInt(text.replace("#", ""), 16);
    }

    Path folder() {
        return folder;
    }

    Title title() {
        return title;
    }

    /** Returns what the game offers, with the mechanics of its own jars and of these. */
    Library library(List<Path> otherJars) {
        List<Path> jars = new ArrayList<>(otherJars);
        jars.addAll(jars());
        Library library = Jars.library(jars);
        for (Key<GameFolder, List<String>> key : List.of(FIGHTERS, STAGES, RULES)) {
            Path own = folder.resolve(key.name());
            library = Files.isDirectory(own) ? library.withFolder(own) : library;
        }
        library = narrowed(library, FIGHTERS, library::withOnlyFighters);
        library = narrowed(library, STAGES, library::withOnlyStages);
        return narrowed(library, RULES, library::withOnlyRulesets);
    }

    private Library narrowed(Library all, Key<GameFolder, List<String>> key, Function<List<String>, Library> only) {
        return spec.has(key) ? at(key, () -> only.apply(spec.get(key))) : all;
    }

    private List<Path> jars() {
        Path mechanics = folder.resolve("mechanics");
        if (!Files.isDirectory(mechanics)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(mechanics)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw TextFiles.refusal(mechanics, "list", e);
        }
    }

    /** Loads all that the game offers, with its looks, and throws every problem. */
    void check() {
        Library library = library(List.of());
        var problems = new Problems();
        List<String> names = Stream.of(library.fighters(), library.stages(), library.rulesets())
                .flatMap(List::stream)
                .toList();
        CheckCommand.check(library, names, library.defaultRules(), problems);
        problems.throwIfAny();
    }

    private <T> T at(Key<GameFolder, ?> key, Supplier<T> read) {
        return Failures.at(spec.where(key), read);
    }
}
