package dev.kumite.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a player asks for special moves. Real motions work under every scheme, and deal full damage. Later releases may
 * add constants.
 */
public enum ControlScheme {
    /** Real motions only. */
    CLASSIC(1000),
    /** A direction and Special stands for a motion. */
    MODERN(800),
    /** Three attack buttons choose a move by distance and situation, from a table in the fighter's data. */
    DYNAMIC(800),
    /** Tapping one button follows an authored route while it connects. */
    EASY_COMBO(800);

    private static final String SPECIAL = "Special";

    private final int damageScale;

    ControlScheme(int damageScale) {
        this.damageScale = damageScale;
    }

    /** Returns the scale, in thousandths, on the damage of a move that the scheme entered for the player. */
    public int damageScale() {
        return damageScale;
    }

    /** Returns whether a player under this scheme has to enter a command as it is written. */
    public boolean needs(Command command) {
        return switch (this) {
            case CLASSIC -> true;
            case MODERN ->
                gesture(command)
                        .flatMap(gesture -> shortcut(command, gesture.buttons))
                        .isEmpty();
            case DYNAMIC, EASY_COMBO -> !command.hasMotion() || !command.hasButton();
        };
    }

    /**
     * Returns the direction and Special that by default stand for a command under {@link #MODERN}, with the command's
     * settings. A command of several buttons adds Assist, and a double motion adds HP. There is none under any other
     * scheme, for a command that lacks a well-known motion or a button, or if the buttons lack one that it needs.
     */
    public Optional<Command> shortcut(Command real, Buttons buttons) {
        Gesture gesture = gesture(real).orElse(null);
        if (this != MODERN || gesture == null || !gesture.hasMotion() || gesture.trigger == null) {
            return Optional.empty();
        }
        String direction = standIn(gesture.motions[0].digits);
        var words = new ArrayList<>(List.of(SPECIAL));
        if (real.tier == Tier.DOUBLE_MOTION || real.tier == Tier.DOUBLE_CIRCLE) {
            words.add("HP");
        } else if (gesture.trigger.size > 1) {
            words.add("Assist");
        }
        if (direction.isEmpty() || !words.stream().allMatch(buttons::has)) {
            return Optional.empty();
        }
        Command shortcut = Notation.parse(direction + String.join("+", words), buttons);
        return Optional.of(real.withShape(shortcut.shape).withNegativeEdge(false));
    }

    private static Optional<Gesture> gesture(Command command) {
        if (command.shape instanceof Sequence sequence) {
            return sequence.ways().get(0).likeness(sequence.buttons());
        }
        return command.shape instanceof Gesture gesture ? Optional.of(gesture) : Optional.empty();
    }

    private static String standIn(String motion) {
        return switch (motion) {
            case "236", "236236", "[2]8", "[2]828" -> "2";
            case "623", "[4]6", "[4]646" -> "6";
            case "214", "214214", "63214", "6321463214" -> "4";
            case "41236", "4123641236" -> "3";
            case "421" -> "1";
            case "360", "720", "22" -> "5";
            default -> "";
        };
    }
}
