package dev.kumite.assets.internal.mugen.file;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip, which is read where it lies: nothing is unpacked to disk. All its entries are checked when it is opened. */
final class ZipStore implements Store {
    static final long MAX_BYTES = 2L << 30;
    /** How much an entry that is larger than any text may have been shrunk. */
    static final int MAX_RATIO = 200;

    /** The Western zip tools of DOS and Windows write names in this. */
    private static final Charset DOS = Charset.forName("IBM437");

    private final Path file;
    private final ZipFile zip;
    private final List<Item> items = new ArrayList<>();
    private final Map<String, List<Item>> byFoldedPath = new HashMap<>();

    /** By the file's own name. It is filled when first needed. */
    private final Map<String, List<Spelling>> spellings = new HashMap<>();

    private record Item(List<String> path, ZipEntry entry) {}

    /** An item's folded path, as one encoding reads it. */
    private record Spelling(String path, Item item) {}

    private ZipStore(Path file, ZipFile zip) {
        this.file = file;
        this.zip = zip;
    }

    static ZipStore open(Path file) {
        try {
            // Latin-1 keeps the bytes of names that are not marked as UTF-8.
            var store = new ZipStore(file, new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1));
            try {
                store.list(Files.size(file));
            } catch (IOException | RuntimeException e) {
                store.close();
                throw e;
            }
            return store;
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new ProblemException(
                    TextFiles.locate(file),
                    "this zip is cut short, damaged or locked with a password ("
                            + Wording.plain(String.valueOf(e.getMessage())) + ")");
        } catch (IOException e) {
            throw TextFiles.refusal(file, "read", e);
        }
    }

    private void list(long zipBytes) {
        if (zip.size() > MAX_FILES) {
            throw refusal("the zip has " + zip.size() + " entries; the limit is " + MAX_FILES);
        }
        Charset charset = Encodings.guess(zip.stream()
                .map(ZipEntry::getName)
                .filter(ZipStore::mayBeBytes)
                .collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.ISO_8859_1));
        long total = 0;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String name = name(entry, charset);
            List<String> path = Store.split(name)
                    .orElseThrow(() -> refusal("the entry " + Wording.quote(name) + " leaves the character's folder"));
            long size = entry.getSize();
            if (size < 0 || size > MAX_BYTES - total) {
                throw refusal("the zip unpacks to more than the limit of " + (MAX_BYTES >> 30) + " GB");
            }
            if (size > CharacterFile.MAX_TEXT_BYTES
                    && size / MAX_RATIO > Math.min(entry.getCompressedSize(), zipBytes)) {
                throw refusal("the entry " + Wording.quote(name) + " unpacks to " + (size >> 20)
                        + " MB, more than the limit of " + MAX_RATIO + " times its size");
            }
            total += size;
            if (!path.isEmpty() && !name.endsWith("/") && !name.endsWith("\\")) {
                var item = new Item(path, entry);
                items.add(item);
                byFoldedPath
                        .computeIfAbsent(folded(path), unused -> new ArrayList<>())
                        .add(item);
            }
        }
    }

    private static boolean mayBeBytes(String name) {
        return name.chars().allMatch(c -> c <= 0xFF);
    }

    private static String name(ZipEntry entry, Charset charset) {
        String name = entry.getName();
        return mayBeBytes(name) ? new String(name.getBytes(StandardCharsets.ISO_8859_1), charset) : name;
    }

    @Override
    public List<List<String>> defs() {
        return items.stream()
                .map(Item::path)
                .filter(path -> Store.isDef(path.get(path.size() - 1)))
                .toList();
    }

    @Override
    public Optional<CharacterFile> find(List<String> folder, List<String> path) {
        String written = String.join("/", path);
        Function<Item, String> name = item -> String.join("/", item.path.subList(folder.size(), item.path.size()));
        List<String> whole = Stream.concat(folder.stream(), path.stream()).toList();
        return byFoldedPath.getOrDefault(folded(whole), List.of()).stream()
                .filter(item -> item.path.size() > folder.size())
                .min(Comparator.comparing(item -> !name.apply(item).equals(written)))
                .map(item -> file(item.entry, name.apply(item)))
                .or(() -> inAnyEncoding(folder, folded(path)).map(item -> file(item.entry, written)));
    }

    private static String folded(List<String> path) {
        return Store.folded(String.join("/", path));
    }

    /** A few short names are little to tell an encoding by, so one that is not found is looked for in each. */
    private Optional<Item> inAnyEncoding(List<String> folder, String wanted) {
        if (wanted.chars().allMatch(c -> c < 0x80)) {
            return Optional.empty();
        }
        if (spellings.isEmpty()) {
            items.forEach(this::spell);
        }
        String home = folded(folder);
        return spellings.getOrDefault(lastName(wanted), List.of()).stream()
                .filter(spelling -> spelling.path.endsWith("/" + wanted))
                .map(Spelling::item)
                .filter(item -> item.path.size() > folder.size()
                        && folded(item.path.subList(0, folder.size())).equals(home))
                .findFirst();
    }

    private void spell(Item item) {
        Stream.concat(Stream.of(StandardCharsets.UTF_8, DOS), Encodings.LEGACY.keySet().stream())
                .map(charset -> "/" + Store.folded(name(item.entry, charset)).replace('\\', '/'))
                .distinct()
                .forEach(path -> spellings
                        .computeIfAbsent(lastName(path), unused -> new ArrayList<>())
                        .add(new Spelling(path, item)));
    }

    private static String lastName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private CharacterFile file(ZipEntry entry, String name) {
        return new CharacterFile(
                name, entry.getSize(), OptionalLong.of(entry.getCrc()), () -> zip.getInputStream(entry));
    }

    private ProblemException refusal(String message) {
        return new ProblemException(TextFiles.locate(file), message);
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw TextFiles.refusal(file, "close", e);
        }
    }
}
