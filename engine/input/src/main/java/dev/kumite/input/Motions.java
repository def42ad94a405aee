package dev.kumite.input;

import dev.kumite.input.Stroke.Between;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in motions and their names, and the rules by which any other digits become a motion. */
final class Motions {
    /** A name, and the digits that it stands for. A motion prints by the first name that it has. */
    record Name(String word, String digits) {}

    static final List<Name> NAMES = List.of(
            new Name("qcf", "236"),
            new Name("qcb", "214"),
            new Name("dp", "623"),
            new Name("srk", "623"),
            new Name("rdp", "421"),
            new Name("hcf", "41236"),
            new Name("hcb", "63214"),
            new Name("qcfx2", "236236"),
            new Name("qcbx2", "214214"),
            new Name("hcfx2", "4123641236"),
            new Name("hcbx2", "6321463214"),
            new Name("spd", "360"),
            new Name("spdx2", "720"),
            new Name("chargeback", "[4]6"),
            new Name("chargedown", "[2]8"),
            new Name("dash", "66"),
            new Name("ff", "66"),
            new Name("backdash", "44"),
            new Name("bb", "44"),
            new Name("dd", "22"),
            new Name("dfdf", "33"),
            new Name("tk", "2369"),
            new Name("kbd", "4414"),
            new Name("cd", "6523"),
            new Name("wavedash", "66523"),
            new Name("iws", "235"),
            new Name("sidewalkup", "8[8]"),
            new Name("sidewalkdown", "2[2]"));

    private static final String CLOCKWISE = "6248";
    private static final String ANTICLOCKWISE = "4268";
    private static final int LENIENT_CARDINALS = 3;

    private Motions() {}

    /** Returns the motion that numpad digits mean, or null if they mean none. */
    static @Nullable Motion of(String digits) {
        return switch (digits) {
            case "623" -> dragonPunch(digits, "236");
            case "421" -> dragonPunch(digits, "214");
            case "360" -> circle(digits, Tier.CIRCLE, 1);
            case "720" -> circle(digits, Tier.DOUBLE_CIRCLE, 2);
            case "2369", "2147" -> tigerKnee(digits);
            case "4414", "45414" -> backdashCancel();
            case "6523" -> crouchDash();
            case "66523", "656523" -> waveDash();
            case "235" -> whileStanding();
            case "8[8]", "2[2]" -> sidewalk(digits);
            default -> {
                if (digits.contains("55") || !digits.matches("(\\[[1-46-9]]|[1-9])[1-9]+")) {
                    yield null;
                }
                yield digits.startsWith("[") ? charge(digits) : plain(digits);
            }
        };
    }

    /** Returns the one-step motion of entering any of these digits. */
    static Motion entering(int digits) {
        return new Motion(DigitSets.print(digits), Tier.DIRECTION, 0, Stroke.anyOf(digits));
    }

    private static Motion plain(String written) {
        String digits = written.replaceAll("([^5])5(?=\\1)", "$1");
        return new Motion(digits, Tier.ofSteps(digits.length()), 0, opened(strokes(digits)));
    }

    private static Stroke[] strokes(String digits) {
        var strokes = new Stroke[digits.length()];
        for (int i = 0; i < strokes.length; i++) {
            int digit = digitAt(digits, i);
            if (i + 1 < strokes.length && digitAt(digits, i + 1) == digit) {
                strokes[i] = Stroke.tap(digit);
            } else {
                strokes[i] = i > 0 && digitAt(digits, i - 1) == digit ? Stroke.exactly(digit) : Stroke.toward(digit);
            }
        }
        return strokes;
    }

    private static Stroke[] opened(Stroke[] strokes) {
        if (strokes[0].between() == Between.ANYTHING) {
            strokes[0] = strokes[0].opening();
        }
        return strokes;
    }

    private static Motion charge(String digits) {
        int charged = digitAt(digits, 1);
        Stroke[] release = strokes(digits.substring("[4]".length()));
        if (Numpad.ofDigit(charged).forward() < 0 && release[0].between() == Between.ANYTHING) {
            release[0] = Stroke.exactly(release[0].digit());
        }
        Stroke[] route = Stream.concat(Stream.of(Stroke.charge(charged)), Arrays.stream(release))
                .toArray(Stroke[]::new);
        Tier tier = release.length > 2 ? Tier.DOUBLE_MOTION : Tier.QUARTER_CIRCLE;
        return new Motion(digits, tier, MatchFlags.FROM_CHARGE, route);
    }

    private static Motion dragonPunch(String digits, String quarterCircle) {
        Stroke[] route = strokes(digits);
        route[0] = Stroke.exactly(digitAt(digits, 0)).opening();
        Stroke[][] routes = {route};
        return new Motion(digits, Tier.DRAGON_PUNCH, 0, routes, routes, plain(quarterCircle));
    }

    private static Motion circle(String digits, Tier tier, int turns) {
        return new Motion(
                digits, tier, 0, circles(turns * CLOCKWISE.length()), circles(turns * LENIENT_CARDINALS), null);
    }

    private static Stroke[][] circles(int cardinals) {
        var routes = new ArrayList<Stroke[]>();
        for (String order : List.of(CLOCKWISE, ANTICLOCKWISE)) {
            for (int start = 0; start < order.length(); start++) {
                var route = new Stroke[cardinals];
                for (int i = 0; i < cardinals; i++) {
                    route[i] = Stroke.exactly(digitAt(order, (start + i) % order.length()));
                }
                route[cardinals - 1] = route[cardinals - 1].within(Limit.CIRCLE_TRIGGER);
                routes.add(opened(route));
            }
        }
        return routes.toArray(Stroke[][]::new);
    }

    private static Motion tigerKnee(String digits) {
        Stroke[] route = opened(strokes(digits));
        route[route.length - 1] = route[route.length - 1].then(Between.NOTHING);
        return new Motion(digits, Tier.HALF_CIRCLE, MatchFlags.JUMP_CANCEL, route);
    }

    private static Motion backdashCancel() {
        return new Motion(
                "4414",
                Tier.TECHNIQUE,
                MatchFlags.CANCELS_BACKDASH,
                Stroke.tap(4),
                Stroke.exactly(4).within(Limit.BACKDASH_CANCEL),
                Stroke.anyOf(DigitSets.only(1) | DigitSets.only(2)).within(Limit.BACKDASH_CANCEL),
                Stroke.exactly(4));
    }

    private static Motion crouchDash() {
        return new Motion("6523", Tier.TECHNIQUE, 0, dashing(6).opening(), dashing(5), dashing(2), Stroke.exactly(3));
    }

    private static Motion waveDash() {
        return new Motion(
                "66523",
                Tier.TECHNIQUE,
                MatchFlags.CHAINS_CROUCH_DASH,
                Stroke.tap(6),
                dashing(6),
                dashing(5),
                dashing(2),
                Stroke.exactly(3));
    }

    private static Stroke dashing(int digit) {
        return Stroke.exactly(digit).within(Limit.CROUCH_DASH);
    }

    private static Motion whileStanding() {
        return new Motion(
                "235",
                Tier.TECHNIQUE,
                MatchFlags.WHILE_STANDING,
                Stroke.toward(2).opening(),
                Stroke.exactly(3),
                Stroke.exactly(5).within(Limit.WHILE_STANDING));
    }

    private static Motion sidewalk(String digits) {
        Stroke way = Stroke.exactly(digitAt(digits, 0)).then(Between.NOTHING);
        Stroke pause = Stroke.exactly(5).then(Between.NOTHING);
        return new Motion(
                digits, Tier.TECHNIQUE, 0, way.within(Limit.STEP_CANCEL), pause.within(Limit.STEP_CANCEL), way);
    }

    private static int digitAt(String digits, int index) {
        return digits.charAt(index) - '0';
    }
}
