package dev.kumite.input;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The usual shape of a command: motions or a held direction, then buttons. It may lack either half. Immutable. */
final class Gesture implements Shape {
    final Buttons buttons;

    /** The single directions that were written. None if it has motions, or only buttons. */
    final int directions;

    /** Any of them will do. None if it reads only the direction held on the tick of its button. */
    final Motion[] motions;

    final @Nullable Trigger trigger;

    Gesture(Buttons buttons, int directions, List<Motion> motions, @Nullable Trigger trigger) {
        this.buttons = buttons;
        this.directions = directions;
        this.trigger = trigger;
        boolean timed = directions != DigitSets.NONE && (trigger == null || trigger.justFrame != Trigger.ANY_TICK);
        this.motions = timed ? new Motion[] {Motions.entering(directions)} : motions.toArray(Motion[]::new);
    }

    @Override
    public Tier tier() {
        if (hasMotion()) {
            return Arrays.stream(motions)
                    .map(motion -> motion.tier)
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
        }
        if (trigger == null) {
            return Tier.DIRECTION;
        }
        return trigger.size > 1 ? Tier.CHORD : trigger.plinkFrom != 0 ? Tier.PLINK : Tier.BUTTON;
    }

    @Override
    public boolean hasMotion() {
        return motions.length > 0 && directions == DigitSets.NONE;
    }

    @Override
    public boolean hasButton() {
        return trigger != null;
    }

    @Override
    public long pressMask() {
        return trigger == null || trigger.onRelease ? 0 : trigger.mask;
    }

    @Override
    public String print() {
        String stick = hasMotion()
                ? Arrays.stream(motions).map(motion -> motion.digits).collect(Collectors.joining("/"))
                : DigitSets.print(directions);
        return withTrigger(stick, "");
    }

    /** Appends the buttons to the directions, as some notation wrote those. */
    String withTrigger(String stick, String joiner) {
        if (trigger == null) {
            return stick;
        }
        if (trigger.justFrame != Trigger.ANY_TICK) {
            return stick + ":" + (trigger.justFrame > 0 ? Integer.toString(trigger.justFrame) : "")
                    + trigger.print(buttons);
        }
        return stick + (stick.isEmpty() ? "" : joiner) + trigger.print(buttons);
    }

    @Override
    public int historyTicks(Limits limits) {
        int ticks = 0;
        for (Motion motion : motions) {
            int charge = (motion.flags & MatchFlags.FROM_CHARGE) == 0 ? 0 : limits.get(Limit.CHARGE);
            ticks = Math.max(ticks, Math.max(motion.span(limits) + charge, History.ticksToHold(motion.steps(), 0)));
        }
        return ticks;
    }
}
