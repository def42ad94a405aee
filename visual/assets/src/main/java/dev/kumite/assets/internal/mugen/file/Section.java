package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A {@code [Title]} of a .def, .cmd or .cns file, with the entries under it. Immutable.
 *
 * @param title what stands between the brackets, in its own case and with single spaces
 * @param entries in the file's order. Only triggers repeat: of any other key, the first is kept
 */
public record Section(String title, List<Entry> entries, Location place) {
    /** Copies the entries. */
    public Section {
        entries = List.copyOf(entries);
    }

    /** Reads a file's sections in order. Several may have one title. */
    public static List<Section> read(String file, byte[] bytes, Problems warnings) {
        List<Line> lines = Line.of(file, bytes, warnings);
        var sections = new ArrayList<Section>();
        int start = 0;
        while (start < lines.size()) {
            Line header = lines.get(start++);
            if (!header.isHeader()) {
                header.skip("it comes before the first [section]", warnings);
                continue;
            }
            int end = start;
            while (end < lines.size() && !lines.get(end).isHeader()) {
                end++;
            }
            sections.add(
                    new Section(header.title(warnings), entries(lines.subList(start, end), warnings), header.place()));
            start = end;
        }
        return List.copyOf(sections);
    }

    /** Returns the first section with a title, ignoring case. */
    public static Optional<Section> first(List<Section> sections, String title) {
        return sections.stream()
                .filter(section -> section.title.equalsIgnoreCase(title))
                .findFirst();
    }

    /** Returns the letters that the title starts with, in lower case: {@code statedef} for {@code [StateDef -1]}. */
    public String kind() {
        return title.substring(0, kindLength()).toLowerCase(Locale.ROOT);
    }

    /** Returns the rest of the title: {@code 200, Hit} for {@code [State 200, Hit]}. */
    public String argument() {
        return title.substring(kindLength()).strip();
    }

    /** Returns the first entry with a key, ignoring case. */
    public Optional<Entry> get(String key) {
        return entries.stream()
                .filter(entry -> entry.key().equalsIgnoreCase(key))
                .findFirst();
    }

    private int kindLength() {
        return (int) title.chars().takeWhile(Character::isLetter).count();
    }

    private static List<Entry> entries(List<Line> lines, Problems warnings) {
        var entries = new ArrayList<Entry>();
        var firsts = new HashMap<String, Entry>();
        for (Line line : lines) {
            int equals = Entry.find('=', line.text(), 0);
            if (equals <= 0) {
                line.skip("it is not of the form key = value", warnings);
                continue;
            }
            String key = line.text().substring(0, equals).replace(" ", "").toLowerCase(Locale.ROOT);
            var entry = new Entry(key, line.text().substring(equals + 1).strip(), line.place());
            Entry first = key.startsWith("trigger") ? null : firsts.putIfAbsent(key, entry);
            if (first == null) {
                entries.add(entry);
            } else {
                line.skip("line " + first.place().line() + " has set that key", warnings);
            }
        }
        return entries;
    }
}
