package dev.kumite.content;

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
     * @throws ProblemException with every unknown key, wrong value and missing required key
     */
    public static <K> Spec<K> read(Shape<K> shape, String text, String file) {
        return SpecReader.readWhole(shape, Yaml.parseMapping(text, file, new Allowance(), ""));
    }
}
