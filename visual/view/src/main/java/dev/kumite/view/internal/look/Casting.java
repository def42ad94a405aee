package dev.kumite.view.internal.look;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.VictimDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.Hints;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Picks one of the shared clips for a move that names none, from its boxes, its input and its timing. */
final class Casting {
    static final String THROW_FORWARD = "throw-forward";
    static final String THROW_OVER = "throw-over";

    private static final int QUICK_TICKS = 5;
    private static final int POKE_TICKS = 6;
    private static final int HEAVY_TICKS = 10;
    private static final int WAIST = Fixed.of(70);
    private static final int CHEST = Fixed.of(112);
    private static final int OVERHEAD = Fixed.of(170);

    private Casting() {}

    /** Returns a clip's name, which is empty if the posture says all. */
    static String clipFor(Move move) {
        List<Spec<VictimDef>> grips = each(move, WindowDef.VICTIM).toList();
        if (!grips.isEmpty()) {
            return grips.stream().anyMatch(grip -> grip.fixed(VictimDef.X) < 0) ? THROW_OVER : THROW_FORWARD;
        }
        if (move.hits().stream().anyMatch(hit -> hit.kind() == HitKind.THROW)) {
            return "grab";
        }
        if (move.startup() == 0) {
            return withoutAttack(move);
        }
        return move.hits().stream()
                .map(Hit::boxes)
                .flatMap(List::stream)
                .findFirst()
                .map(box -> strike(move, box))
                .orElse(isAerial(move) ? "air-punch" : crouches(move) ? "crouch-punch" : "cast");
    }

    private static String withoutAttack(Move move) {
        int ahead = speed(move, VelocityDef.X);
        if (move.definition().get(MoveDef.FROM).contains("knockdown")) {
            return "quick-rise";
        } else if (move.tags().contains("jump") || speed(move, VelocityDef.Y) > 0) {
            return isAerial(move) ? "" : "pre-jump";
        } else if (isAerial(move)) {
            return ahead > 0 ? "air-dash" : ahead < 0 ? "air-backdash" : "";
        } else if (ahead != 0) {
            return ahead < 0 ? "backdash" : crouches(move) ? "crouch-dash" : "dash";
        } else if (speed(move, VelocityDef.Z) != 0) {
            return speed(move, VelocityDef.Z) > 0 ? "sidestep-left" : "sidestep-right";
        } else if (crouches(move)) {
            return "";
        }
        return move.answersTo("taunt") ? "taunt" : "brace";
    }

    private static String strike(Move move, Box box) {
        String limb = move.look().getOrDefault(Hints.written(move.look(), "limb"), kicks(move) ? "foot" : "hand");
        boolean aerial = isAerial(move);
        return switch (limb.toLowerCase(Locale.ROOT)) {
            case "elbow" -> aerial ? "air-elbow" : "elbow";
            case "knee" -> aerial ? "air-knee" : "knee";
            case "head" -> "headbutt";
            case "body" -> aerial ? "splash" : "barge";
            case "both_hands" -> "cast";
            case "foot" -> aerial ? "air-kick" : kick(move, box);
            default -> aerial ? (move.startup() <= QUICK_TICKS ? "air-jab" : "air-punch") : punch(move, box);
        };
    }

    private static String punch(Move move, Box box) {
        boolean quick = move.startup() <= QUICK_TICKS;
        if (speed(move, VelocityDef.Y) > 0) {
            return "rising-punch";
        } else if (box.y() + box.height() > OVERHEAD && box.height() > box.width()) {
            return crouches(move) ? "crouch-uppercut" : "standing-uppercut";
        } else if (crouches(move)) {
            return quick ? "crouch-jab" : "crouch-punch";
        }
        return quick ? "jab" : move.startup() < HEAVY_TICKS ? "cross" : "power-punch";
    }

    private static String kick(Move move, Box box) {
        int middle = box.y() + box.height() / 2;
        if (speed(move, VelocityDef.Y) > 0) {
            return "rising-kick";
        } else if (crouches(move) && middle < WAIST) {
            return move.startup() <= POKE_TICKS
                    ? "crouch-poke"
                    : move.startup() < HEAVY_TICKS ? "crouch-kick" : "sweep";
        }
        return middle < WAIST ? "shin-kick" : middle < CHEST ? "front-kick" : "roundhouse";
    }

    private static boolean kicks(Move move) {
        String input = move.definition().find(MoveDef.INPUT).orElse("").toUpperCase(Locale.ROOT);
        return input.matches(".*K(?![A-JN-Z]).*") && !input.matches(".*[LMHR\\d]P.*");
    }

    private static boolean isAerial(Move move) {
        return move.startsInAir() && !move.startsOnGround();
    }

    private static boolean crouches(Move move) {
        return move.definition()
                .find(MoveDef.POSTURE)
                .map(posture -> posture == Posture.CROUCHING)
                .orElseGet(() -> move.command()
                        .filter(command -> command.direction().up() < 0)
                        .isPresent());
    }

    /** Returns the first speed that the move sets along an axis. */
    private static int speed(Move move, Key<VelocityDef, Decimal> axis) {
        return each(move, WindowDef.VELOCITY)
                .mapToInt(velocity -> velocity.fixed(axis, 0))
                .filter(speed -> speed != 0)
                .findFirst()
                .orElse(0);
    }

    private static <V> Stream<V> each(Move move, Key<WindowDef, V> key) {
        return move.definition().get(MoveDef.TIMELINE).stream().flatMap(window -> window.find(key).stream());
    }
}
