package dev.kumite.gdx.device;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.input.Buttons;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One person's set-up. Immutable, and equal to any other with the same bindings and dead zone. */
public final class Controls {
    /** The smallest dead zone, in percent. It may change, so it is no compile-time constant. */
    public static final int MIN_DEAD_ZONE = Integer.valueOf(5);

    /** The largest dead zone, in percent. It may change too. */
    public static final int MAX_DEAD_ZONE = Integer.valueOf(90);

    private static final int USUAL_DEAD_ZONE = 35;

    /** For each of {@link Actions#of} six buttons, and last for the throw. */
    private static final List<List<Integer>> KEYS = List.of(
            List.of(
                    Keys.W, Keys.A, Keys.S, Keys.D, Keys.R, Keys.T, Keys.Y, Keys.F, Keys.G, Keys.H, Keys.V, Keys.B,
                    Keys.N, Keys.C),
            List.of(
                    Keys.UP,
                    Keys.LEFT,
                    Keys.DOWN,
                    Keys.RIGHT,
                    Keys.U,
                    Keys.I,
                    Keys.O,
                    Keys.J,
                    Keys.K,
                    Keys.L,
                    Keys.M,
                    Keys.COMMA,
                    Keys.PERIOD,
                    Keys.P));

    private static final List<PadControl> PAD = Stream.of(
                    "UP LEFT DOWN RIGHT X Y RB A B RT LB LT BACK RS".split(" ", -1))
            .map(PadControl::valueOf)
            .toList();

    private final Bindings<Integer> keys;
    private final Bindings<PadControl> pad;
    private final int deadZonePercent;

    /**
     * Makes one of one's own. {@link #standard} gives the usual ones.
     *
     * @throws ProblemException if the dead zone is not from {@link #MIN_DEAD_ZONE} to {@link #MAX_DEAD_ZONE}
     */
    public Controls(Bindings<Integer> keys, Bindings<PadControl> pad, int deadZonePercent) {
        if (deadZonePercent < MIN_DEAD_ZONE || deadZonePercent > MAX_DEAD_ZONE) {
            throw new ProblemException(
                    "a dead zone is " + MIN_DEAD_ZONE + " to " + MAX_DEAD_ZONE + " percent, not " + deadZonePercent);
        }
        this.keys = keys;
        this.pad = pad;
        this.deadZonePercent = deadZonePercent;
    }

    /** Returns the usual set-up for a slot. The first two share a keyboard, and the others have only a gamepad. */
    public static Controls standard(int slot) {
        return new Controls(
                slot < KEYS.size() ? inOrder(KEYS.get(slot)) : Bindings.none(), inOrder(PAD), USUAL_DEAD_ZONE);
    }

    private static <C> Bindings<C> inOrder(List<C> controls) {
        Bindings<C> bindings = Bindings.none();
        List<String> actions = Actions.of(Buttons.SIX);
        for (int i = 0; i < actions.size(); i++) {
            bindings = bindings.plus(actions.get(i), controls.get(i));
        }
        C both = controls.get(actions.size());
        return bindings.plus("LP", both).plus("LK", both);
    }

    /** Returns the keyboard's bindings, by libGDX's key codes. */
    public Bindings<Integer> keys() {
        return keys;
    }

    /** Returns the gamepad's bindings. */
    public Bindings<PadControl> pad() {
        return pad;
    }

    /** Returns how far the stick must move before it counts, in percent of its travel. */
    public int deadZonePercent() {
        return deadZonePercent;
    }

    /** Returns this with other keys. */
    public Controls withKeys(Bindings<Integer> changed) {
        return new Controls(changed, pad, deadZonePercent);
    }

    /** Returns this with other gamepad controls. */
    public Controls withPad(Bindings<PadControl> changed) {
        return new Controls(keys, changed, deadZonePercent);
    }

    /** Returns this with another dead zone. */
    public Controls withDeadZone(int percent) {
        return new Controls(keys, pad, percent);
    }

    /** Returns this with both devices {@linkplain Bindings#fittedTo fitted to} a ruleset's buttons. */
    public Controls fittedTo(Buttons buttons) {
        return new Controls(keys.fittedTo(buttons), pad.fittedTo(buttons), deadZonePercent);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Controls controls
                && keys.equals(controls.keys)
                && pad.equals(controls.pad)
                && deadZonePercent == controls.deadZonePercent;
    }

    @Override
    public int hashCode() {
        return Objects.hash(keys, pad, deadZonePercent);
    }

    @Override
    public String toString() {
        return "keys " + keys.byAction() + ", pad " + pad.byAction() + ", dead zone " + deadZonePercent + "%";
    }
}
