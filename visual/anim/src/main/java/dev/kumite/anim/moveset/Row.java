package dev.kumite.anim.moveset;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One clip of a move set, and what it is good for. Immutable, and equal only to itself. No query of it allocates. */
public final class Row {
    /** The most facets on one row. */
    private static final int MAX_FACETS = 32;

    /** The greatest speed either way, in metres a second. */
    public static final int MAX_SPEED = Limits.mayChange(1000);

    /** The greatest turn rate either way, in radians a second. */
    public static final int MAX_TURN_RATE = Limits.mayChange(1000);

    private static final int MAX_EVENTS = 64;
    private static final int MAX_RATE = 100;
    private static final long FNV_PRIME = 0x100000001B3L;

    record Event(String name, double phase) {}

    /** In the order in which they are passed. */
    final List<Event> events;

    private final String name;
    private final String clip;
    private final long key;
    private final List<Facet> facets;
    private final double speed;
    private final double turnRate;
    private final double minRate;
    private final double maxRate;
    private final double footPhase;
    private final double lowestSpeed;
    private final double highestSpeed;
    private final boolean playsOnce;
    private final Location where;

    private Row(Builder builder) {
        key = keyOf(builder.name);
        name = builder.name;
        clip = builder.clip;
        facets = List.copyOf(builder.facets);
        speed = builder.speed;
        turnRate = builder.turnRate;
        minRate = builder.minRate;
        maxRate = builder.maxRate;
        footPhase = builder.footPhase;
        where = builder.where;
        events = builder.events.stream()
                .sorted(Comparator.comparingDouble(Event::phase))
                .toList();
        lowestSpeed = product(speed, speed < 0 ? maxRate : minRate);
        highestSpeed = product(speed, speed < 0 ? minRate : maxRate);
        playsOnce = Stream.of(Role.values()).anyMatch(role -> role.playsOnce() && facets.contains(role.facet()));
    }

    /** Multiplies as decimals, so that 1.4 x 1.15 and 2.3 x 0.7 are the same number, with no gap between them. */
    private static double product(double a, double b) {
        return BigDecimal.valueOf(a).multiply(BigDecimal.valueOf(b)).doubleValue();
    }

    /**
     * Begins a row.
     *
     * @param clip means whatever the function that baking is given takes it to mean
     * @throws ProblemException if either is blank
     */
    public static Builder builder(String name, String clip) {
        if (name.isBlank() || clip.isBlank()) {
            throw new ProblemException("a row needs a name and a clip that are not blank");
        }
        return new Builder(name, clip);
    }

    /** Returns the key of a name: 64-bit FNV-1a over its UTF-16 units. It never changes, so a network can send it. */
    public static long keyOf(String name) {
        long hash = Hashes.START;
        for (int i = 0; i < name.length(); i++) {
            hash = (hash ^ name.charAt(i)) * FNV_PRIME;
        }
        return hash;
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns its clip, as written. */
    public String clip() {
        return clip;
    }

    /** Returns {@link #keyOf} its name. */
    public long key() {
        return key;
    }

    /** Returns its facets, as written. */
    public List<Facet> facets() {
        return facets;
    }

    /** Returns whether it has a facet. */
    public boolean has(Facet facet) {
        return facets.contains(facet);
    }

    /** Returns the metres a second that the clip covers at rate 1. It is negative in reverse. */
    public double speed() {
        return speed;
    }

    /** Returns the radians a second by which the clip turns to the left. */
    public double turnRate() {
        return turnRate;
    }

    /** Returns the share of the clip, from 0 to 1, at which the leading foot lands. */
    public double footPhase() {
        return footPhase;
    }

    /** Returns the low end of the speeds that it can match, in metres a second. */
    public double lowestSpeed() {
        return lowestSpeed;
    }

    /** Returns the high end of the speeds that it can match, in metres a second. */
    public double highestSpeed() {
        return highestSpeed;
    }

    /** Returns whether its role is one that {@linkplain Role#playsOnce plays once}. A row with no role loops. */
    public boolean playsOnce() {
        return playsOnce;
    }

    /** Returns where it was written. */
    public Location where() {
        return where;
    }

    /** Returns the rate within its range that comes nearest to a query's speed. A row of speed 0 plays at 1. */
    public double rateFor(Query query) {
        if (speed == 0) {
            return 1;
        }
        return Math.max(minRate, Math.min(maxRate, query.hasSpeed() ? query.speed() / speed : 1));
    }

    @Override
    public String toString() {
        return name;
    }

    /**
     * Collects a row's figures. Each method throws {@link ProblemException} for what no row can have. Not thread-safe.
     */
    public static final class Builder {
        private final String name;
        private final String clip;
        private final Set<Facet> facets = new LinkedHashSet<>();
        private final List<Event> events = new ArrayList<>();
        private double speed;
        private double turnRate;
        private double minRate = 1;
        private double maxRate = 1;
        private double footPhase;
        private Location where = Location.NOWHERE;

        private Builder(String name, String clip) {
            this.name = name;
            this.clip = clip;
        }

        /** Adds a facet. A row has at most 32, and any key but {@code role} may have several values. */
        public Builder facet(Facet facet) {
            if (facet.isRole() && facets.stream().anyMatch(other -> other.isRole() && !other.equals(facet))) {
                throw new ProblemException("the row " + Wording.quote(name) + " has two roles; it can have one");
            }
            Limits.atMost("a row", facets.size() + 1, MAX_FACETS, "facets");
            facets.add(facet);
            return this;
        }

        /** Sets {@link Row#speed}, which is 0 by default. */
        public Builder speed(double metresASecond) {
            speed = Limits.within("speed", metresASecond, -MAX_SPEED, MAX_SPEED);
            return this;
        }

        /** Sets {@link Row#turnRate}, which is 0 by default. */
        public Builder turnRate(double radiansASecond) {
            turnRate = Limits.within("turnRate", radiansASecond, -MAX_TURN_RATE, MAX_TURN_RATE);
            return this;
        }

        /** Sets how slowly and how quickly the clip may be played. Both are 1 by default. */
        public Builder rates(double min, double max) {
            Limits.within("minRate", Limits.positive("minRate", min), 0, MAX_RATE);
            Limits.within("maxRate", Limits.positive("maxRate", max), 0, MAX_RATE);
            if (min > max) {
                throw new ProblemException("the row " + Wording.quote(name) + " has an empty rate range: minRate "
                        + Limits.plain(min) + " is above maxRate " + Limits.plain(max));
            }
            minRate = min;
            maxRate = max;
            return this;
        }

        /** Sets {@link Row#footPhase}, which is 0 by default. */
        public Builder footPhase(double share) {
            footPhase = Limits.within("footPhase", share, 0, 1);
            return this;
        }

        /** Raises an event each time that a share of the clip, from 0 to 1, is passed. A row has at most 64. */
        public Builder event(String eventName, double phase) {
            if (eventName.isBlank()) {
                throw new ProblemException("an event needs a name that is not blank");
            }
            Limits.atMost("a row", events.size() + 1, MAX_EVENTS, "events");
            events.add(new Event(eventName, Limits.within("phase", phase, 0, 1)));
            return this;
        }

        /** Notes where the row was written. */
        public Builder at(Location location) {
            where = location;
            return this;
        }

        /** Returns the row. */
        public Row build() {
            return new Row(this);
        }
    }
}
