package dev.kumite.assets.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;

/** Reads figures that are declared as text, because they are measured, and gameplay's decimals stop at three places. */
public final class Measures {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?");

    private Measures() {}

    /** Uses a key's number, and notes at the key's place if it is none or is refused. */
    public static <K, T> Optional<T> read(Spec<K> spec, Key<K, String> key, Problems problems, DoubleFunction<T> use) {
        return problems.attempt(spec.where(key), () -> {
            String text = spec.get(key);
            if (!NUMBER.matcher(text).matches()) {
                throw new ProblemException(key + " needs a number such as 1.25, not " + Wording.quote(text));
            }
            return use.apply(Double.parseDouble(text));
        });
    }
}
