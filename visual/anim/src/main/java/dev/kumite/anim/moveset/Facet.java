package dev.kumite.anim.moveset;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A label on a row, such as {@code style=injured}. Letter case does not matter. Immutable. */
public final class Facet {
    private final String key;
    private final String value;
    private final String text;

    Facet(String key, String value) {
        this.key = key;
        this.value = value;
        text = key + "=" + value;
    }

    /**
     * Returns a facet.
     *
     * @throws ProblemException if a part is blank, or the key is {@code role} and the value is no {@link Role}
     */
    public static Facet of(String key, String value) {
        var facet =
                new Facet(key.strip().toLowerCase(Locale.ROOT), value.strip().toLowerCase(Locale.ROOT));
        if (facet.key.isEmpty() || facet.value.isEmpty() || facet.text.indexOf('=') != facet.text.lastIndexOf('=')) {
            throw malformed(facet.text);
        }
        if (facet.isRole()
                && Stream.of(Role.values()).noneMatch(role -> role.facet().equals(facet))) {
            List<String> roles =
                    Stream.of(Role.values()).map(role -> role.facet().value).toList();
            throw new ProblemException(Wording.unknown(Role.KEY, value, roles));
        }
        return facet;
    }

    /** Reads {@code key=value}, and refuses what {@link #of} does. */
    public static Facet parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 0) {
            throw malformed(text);
        }
        return of(text.substring(0, equals), text.substring(equals + 1));
    }

    private static ProblemException malformed(String text) {
        return new ProblemException("a facet needs one key and one value, as in role=loop, not " + Wording.quote(text));
    }

    /** Returns its key, in lower case. */
    public String key() {
        return key;
    }

    /** Returns its value, in lower case. */
    public String value() {
        return value;
    }

    boolean isRole() {
        return key.equals(Role.KEY);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Facet that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns {@code key=value}. Allocates nothing. */
    @Override
    public String toString() {
        return text;
    }
}
