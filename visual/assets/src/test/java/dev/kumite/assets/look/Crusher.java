package dev.kumite.assets.look;

import dev.kumite.fight.Fighter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The fighter and the ruleset of the page on injuries, which a test can rewrite. */
final class Crusher {
    private final Path folder;
    private String fighter = sample("crusher.yaml");
    private String rules = sample("showtime.yaml");

    Crusher(Path folder) {
        this.folder = folder;
    }

    static String page() {
        try {
            return Files.readString(Path.of("../../docs/injuries.md"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String sample(String name) {
        return Pattern.compile("(# " + name + "\n.*?)```", Pattern.DOTALL)
                .matcher(page())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** Replaces text in whichever file has it. */
    Crusher with(String text, String replacement) {
        if (!(fighter + rules).contains(text)) {
            throw new IllegalArgumentException("the samples have no " + text);
        }
        fighter = fighter.replace(text, replacement);
        rules = rules.replace(text, replacement);
        return this;
    }

    Crusher withNoInjuriesInTheRuleset() {
        return with("injuries: {", "# {");
    }

    Fighter load() {
        return Studio.LIBRARY.fighter(
                write("crusher.yaml", fighter), Studio.LIBRARY.rules(write("showtime.yaml", rules)));
    }

    String write(String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a duel in which it has just begun its throw. */
    Studio grabbing() {
        Fighter crusher = load();
        return grabbing(crusher, Studio.LIBRARY.fighter("bram", crusher.rules()));
    }

    static Studio grabbing(Fighter crusher, Fighter victim) {
        var studio = new Studio(crusher, victim);
        studio.begin(crusher.move("grab").orElseThrow(), 75);
        return studio;
    }
}
