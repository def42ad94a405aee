package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.bell;
import static dev.kumite.view.internal.body.Curves.fromFront;
import static dev.kumite.view.internal.body.Curves.point;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.step;

import dev.kumite.view.internal.body.Loft.Axis;
import dev.kumite.view.internal.body.Loft.Relief;
import dev.kumite.view.internal.body.Loft.Ring;
import java.util.List;
import java.util.stream.Stream;

/** The forms of the base body. Each row of a table is a ring: along, side, front, back, shift, and what muscle adds. */
final class Anatomy {
    /** Along the left arm. Its angles run from the front downward. */
    static final Axis ARM_AXIS = new Axis(point(0, 145, 0), point(1, 0, 0), point(0, 0, 1));

    /** Along the left foot, whose front is its top. */
    static final Axis FOOT_AXIS = new Axis(point(10, 0, 0), point(0, 0, 1), point(0, 1, 0));

    private static final double[][] TRUNK = {
        {83, 0, 0, 0, 0, 0},
        {86, 8, 6, 7.5, 0, 0},
        {92, 15.4, 8.8, 11.6, 0, 0},
        {99, 16, 9.4, 11.6, 0, 0},
        {106, 13.8, 9.4, 9, 0, 0},
        {112, 13, 9.4, 8.2, 0, 0},
        {118, 13.6, 9.9, 8.6, 0, 0.2},
        {124, 14.8, 10.4, 9.4, 0, 0.5},
        {128.5, 15.6, 10.4, 10, 0, 0.8},
        {132, 16.2, 10.6, 10.4, 0, 1},
        {136, 16.8, 10.4, 10.6, 0, 1.1},
        {141, 17.4, 9.4, 10.6, 0, 1},
        {146, 18.6, 7.4, 9.6, 0, 0.8},
        {150, 17, 5, 7.6, 0, 1.2},
        {153, 8, 2.8, 5.4, -0.4, 2},
        {156, 0, 0, 0, -2, 0}
    };

    private static final double[][] NECK = {
        {146, 5.8, 5.4, 5.6, -0.4, 0.8},
        {152, 4.7, 4.4, 4.8, -0.2, 0.8},
        {157, 4.3, 4.2, 4.4, 0.4, 0.7},
        {164, 4.6, 4.2, 5.2, 0.8, 0.5}
    };

    private static final double[][] ARM = {
        {14.2, 0, 0, 0, 0, 0},
        {15.4, 3.2, 3.6, 3.6, 0, 0.5},
        {18.2, 4.8, 5.4, 5.4, 0, 1},
        {22.4, 5.3, 5.8, 5.8, 0, 1.5},
        {26.5, 5.2, 5.2, 5.3, 0, 1.2},
        {30.5, 4.7, 4.7, 5, 0, 0.6},
        {35, 4.5, 5, 5, 0, 1.2},
        {40.5, 4.3, 4.9, 4.4, 0, 1.1},
        {46, 3.9, 3.8, 3.9, 0, 0.3},
        {50, 3.8, 3.6, 4.3, 0, 0.2},
        {54, 4, 4.2, 4.1, 0, 0.8},
        {59, 4, 4.4, 4.1, 0, 1},
        {66, 3.2, 3.6, 3.5, 0, 0.6},
        {73, 2.6, 3.1, 3.1, 0, 0.2},
        {78, 2.5, 3.2, 3.2, 0, 0.1}
    };

    private static final double[][] LEG = {
        {5, 3.3, 3.8, 3.8, 0, 0},
        {11, 3.2, 3.5, 3.5, 0, 0.1},
        {18, 3.4, 3.5, 3.9, 0, 0.2},
        {26, 4.4, 4.1, 5.3, 0, 0.4},
        {34, 5.3, 4.5, 6.7, 0, 0.7},
        {41, 5.2, 4.6, 6.2, 0, 0.5},
        {46, 5, 5.1, 5.1, 0, 0.2},
        {50, 5.3, 6.1, 5, 0, 0.2},
        {55, 5.7, 6, 5.6, 0, 0.3},
        {63, 6.8, 7.4, 6.7, 0, 0.7},
        {74, 7.9, 8.7, 8, 0, 0.9},
        {85, 8.4, 8.9, 9, 0, 0.6},
        {94, 7.6, 8, 8.8, 0, 0.2},
        {100, 4.8, 5.2, 5.6, 0, 0},
        {102.5, 0, 0, 0, 0, 0}
    };

    private static final double[][] FOOT = {
        {-6.4, 0, 0, 0, 3, 0},
        {-5.2, 3, 3.4, 3, 3, 0},
        {-1, 3.9, 6.8, 3, 3, 0},
        {4, 4.2, 6.2, 3, 3, 0},
        {9, 4.8, 3.8, 2.6, 2.6, 0},
        {14, 5.3, 2.6, 2.2, 2.2, 0},
        {18.5, 4.9, 2, 1.9, 1.9, 0},
        {20.8, 3.2, 1.3, 1.5, 1.7, 0},
        {21.6, 0, 0, 0, 1.7, 0}
    };

    private static final double[][] PALM = {
        {75.5, 2.2, 2.8, 2.8, 0, 0},
        {79, 2.8, 4.2, 4.2, 0, 0},
        {83, 2.7, 5.4, 5.3, 0, 0},
        {86.6, 2.2, 5.5, 5.4, 0, 0},
        {88, 0, 0, 0, 0, 0}
    };

    /** Here the last column is what a heavy jaw adds. */
    private static final double[][] HEAD = {
        {155, 0, 0, 0, 6.4, 0},
        {155.4, 1.5, 1.6, 2.6, 6.5, 1},
        {156.6, 3.3, 3.6, 4.6, 4.9, 1.1},
        {158.2, 4.9, 5.6, 5.4, 3.2, 1},
        {160.2, 6.3, 7.5, 6, 2.2, 0.7},
        {162.5, 7.3, 8.7, 7.2, 1.4, 0.3},
        {165, 7.7, 9, 8.6, 1, 0.1},
        {168, 8, 8.6, 9.6, 1, 0},
        {171, 8.1, 9.3, 10, 1, 0},
        {174, 7.7, 8.8, 9.6, 1, 0},
        {177, 6.2, 7, 7.9, 0.8, 0},
        {179, 3.8, 4.3, 4.9, 0.6, 0},
        {180, 0, 0, 0, 0.5, 0}
    };

    private Anatomy() {}

    static Loft trunk(Build build) {
        return new Loft(Axis.upright(0), 20, 0.88f, rings(TRUNK, build.muscle()), (y, degrees) -> {
            float round = fromFront(degrees);
            float chest = step(127.5f, 132.5f, y) * step(149, 136, y) * bell(round, 28, 26);
            float bust = step(126, 132, y) * step(146, 133, y) * bell(round, 24, 27);
            float belly = bell(y, 113, 12) * (0.3f + 0.7f * bell(round, 0, 65));
            float waist = bell(y, 113, 11) * (7 + 6 * sin(round));
            float spine = step(100, 112, y) * bell(round, 180, 12);
            return build.muscle() * (1.5f * chest - 0.9f * spine)
                    + 4.6f * build.bust() * bust
                    + 6 * build.belly() * belly
                    + (build.waist() - 1) * waist;
        });
    }

    static Loft neck(Build build) {
        return new Loft(Axis.upright(0), 10, 1, rings(NECK, build.muscle()), Relief.NONE);
    }

    static Loft arm(Build build) {
        return new Loft(ARM_AXIS, 10, 1, rings(ARM, build.muscle()), Relief.NONE);
    }

    static Loft leg(Build build) {
        return new Loft(Axis.upright(10), 12, 1, rings(LEG, build.muscle()), Relief.NONE);
    }

    static Loft foot() {
        return new Loft(FOOT_AXIS, 8, 0.7f, rings(FOOT, 0), Relief.NONE);
    }

    static Loft palm() {
        return new Loft(ARM_AXIS, 8, 0.7f, rings(PALM, 0), Relief.NONE);
    }

    static Loft head(float jaw) {
        return new Loft(Axis.upright(0), 24, 1, rings(HEAD, jaw), Relief.NONE);
    }

    private static List<Ring> rings(double[][] table, float swell) {
        return Stream.of(table)
                .map(row -> {
                    double more = row[5] * swell;
                    return new Ring(row[0], row[1] + more, row[2] + more * 0.8, row[3] + more * 0.8, row[4]);
                })
                .toList();
    }
}
