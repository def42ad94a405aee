package dev.kumite.content.frames;

import java.util.Locale;
import java.util.stream.Stream;

/** What sort of move a row is. */
enum Category {
    NORMAL,
    THROW,
    GRAB,
    SPECIAL,
    SUPER;

    /** Goes by the Type cell, and by the input where that says nothing known. */
    static Category of(Row row, TableInput input) {
        String type = row.text(Column.TYPE).toLowerCase(Locale.ROOT);
        if (type.matches(".*(grab|command.?throw).*")) {
            return GRAB;
        }
        return Stream.of(SUPER, SPECIAL, THROW, NORMAL)
                .filter(category -> type.contains(category.tag()))
                .findFirst()
                .orElseGet(() -> byInput(input));
    }

    private static Category byInput(TableInput input) {
        if (input.stick().matches("236236|214214|\\[4]646|720")) {
            return SUPER;
        }
        if (input.stick().equals("360")) {
            return GRAB;
        }
        if (input.buttons().equals("LP+LK")) {
            return THROW;
        }
        return input.hasMotion() || input.buttons().matches(".*(\\+|PP|KK).*") ? SPECIAL : NORMAL;
    }

    /** Returns the tag by which cancels know such a move. */
    String tag() {
        return (this == GRAB ? SPECIAL : this).name().toLowerCase(Locale.ROOT);
    }
}
