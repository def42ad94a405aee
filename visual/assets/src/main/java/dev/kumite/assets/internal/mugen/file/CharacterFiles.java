package dev.kumite.assets.internal.mugen.file;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** The files of one character: its .def and whatever lies in the folder of that. Not thread-safe. */
public final class CharacterFiles implements AutoCloseable {
    private static final int MAX_DEFS = 200;

    private final Store store;
    private final List<String> folder;
    private final Def def;

    private CharacterFiles(Store store, List<String> defPath, Problems warnings) {
        this.store = store;
        this.folder = folderOf(defPath);
        this.def = readDef(store, defPath, warnings);
    }

    /** Opens a .def file, or the character in a folder or a zip, where it may be nested and have storyboards beside it. */
    public static CharacterFiles open(Path source, Problems warnings) {
        String name = String.valueOf(source.toAbsolutePath().normalize().getFileName());
        if (Files.isDirectory(source)) {
            return search(new FolderStore(source), source, name, warnings);
        }
        CharacterFile.of(source); // Refuses what is missing or no file.
        if (Store.folded(name).endsWith(".zip")) {
            return search(ZipStore.open(source), source, TextFiles.stem(source), warnings);
        }
        if (!Store.isDef(name)) {
            throw new ProblemException(
                    TextFiles.locate(source),
                    "a character is a folder, a .def file or a .zip; unpack any other archive first");
        }
        var store = new FolderStore(Objects.requireNonNullElse(source.getParent(), Path.of(".")));
        var files = new CharacterFiles(store, List.of(name), warnings);
        if (!files.def.isCharacter()) {
            throw new ProblemException(
                    TextFiles.locate(source),
                    "this is not a character's .def: it has no [Files] with anim, cmd or cns");
        }
        return files;
    }

    /** Returns the character's .def file. */
    public Def def() {
        return def;
    }

    /**
     * Returns the file that an entry of the .def names, ignoring case, or empty if there is none.
     *
     * @throws ProblemException if the name, or a link on its way, leaves the character's folder
     */
    public Optional<CharacterFile> find(Entry named) {
        List<String> path = Store.split(named.text())
                .orElseThrow(() -> new ProblemException(
                        named.place(),
                        Wording.quote(named.text())
                                + " leaves the character's folder; copy the file into it and name it from there"));
        // MUGEN also looks from its own folder, where a character lies in chars/NAME.
        boolean fromMugen = path.size() > 2 && path.get(0).equalsIgnoreCase("chars");
        return store.find(folder, path)
                .or(() -> fromMugen ? store.find(folder, path.subList(2, path.size())) : Optional.empty());
    }

    @Override
    public void close() {
        store.close();
    }

    private static CharacterFiles search(Store store, Path source, String topName, Problems warnings) {
        try {
            return new CharacterFiles(store, choose(store, TextFiles.locate(source), topName, warnings), warnings);
        } catch (ProblemException refusal) {
            store.close();
            throw refusal;
        }
    }

    /** Of the topmost characters' .def files, takes the one named like its folder, as MUGEN does, or else the shortest. */
    private static List<String> choose(Store store, Location source, String topName, Problems warnings) {
        List<List<String>> defs = topmostCharacters(store);
        if (defs.isEmpty()) {
            throw new ProblemException(
                    source, "there is no character in it: no .def file has [Files] with anim, cmd or cns");
        }
        List<String> folder = folderOf(defs.get(0));
        if (!defs.stream().allMatch(def -> folderOf(def).equals(folder))) {
            throw new ProblemException(
                    source,
                    "it holds several characters (" + listed(defs) + "); name the .def of one, unpacked if need be");
        }
        String usual = Store.folded((folder.isEmpty() ? topName : nameOf(folder)) + ".def");
        List<String> chosen = Collections.min(
                defs,
                Comparator.comparing(
                                (List<String> def) -> !Store.folded(nameOf(def)).equals(usual))
                        .thenComparingInt(def -> nameOf(def).length()));
        if (defs.size() > 1) {
            warnings.add(
                    Location.of(Wording.plain(nameOf(chosen))),
                    "this is read, of the character's .def files (" + listed(defs) + "); name another to read that");
        }
        return chosen;
    }

    private static List<List<String>> topmostCharacters(Store store) {
        var found = new ArrayList<List<String>>();
        List<List<String>> defs = store.defs().stream()
                .sorted(Comparator.comparingInt((List<String> def) -> def.size())
                        .thenComparing(Object::toString))
                .distinct()
                .limit(MAX_DEFS)
                .toList();
        for (List<String> def : defs) {
            if ((found.isEmpty() || def.size() == found.get(0).size())
                    && readDef(store, def, new Problems()).isCharacter()) {
                found.add(def);
            }
        }
        return found;
    }

    private static Def readDef(Store store, List<String> path, Problems warnings) {
        return store.find(folderOf(path), List.of(nameOf(path)))
                .map(file -> file.read(Def::read, warnings))
                .orElseGet(() -> new Def(List.of(), Location.NOWHERE));
    }

    private static String listed(List<List<String>> paths) {
        String some = paths.stream()
                .limit(5)
                .map(path -> Wording.plain(String.join("/", path)))
                .collect(Collectors.joining(", "));
        return paths.size() > 5 ? some + ", ..." : some;
    }

    private static List<String> folderOf(List<String> path) {
        return path.subList(0, path.size() - 1);
    }

    private static String nameOf(List<String> path) {
        return path.get(path.size() - 1);
    }
}
