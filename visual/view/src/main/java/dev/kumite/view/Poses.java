package dev.kumite.view;

/** The key poses. Callers copy them and never change them. */
final class Poses {
    private static final float FLOOR = Pose.ANKLE;

    static final Pose STAND =
            new Pose().trunk(-3, 86, 8, 42).hands(38, -3, 17, -9).feet(25, FLOOR, -29, FLOOR);
    static final Pose CROUCH =
            new Pose().trunk(-12, 40, 26, 36).hands(31, -3, 15, -8).feet(24, FLOOR, -24, FLOOR);
    static final Pose DIP = new Pose().set(STAND).toward(CROUCH, 0.5f);
    static final Pose DASH =
            new Pose().trunk(6, 74, 32, 25).hands(26, -12, -16, -26).feet(40, 10, -46, 20);
    static final Pose BACK_DASH =
            new Pose().trunk(-8, 84, -8, 45).hands(34, -2, 18, -6).feet(36, 16, -32, 10);
    static final Pose LEAP =
            new Pose().trunk(0, 94, 2, 35).hands(28, 12, 10, -16).feet(16, 34, -14, 10);
    static final Pose TUCK =
            new Pose().trunk(-4, 88, 22, 30).hands(30, -8, 16, -12).feet(22, 48, -8, 40);
    static final Pose FLUNG =
            new Pose().trunk(6, 78, -55, 15).hands(34, 22, 22, -36).feet(66, 62, 48, 20);
    static final Pose HELD =
            new Pose().trunk(-6, 92, -14, 10).hands(26, -30, 4, -48).feet(10, 16, -18, 12);
    static final Pose LYING =
            new Pose().trunk(6, 14, -88, 0).hands(-34, -6, 46, -8).feet(70, FLOOR, 88, FLOOR);
    static final Pose SITTING =
            new Pose().trunk(-8, 20, -12, 20).hands(30, -24, -14, -56).feet(44, FLOOR, 26, FLOOR);
    static final Pose TRIUMPH =
            new Pose().trunk(0, 91, -4, 62).hands(16, 52, -2, -42).feet(19, FLOOR, -21, FLOOR);

    private Poses() {}
}
