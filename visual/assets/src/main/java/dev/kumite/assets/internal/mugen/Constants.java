package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.mugen.file.Entry;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.core.problem.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** A character's constants. It remembers which were asked for, so that the others can be reported. */
final class Constants {
    /** A number, and the line that gives it or else the file that might have. */
    record Constant(double value, Location place) {}

    static final List<String> SECTIONS = List.of("Data", "Size", "Velocity", "Movement");

    private static final double LARGEST = 1e9;
    private static final String RULES = "the ruleset decides that";
    private static final String EFFECTS = "the game draws its own sparks and shadows";

    /** Why a key has no use, by how it starts. No start is the start of another. */
    private static final Map<String, String> REASONS = Map.ofEntries(
            Map.entry("air.gethit.", RULES),
            Map.entry("down.", RULES),
            Map.entry("fall.", RULES),
            Map.entry("liedown.", RULES),
            Map.entry("airjuggle", RULES),
            Map.entry("power", RULES),
            Map.entry("sparkno", EFFECTS),
            Map.entry("guard.sparkno", EFFECTS),
            Map.entry("shadowoffset", EFFECTS),
            Map.entry("intpersistindex", "every round resets variables"),
            Map.entry("floatpersistindex", "every round resets variables"),
            Map.entry("runjump.", "a jump has one speed"),
            Map.entry("height", "the push box is as tall as the hurt boxes, like the bundled fighters'"),
            Map.entry("attack.dist", "a fighter blocks at any distance"),
            Map.entry("proj.attack.dist", "a fighter blocks at any distance"),
            Map.entry("crouch.friction", "a fighter has one friction"));

    private final List<Section> sections;
    private final Location file;
    private final Findings findings;
    private final Set<Entry> used = new HashSet<>();

    Constants(List<Section> sections, Location file, Findings findings) {
        this.sections = sections;
        this.file = file;
        this.findings = findings;
    }

    /** Returns a part of a key's value, counted from 0, or the usual value if the character gives none. */
    Constant get(String section, String key, int part, double usual) {
        Optional<Entry> entry = entry(section, key);
        markUsed(section, key);
        OptionalDouble value = entry.map(found -> found.decimal(part)).orElse(OptionalDouble.empty());
        Location place = entry.map(Entry::place).orElse(file);
        if (entry.isPresent() && value.isEmpty()) {
            findings.approximated(place, key + " lacks a number, and gets " + Plain.number(usual));
        }
        return new Constant(findings.within(value.orElse(usual), -LARGEST, LARGEST, place, key), place);
    }

    void markUsed(String section, String key) {
        entry(section, key).ifPresent(used::add);
    }

    private Optional<Entry> entry(String section, String key) {
        return Section.first(sections, section).flatMap(found -> found.get(key));
    }

    /** Returns how much wider than their pixels sprites and boxes are. */
    double scaleX() {
        return scale("xscale");
    }

    double scaleY() {
        return scale("yscale");
    }

    private double scale(String key) {
        Constant scale = get("Size", key, 0, 1);
        return findings.within(scale.value(), 0.05, 20, scale.place(), key);
    }

    void reportUnused() {
        for (String title : SECTIONS) {
            for (Entry entry :
                    Section.first(sections, title).map(Section::entries).orElse(List.of())) {
                if (!used.contains(entry)) {
                    report(entry);
                }
            }
        }
    }

    private void report(Entry unused) {
        String reason = reason(unused.key());
        String message = "the constant " + unused.key() + ": " + reason;
        if (reason.equals(EFFECTS)) {
            findings.cosmetic(unused.place(), message);
        } else {
            findings.leftOut(unused.place(), message);
        }
    }

    private static String reason(String key) {
        return REASONS.entrySet().stream()
                .filter(reason -> key.startsWith(reason.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("a fighter has no such setting");
    }
}
