package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.mugen.Constants.Constant;
import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Action.Box;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What MUGEN's common states do with a character's constants and standard actions, as the keys of a fighter. */
final class Body {
    static final int STAND = 0;

    private static final int CROUCH = 11;
    private static final int PRE_JUMP = 40;
    private static final int JUMP = 41;
    private static final int DOWN = 5110;
    private static final int MAX_SPEED = 500;
    private static final int MAX_SIZE = 1000;
    private static final int MAX_BOXES = 64;
    private static final int MAX_TICKS = 60;
    private static final int LANDING_TICKS = 3;
    private static final int USUAL_WIDTH = 320;

    private final MugenCharacter character;
    private final Constants constants;
    private final Scales scales;
    private final Findings findings;

    Body(MugenCharacter character, Constants constants, Scales scales, Findings findings) {
        this.character = character;
        this.constants = constants;
        this.scales = scales;
        this.findings = findings;
    }

    Map<String, Object> keys() {
        double walk = speed("walk.fwd", 0, 2.4);
        double ground = width("ground", 15);
        double air = width("air", 12);
        Map<String, Object> keys = map(
                "health", scales.health(),
                "walk", map("forward", walk, "back", speed("walk.back", 0, 2.2), "side", walk),
                "jump", jump(),
                "gravity", length("Movement", "yaccel", 0, 0.44, 0.01, MAX_SPEED),
                "friction", friction());
        keys.put("standing", posture(ground, 1, STAND));
        keys.put("crouching", posture(ground, 0.65, CROUCH));
        keys.put("airborne", posture(air, 0.9, JUMP));
        keys.put("downed", posture(ground, 0.25, DOWN));
        return keys;
    }

    /** Returns the size of a [Velocity] constant in centimetres a tick. The usual value is for a screen 320 wide. */
    double speed(String key, int part, double usual) {
        return length("Velocity", key, part, usual, 0, MAX_SPEED);
    }

    double length(String section, String key, int part, double usual, double least, double most) {
        Constant given =
                constants.get(section, key, part, usual * character.def().localWidth() / USUAL_WIDTH);
        double cm = Math.abs(given.value()) * scales.cmPerPixel();
        return Plain.round(findings.within(cm, least, most, given.place(), key + " in centimetres"), 3);
    }

    private Map<String, Object> jump() {
        int prejump = character
                .action(PRE_JUMP)
                .map(action -> findings.within(action.ticks(), 1, MAX_TICKS, action.place(), "the time before a jump"))
                .orElse(3.0)
                .intValue();
        return map(
                "prejump", prejump,
                "up", speed("jump.neu", 1, 8.4),
                "forward", speed("jump.fwd", 0, 2.5),
                "back", speed("jump.back", 0, 2.55),
                "landing", LANDING_TICKS);
    }

    /** MUGEN keeps a share of the speed and we take an amount off it. The two stop a run in the same distance. */
    private double friction() {
        Constant kept = constants.get("Movement", "stand.friction", 0, 0.85);
        double share = 1 - findings.within(kept.value(), 0, 0.99, kept.place(), "stand.friction");
        findings.approximated(kept.place(), "stand.friction becomes a steady loss of speed, which stops a run as soon");
        return Math.max(0.1, Plain.round(speed("run.fwd", 0, 4.6) * share / 2, 2));
    }

    private double width(String where, int usual) {
        double width = length("Size", where + ".back", 0, usual, 0, MAX_SIZE / 2.0)
                + length("Size", where + ".front", 0, usual, 0, MAX_SIZE / 2.0);
        Constant back = constants.get("Size", where + ".back", 0, usual);
        if (back.value() != constants.get("Size", where + ".front", 0, usual).value()) {
            findings.approximated(back.place(), where + ".back and " + where + ".front differ; a push box is centred");
        }
        return Math.max(1, Plain.round(width * constants.scaleX(), 1));
    }

    private Map<String, Object> posture(double width, double usualShareOfHeight, int action) {
        List<Box> boxes = hurtBoxes(action);
        double top = boxes.stream().mapToDouble(box -> up(box.top())).max().orElse(0);
        double height = top > 0 ? top : Plain.round(scales.heightCm() * usualShareOfHeight, 1);
        height = Math.max(1, Math.min(MAX_SIZE, height));
        Map<String, Object> keys = map("width", Math.min(MAX_SIZE, width), "height", height);
        if (action == JUMP) {
            double feet =
                    boxes.stream().mapToDouble(box -> up(box.bottom())).min().orElse(height / 5);
            keys.put("bottom", Plain.round(Math.max(0, Math.min(height / 2, feet)), 1));
        }
        if (!boxes.isEmpty()) {
            keys.put("hurt", boxes.stream().map(this::box).toList());
        }
        return keys;
    }

    /** A posture has one set of boxes: that of the middle of a jump, and of the first frame of anything else. */
    private List<Box> hurtBoxes(int number) {
        Optional<Action> action = character.action(number);
        List<List<Box>> sets = action.stream()
                .flatMap(found -> found.frames().stream())
                .map(Action.Frame::hurtBoxes)
                .filter(boxes -> !boxes.isEmpty())
                .toList();
        if (sets.isEmpty()) {
            findings.approximated(
                    action.map(Action::place).orElse(character.airFile()),
                    "action " + number + " has no hurt boxes, so its posture gets one that fits the fighter's height");
            return List.of();
        }
        List<Box> chosen = sets.get(number == JUMP ? sets.size() / 2 : 0);
        if (chosen.size() > MAX_BOXES) {
            findings.leftOut(action.orElseThrow().place(), "the hurt boxes after the first " + MAX_BOXES);
        }
        if (sets.stream().anyMatch(boxes -> !boxes.equals(chosen))) {
            findings.approximated(
                    action.orElseThrow().place(),
                    "action " + number + " changes its hurt boxes as it plays; a posture has one set");
        }
        return chosen.stream().limit(MAX_BOXES).toList();
    }

    private Map<String, Object> box(Box box) {
        double across = scales.cmPerPixel() * constants.scaleX();
        return map(
                "x", size(box.left() * across),
                "y", up(box.bottom()),
                "width", size(((double) box.right() - box.left()) * across),
                "height", size(up(box.top()) - up(box.bottom())));
    }

    private double up(int y) {
        return size(-(double) y * scales.cmPerPixel() * constants.scaleY());
    }

    private static double size(double cm) {
        return Plain.round(Math.max(-10 * MAX_SIZE, Math.min(10 * MAX_SIZE, cm)), 1);
    }
}
