package dev.kumite.assets.internal.aseprite;

import dev.kumite.fight.define.Posture;
import dev.kumite.input.Buttons;
import dev.kumite.input.Command;
import dev.kumite.input.Notation;
import dev.kumite.input.NotationException;
import java.util.Optional;

/** A move's command, and what it suggests about the move. */
record Input(Command command) {
    /** Reads a command that has a button. It takes {@code st.}, {@code cr.} and a bare {@code j}, as players write. */
    static Optional<Input> of(String written) {
        String text = written.strip()
                .replaceFirst("(?i)^st?\\.", "5")
                .replaceFirst("(?i)^cr?\\.", "2")
                .replaceFirst("(?i)^j\\.?5?(?=[LMH][PK]$)", "j.")
                .replaceFirst("(?i)^j(?=[1-9])", "j.")
                .replaceFirst("(?i)^(?=[LMH][PK]$)", "5");
        try {
            return Optional.of(Notation.parse(text, Buttons.SIX))
                    .filter(Command::hasButton)
                    .map(Input::new);
        } catch (NotationException notACommand) {
            return Optional.empty();
        }
    }

    String text() {
        return Notation.numpad(command);
    }

    boolean isSpecial() {
        return command.hasMotion();
    }

    /** Returns 0 for a light button, 2 for a heavy one, and otherwise 1. */
    int strength() {
        return text().matches(".*L[PK]") ? 0 : text().matches(".*H[PK]") ? 2 : 1;
    }

    boolean isKick() {
        return text().endsWith("K");
    }

    Posture posture() {
        if (command.airborne()) {
            return Posture.AIRBORNE;
        }
        return command.direction().up() < 0 ? Posture.CROUCHING : Posture.STANDING;
    }
}
