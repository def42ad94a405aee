package dev.kumite.content.frames;

import dev.kumite.core.problem.ProblemException;

/** What a row describes, before it is written as a move. */
record Attack(Row row, TableInput input, Category category, Form form, Timing timing) {
    /** An active window this long in a special belongs to something that it leaves behind, not to the fighter. */
    private static final int LINGERING_TICKS = 30;

    /** How the damage is delivered. */
    enum Form {
        STRIKE,
        THROW,
        PROJECTILE,
        LINGERING
    }

    static Attack of(Row row) {
        row.requireSound();
        TableInput input = TableInput.of(row);
        Timing timing = Timing.of(row, input);
        if (row.has(Column.DAMAGE) && row.figure(Column.DAMAGE).isEmpty()) {
            throw new ProblemException("Damage is empty, and a table cannot say what else a move does");
        }
        Category category = Category.of(row, input);
        return new Attack(row, input, category, form(row, input, category, timing), timing);
    }

    private static Form form(Row row, TableInput input, Category category, Timing timing) {
        boolean blockable = !row.figure(Column.BLOCKSTUN).isEmpty()
                || !row.figure(Column.ON_BLOCK).isEmpty();
        boolean special = category == Category.SPECIAL || category == Category.SUPER;
        if (row.figure(Column.ACTIVE).isEmpty()) {
            if (!special) {
                throw Row.missing(Column.ACTIVE);
            }
            return Form.PROJECTILE;
        }
        if (category == Category.THROW
                || category == Category.GRAB
                || (!blockable && input.stick().matches("360|720"))) {
            return Form.THROW;
        }
        boolean lingers = special && blockable && timing.spans().size() == 1 && timing.active() >= LINGERING_TICKS;
        return lingers ? Form.LINGERING : Form.STRIKE;
    }

    boolean spawns() {
        return form == Form.PROJECTILE || form == Form.LINGERING;
    }

    /** Returns the timing of the fighter's own move. */
    Timing ownTiming() {
        return spawns() ? timing.ofLaunching() : timing;
    }

    /** Returns 0 for a light button, 1 for a medium one or any, and 2 for a heavy one or several. */
    int strength() {
        String buttons = input.buttons();
        return buttons.matches("L[PK]") ? 0 : buttons.matches("M?[PK]") ? 1 : 2;
    }

    boolean isKick() {
        return input.buttons().endsWith("K");
    }

    boolean isCrouching() {
        return !input.isAirborne() && input.stick().matches("[12]");
    }

    /** Returns whether the table's landing recovery and the motion suggest an uppercut. */
    boolean rises() {
        return form == Form.STRIKE
                && !input.isAirborne()
                && timing.landing() > 0
                && !input.stick().equals("214");
    }
}
