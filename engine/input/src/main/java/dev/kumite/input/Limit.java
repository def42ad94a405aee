package dev.kumite.input;

/** One of the timing limits of commands, in ticks. Every limit is inclusive. Later releases may add constants. */
public enum Limit {
    GAP("gap", 10, 1, 600, "from the start of one step to the start of the next, or to the button"),
    SPAN("span", 45, 1, 600, "from the first step to the button; doubled for a 720"),
    CHARGE("charge", 60, 1, 600, "for which a charge must be held"),
    GRACE("grace", 9, 0, 600, "from letting go of a charge to the step that releases it"),
    CIRCLE_TRIGGER("circleTrigger", 6, 0, 600, "from the last step of a circle to the button"),
    DOUBLE_TAP("doubleTap", 12, 2, 600, "from the start of a first tap to the start of the second"),
    BACKDASH_CANCEL("backdashCancel", 8, 1, 600, "for each step that cancels a backdash"),
    CROUCH_DASH("crouchDash", 8, 1, 600, "for each step of a crouch dash"),
    WHILE_STANDING("whileStanding", 2, 0, 600, "from reaching neutral to the button of an instant while-standing"),
    STEP_CANCEL("stepCancel", 5, 1, 600, "for the tap of a sidewalk, and for the neutral after it"),
    PLINK("plink", 2, 1, 10, "from the first button of a plink to the second"),
    CHORD("chord", 1, 0, 10, "from the first button of a chord to the last"),
    JUST_FRAME("justFrame", 0, 0, 10, "by which a just frame may be late"),
    WALK("walk", 10, 1, 600, "for which a dragon punch's first direction may be held before it counts as a walk"),
    PRE_JUMP("preJump", 5, 0, 60, "added to the buffer window of a tiger knee, to outlast pre-jump");

    private final String key;
    private final int defaultTicks;
    private final int min;
    private final int max;
    private final String description;

    Limit(String key, int defaultTicks, int min, int max, String description) {
        this.key = key;
        this.defaultTicks = defaultTicks;
        this.min = min;
        this.max = max;
        this.description = description;
    }

    /** Returns its key in content files. */
    public String key() {
        return key;
    }

    /** Returns what it measures, as a phrase that starts "ticks". */
    public String description() {
        return "ticks " + description;
    }

    /** Returns its value where nothing sets another. */
    public int defaultTicks() {
        return defaultTicks;
    }

    /** Returns the least that it may be set to. */
    public int min() {
        return min;
    }

    /** Returns the most that it may be set to. */
    public int max() {
        return max;
    }

    @SuppressWarnings("EnumOrdinal") // It indexes an array built from values(), and is never stored.
    int index() {
        return ordinal();
    }
}
