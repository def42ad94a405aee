package dev.kumite.content.internal.text;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of an import that can be repeated: generated ones, which the next import replaces, and the user's own, which
 * extends the generated fighter. Immutable.
 */
public final class ImportedFiles {
    private static final String STAMP = "# Fingerprint of this file as imported: ";
    private static final Pattern STAMPED = Pattern.compile(Pattern.quote(STAMP) + "(\\p{XDigit}{16})\\s*\\z");

    private final Path folder;
    private final String stem;

    /**
     * Names the files of a fighter in a folder.
     *
     * @throws ProblemException if no file can be named after the fighter
     */
    public ImportedFiles(Path folder, String fighter) {
        this.folder = folder;
        this.stem = TextFiles.slug(fighter);
    }

    /** Returns the name of the user's file. */
    public String own() {
        return stem + ".yaml";
    }

    /** Returns the name of a generated file. */
    public String generated(String extension) {
        return stem + ".imported." + extension;
    }

    /** Returns YAML with a last line by which a later import can tell whether it was edited. */
    public static String stamped(String text) {
        return text + STAMP + fingerprint(text.getBytes(StandardCharsets.UTF_8)) + "\n";
    }

    /** Returns 16 hexadecimal digits that stand for a file's bytes. */
    public static String fingerprint(byte[] bytes) {
        return Hashes.hex(Hashes.fnv1a(bytes));
    }

    /**
     * Refuses a stamped file that has changed since.
     *
     * @param advice says how to keep the edits
     */
    public void requireUnedited(String name, String advice) {
        Path file = folder.resolve(name);
        if (Files.exists(file) && !isAsImported(TextFiles.read(file))) {
            throw edited(name, advice);
        }
    }

    /** Returns the refusal to replace a generated file. */
    public ProblemException edited(String name, String advice) {
        return new ProblemException(
                TextFiles.locate(folder.resolve(name)),
                "this file was edited after it was imported; " + advice + ", then replace it with --force");
    }

    /** Refuses a file that has the name of the user's own, but is another fighter. */
    public void requireOwnExtends() {
        Path own = folder.resolve(own());
        if (Files.exists(own) && !TextFiles.read(own).contains(generated("yaml"))) {
            throw new ProblemException(
                    TextFiles.locate(own),
                    "this file does not extend " + generated("yaml")
                            + "; make it do so, or import under another --name");
        }
    }

    private static boolean isAsImported(String text) {
        Matcher stamp = STAMPED.matcher(text);
        return stamp.find()
                && stamp.group(1)
                        .equals(fingerprint(text.substring(0, stamp.start()).getBytes(StandardCharsets.UTF_8)));
    }
}
