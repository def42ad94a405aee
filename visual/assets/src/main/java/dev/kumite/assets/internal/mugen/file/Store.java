package dev.kumite.assets.internal.mugen.file;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A folder or a zip with a character somewhere in it. Paths are lists of names, counted from its top. */
interface Store extends AutoCloseable {
    /** The most files that are looked through. */
    int MAX_FILES = 50_000;

    /** Returns the paths of its .def files. */
    List<List<String>> defs();

    /** Returns the file at a path within a folder, ignoring the path's case. It is named from that folder. */
    Optional<CharacterFile> find(List<String> folder, List<String> path);

    @Override
    void close();

    /** Returns the names in a written path, or empty if it starts at a root or a drive, or climbs above its start. */
    static Optional<List<String>> split(String written) {
        String path = written.strip().replace('\\', '/');
        if (path.startsWith("/") || path.indexOf(':') == 1) {
            return Optional.empty();
        }
        var names = new ArrayList<String>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..")) {
                if (names.isEmpty()) {
                    return Optional.empty();
                }
                names.remove(names.size() - 1);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return Optional.of(names);
    }

    /** Returns what is left of a name without its case, its way of composing accents and its spaces' widths. */
    static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** A name that starts with {@code ._} is macOS's note on a file. */
    static boolean isDef(String name) {
        return folded(name).endsWith(".def") && !name.startsWith("._");
    }
}
