package dev.kumite.input;

import org.jspecify.annotations.Nullable;

/** A way to move the stick: one or more routes of strokes, any of which will do. Immutable. */
final class Motion {
    /** How numpad notation writes it. */
    final String digits;

    final Tier tier;
    final int flags;
    private final Stroke[][] routes;
    private final Stroke[][] lenientRoutes;

    /** For a dragon punch, the quarter circle that it can run on into. */
    final @Nullable Motion runsInto;

    Motion(String digits, Tier tier, int flags, Stroke... route) {
        this(digits, tier, flags, new Stroke[][] {route}, new Stroke[][] {route}, null);
    }

    Motion(
            String digits,
            Tier tier,
            int flags,
            Stroke[][] routes,
            Stroke[][] lenientRoutes,
            @Nullable Motion runsInto) {
        this.digits = digits;
        this.tier = tier;
        this.flags = flags;
        this.routes = routes;
        this.lenientRoutes = lenientRoutes;
        this.runsInto = runsInto;
    }

    Stroke[][] routes(Command command) {
        return command.lenientCircle() ? lenientRoutes : routes;
    }

    int span(Limits limits) {
        return limits.get(Limit.SPAN) * (tier == Tier.DOUBLE_CIRCLE ? 2 : 1);
    }

    int steps() {
        return routes[0].length;
    }
}
