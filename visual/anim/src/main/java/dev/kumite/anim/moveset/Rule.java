package dev.kumite.anim.moveset;

import dev.kumite.core.problem.Location;
import java.util.List;

/** The transition between rows that have certain facets. Immutable, and equal only to itself. */
public final class Rule {
    private final List<Facet> from;
    private final List<Facet> to;
    final Transition transition;
    final List<String> mask;
    final Location where;

    private Rule(List<Facet> from, List<Facet> to, Transition transition, List<String> mask, Location where) {
        this.from = List.copyOf(from);
        this.to = List.copyOf(to);
        this.transition = transition;
        this.mask = List.copyOf(mask);
        this.where = where;
    }

    /** Returns a rule for when the old and the new row each have all of these facets. An empty list matches any row. */
    public static Rule of(List<Facet> from, List<Facet> to, Transition transition) {
        return new Rule(from, to, transition, List.of(), Location.NOWHERE);
    }

    /** Returns this rule with a {@linkplain Transition#withMask mask} of these joints and all under them, on any rig. */
    public Rule withMask(List<String> joints) {
        return new Rule(from, to, transition, joints, where);
    }

    /** Returns this rule with the place that a problem with its mask shows. */
    public Rule at(Location location) {
        return new Rule(from, to, transition, mask, location);
    }

    boolean matches(Row old, Row next) {
        return hasAll(old, from) && hasAll(next, to);
    }

    /** By index, since an iterator would be allocated. */
    private static boolean hasAll(Row row, List<Facet> facets) {
        for (int i = 0; i < facets.size(); i++) {
            if (!row.has(facets.get(i))) {
                return false;
            }
        }
        return true;
    }
}
