package dev.kumite.content;

import dev.kumite.content.internal.schema.ContentKind;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.content.watch.FileTrail;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds content among the files of a folder. */
final class Folder {
    static final int MAX_DEPTH = 8;
    private static final int MAX_FILES = 2000;

    /** Links can make a few folders stand for billions. */
    private static final int MAX_ENTRIES = 100_000;

    private static final Pattern YAML = Pattern.compile("(?is).*\\.ya?ml");

    /**
     * A file that no other one extends.
     *
     * @param kind is absent if the file is too broken to tell
     */
    record Leaf(Path file, Optional<ContentKind> kind) {
        /** Returns the file's name without its extension, or for {@code ryu/fighter.yaml} its folder's. */
        String name() {
            String stem = TextFiles.stem(file);
            return kind.map(ContentKind::word).orElse("fighter").equalsIgnoreCase(stem) ? folderName() : stem;
        }

        private String folderName() {
            Path folder = file.toAbsolutePath().normalize().getParent();
            return folder == null ? "" : String.valueOf(folder.getFileName());
        }
    }

    private Folder() {}

    static boolean looksLikePath(String name) {
        return name.contains("/") || name.contains("\\") || name.contains(".");
    }

    /** Returns the file at a path, from which the extension may be left off. */
    static Optional<Path> fileAt(Path path) {
        return Stream.of("", ".yaml", ".yml")
                .map(extension -> Path.of(path + extension))
                .filter(Folder::isFile)
                .findFirst();
    }

    private static boolean isFile(Path path) {
        FileTrail.note(path);
        return Files.exists(path) && !Files.isDirectory(path);
    }

    /** Returns the one definition of a kind that stands directly in a folder. */
    static Path only(ContentKind kind, Path folder, Roster roster) {
        List<Leaf> candidates = leaves(files(folder, 1), roster).stream()
                .filter(leaf -> leaf.kind().orElse(kind) == kind)
                .toList();
        List<Leaf> named = candidates.stream()
                .filter(leaf -> leaf.name().equalsIgnoreCase(leaf.folderName()))
                .toList();
        if (candidates.size() == 1 || named.size() == 1) {
            return (named.size() == 1 ? named : candidates).get(0).file();
        }
        if (candidates.isEmpty()) {
            throw new ProblemException(TextFiles.locate(folder), "this folder has no " + kind.noun() + " file");
        }
        // A broken file may be the one that extends the others, so its problem is the one to hear about.
        return candidates.stream()
                .filter(leaf -> leaf.kind().isEmpty())
                .findFirst()
                .map(Leaf::file)
                .orElseThrow(() -> {
                    String names = candidates.stream()
                            .map(leaf ->
                                    Wording.plain(String.valueOf(leaf.file().getFileName())))
                            .collect(Collectors.joining(", "));
                    return new ProblemException(
                            TextFiles.locate(folder),
                            "this folder has more than one " + kind.noun() + "; name one of " + names);
                });
    }

    /** Lists the YAML files in a source's folder, and in the folders directly in that if all can be listed. */
    static List<Path> beside(Source source) {
        Path folder = source instanceof Source.OnDisk onDisk
                ? onDisk.file().toAbsolutePath().getParent()
                : null;
        return folder == null
                ? List.of()
                : new Problems()
                        .attempt(Location.NOWHERE, () -> files(folder, 2))
                        .orElseGet(() -> files(folder, 1));
    }

    /** Drops the files that are only bases of others, which need not be complete. */
    static List<Leaf> leaves(List<Path> files, Roster roster) {
        var leaves = new ArrayList<Leaf>();
        var bases = new HashSet<String>();
        for (Path file : files) {
            try {
                Lineage lineage = Lineage.of(new Source.OnDisk(file), roster);
                lineage.bases().forEach(base -> bases.add(base.identity()));
                leaves.add(new Leaf(file, Optional.of(lineage.kind())));
            } catch (ProblemException reportedOnLoading) {
                leaves.add(new Leaf(file, Optional.empty()));
            }
        }
        leaves.removeIf(leaf -> bases.contains(new Source.OnDisk(leaf.file()).identity()));
        return leaves;
    }

    /** Lists YAML files in order of name, leaving out hidden ones and a roster's index. */
    static List<Path> files(Path folder, int depth) {
        return files(folder, depth, file -> false);
    }

    /** Lists some other files among them. */
    static List<Path> files(Path folder, int depth, Predicate<Path> alsoWanted) {
        var files = new ArrayList<Path>();
        var visitor = new SimpleFileVisitor<Path>() {
            private int entries;

            private void count() {
                if (++entries > MAX_ENTRIES) {
                    throw tooMany(folder, MAX_ENTRIES + " files and folders");
                }
            }

            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                count();
                return !inner.equals(folder) && isHidden(inner)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                count();
                if (attributes.isRegularFile() && (isContent(file) || (!isHidden(file) && alsoWanted.test(file)))) {
                    files.add(file);
                }
                if (files.size() > MAX_FILES) {
                    throw tooMany(folder, MAX_FILES + " YAML files");
                }
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, visitor);
        } catch (IOException e) {
            throw TextFiles.refusal(folder, "list", e);
        }
        Collections.sort(files);
        return files;
    }

    private static ProblemException tooMany(Path folder, String limit) {
        return new ProblemException(TextFiles.locate(folder), "this folder has more than " + limit);
    }

    private static boolean isContent(Path file) {
        return !isHidden(file)
                && YAML.matcher(file.toString()).matches()
                && !file.toAbsolutePath().normalize().endsWith(Roster.INDEX);
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
