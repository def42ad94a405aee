package dev.kumite.content.internal.yaml;

import dev.kumite.content.internal.yaml.Node.Mapping;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** Reads YAML of any {@link Shape}, with the limits and located problems that fighters' files have. Thread-safe. */
public final class SpecFiles {
    private SpecFiles() {}

    /**
     * Reads a file's text.
     *
     * @param file is the name that problems show
     * @throws ProblemException with every unknown key, wrong value and missing required key. A file whose {@code version}
     *     or {@code kumite} is past that key's range is refused for that alone
     */
    public static <K> Spec<K> read(Shape<K> shape, String text, String file) {
        return read(shape, text, file, new Allowance());
    }

    /** Reads a file that is part of a larger load. */
    public static <K> Spec<K> read(Shape<K> shape, String text, String file, Allowance allowance) {
        Mapping keys = Yaml.parseMapping(text, file, allowance, "");
        shape.find("version")
                .or(() -> shape.find("kumite"))
                .ifPresent(version -> SpecReader.refuseLater(version, keys));
        var reader = new SpecReader();
        Spec<K> spec = reader.read(shape, keys);
        reader.problems().throwIfAny();
        spec.check(reader.problems());
        reader.problems().throwIfAny();
        return spec;
    }
}
