package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.replay.ReplayFile;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the files and folders that a user names into files, in an order that is the same on every machine. */
final class ReplaySearch {
    /** A file to read, or a folder and why it gave none. */
    record Found(Path path, @Nullable String problem) {}

    private final List<String> extensions;
    private final List<Found> found = new ArrayList<>();

    private ReplaySearch(List<String> extensions) {
        this.extensions = extensions;
    }

    /** A folder stands for the replays in and under it by name, and its V2RM files too if they are wanted. */
    static List<Found> of(List<String> names, boolean withExchanges) {
        var search = new ReplaySearch(
                withExchanges
                        ? List.of(ReplayFile.EXTENSION, ExportFormat.V2RM.extension)
                        : List.of(ReplayFile.EXTENSION));
        names.forEach(name -> search.add(TextFiles.path(name)));
        return search.found;
    }

    private void add(Path named) {
        if (!Files.isDirectory(named)) {
            found.add(new Found(named, null));
            return;
        }
        int before = found.size();
        walk(named);
        if (found.size() == before) {
            found.add(new Found(named, "this folder has no " + String.join(" or ", extensions) + " files"));
        }
    }

    /** Links to folders are not followed, so none can make a loop. */
    private void walk(Path folder) {
        var entries = new ArrayList<Path>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            listing.forEach(entries::add);
        } catch (IOException e) {
            unlisted(folder, e);
        } catch (DirectoryIteratorException e) {
            unlisted(folder, Objects.requireNonNull(e.getCause()));
        }
        entries.sort(Comparator.comparing(Path::toString));
        for (Path entry : entries) {
            String name = entry.toString().toLowerCase(Locale.ROOT);
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                walk(entry);
            } else if (extensions.stream().anyMatch(name::endsWith)) {
                found.add(new Found(entry, null));
            }
        }
    }

    private void unlisted(Path folder, IOException cause) {
        found.add(new Found(folder, Failures.reason(TextFiles.refusal(folder, "list", cause))));
    }
}
