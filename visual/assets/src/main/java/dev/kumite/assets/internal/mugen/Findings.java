package dev.kumite.assets.internal.mugen;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.mugen.Finding.Kind;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects what goes into the report. */
final class Findings {
    private static final Comparator<Finding> BY_PLACE = Comparator.comparing(Finding::kind)
            .thenComparing(finding -> finding.place().file())
            .thenComparingInt(finding -> finding.place().line());

    /** What the readers skipped or mended. */
    final Problems warnings = new Problems();

    private final Set<Finding> found = new LinkedHashSet<>();

    void missing(Location place, String message) {
        add(place, Kind.MISSING, message);
    }

    void leftOut(Location place, String message) {
        add(place, Kind.LEFT_OUT, message);
    }

    void cosmetic(Location place, String message) {
        add(place, Kind.COSMETIC, message);
    }

    void approximated(Location place, String message) {
        add(place, Kind.APPROXIMATED, message);
    }

    /** Reads something that a fighter can do without, and leaves it out if it is refused. */
    <T> Optional<T> unlessRefused(String what, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (ProblemException refusal) {
            refusal.problems().forEach(problem -> leftOut(problem.location(), what + ": " + problem.message()));
            return Optional.empty();
        }
    }

    /** Returns a number within limits, and reports it if that is not the one given. */
    double within(double value, double least, double most, Location place, String what) {
        double kept = Double.isNaN(value) ? least : Math.max(least, Math.min(most, value));
        if (kept != value) {
            approximated(place, what + " is out of range, and becomes " + Plain.number(kept));
        }
        return kept;
    }

    List<Finding> list() {
        warnings.list().forEach(warning -> add(warning.location(), Kind.WARNING, warning.message()));
        return found.stream().sorted(BY_PLACE).toList();
    }

    private void add(Location place, Kind kind, String message) {
        found.add(new Finding(new Location(place.file(), place.line(), 0), kind, Wording.plain(message)));
    }
}
