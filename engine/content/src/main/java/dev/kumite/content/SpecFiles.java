package dev.kumite.content;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** Reads YAML of any {@link Shape}, with the limits and located problems that fighters' files have. */
public final class SpecFiles {
    private SpecFiles() {}

    /**
     * Reads a file's text.
     *
     * @param file is the name that problems show
     * @throws ProblemException with every unknown key, wrong value and missing required key
     */
    public static <K> Spec<K> read(Shape<K> shape, String text, String file) {
        var reader = new SpecReader();
        Spec<K> spec = reader.read(shape, Yaml.parseMapping(text, file, ""));
        reader.problems().throwIfAny();
        spec.check(reader.problems());
        reader.problems().throwIfAny();
        return spec;
    }
}
