package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A character's .def file, which names it and its other files. Immutable. */
public record Def(List<Section> sections, Location place) {
    private static final int USUAL_WIDTH = 320;
    private static final Pattern STATE_FILE = Pattern.compile("st\\d{0,9}");
    private static final Pattern PALETTE_FILE = Pattern.compile("pal\\d{1,9}");

    /** Copies the sections. */
    public Def {
        sections = List.copyOf(sections);
    }

    /** Reads a .def file of any kind: that of a stage or a storyboard names none of a character's files. */
    public static Def read(String file, byte[] bytes, Problems warnings) {
        return new Def(Section.read(file, bytes, warnings), Location.of(file));
    }

    /** Returns the name that players see, or else the character's own, or else the file's. */
    public String name() {
        return info("displayname")
                .or(() -> info("name"))
                .map(entry -> entry.text().strip())
                .orElseGet(() -> place.file().replaceFirst("(?i)\\.def$", ""));
    }

    /** Returns who made it, or an empty text. */
    public String author() {
        return info("author").map(Entry::text).orElse("");
    }

    /** Returns the width of the screen in the character's own pixels: 320 unless {@code localcoord} says otherwise. */
    public int localWidth() {
        int width = info("localcoord").map(entry -> entry.integer().orElse(0)).orElse(0);
        return width > 0 ? width : USUAL_WIDTH;
    }

    /** Returns a key of {@code [Info]}, unless it is blank. */
    public Optional<Entry> info(String key) {
        return filled("Info").filter(entry -> entry.key().equalsIgnoreCase(key)).findFirst();
    }

    /** Returns a key of {@code [Files]}, such as {@code anim}, unless it is blank. */
    public Optional<Entry> file(String key) {
        return filled("Files")
                .filter(entry -> entry.key().equalsIgnoreCase(key))
                .findFirst();
    }

    /** Returns {@code st}, {@code st0}, {@code st1} and so on, in that order. */
    public List<Entry> stateFiles() {
        return filled("Files")
                .filter(entry -> STATE_FILE.matcher(entry.key()).matches())
                .sorted(Comparator.comparingInt(entry -> numberIn(entry.key())))
                .toList();
    }

    /** Returns {@code pal1}, {@code pal2} and so on, by number. */
    public NavigableMap<Integer, Entry> paletteFiles() {
        var files = new TreeMap<Integer, Entry>();
        filled("Files")
                .filter(entry -> PALETTE_FILE.matcher(entry.key()).matches())
                .forEach(entry -> files.putIfAbsent(numberIn(entry.key()), entry));
        return Collections.unmodifiableNavigableMap(files);
    }

    /** Returns the numbers of the palettes that its author prefers, best first. There may be none. */
    public List<Integer> defaultPalettes() {
        return info("pal.defaults").stream()
                .flatMap(entry -> entry.parts().stream())
                .flatMap(part -> Numbers.integer(part).stream().boxed())
                .filter(number -> number > 0)
                .distinct()
                .toList();
    }

    boolean isCharacter() {
        return Stream.of("anim", "cmd", "cns").anyMatch(key -> file(key).isPresent());
    }

    private Stream<Entry> filled(String title) {
        return Section.first(sections, title).stream()
                .flatMap(section -> section.entries().stream())
                .filter(entry -> !entry.text().isBlank());
    }

    private static int numberIn(String key) {
        return Numbers.integer(key.replaceAll("\\D", "")).orElse(-1);
    }
}
