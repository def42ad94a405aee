package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Opposites;
import java.util.List;

/** How a ruleset reads input. Its constants are immutable. */
public final class InputDef {
    private static final ShapeBuilder<InputDef> KEYS = new ShapeBuilder<>("input section");
    public static final Shape<InputDef> SHAPE = KEYS.shape();
    public static final Spec<InputDef> BLANK = SHAPE.blank();

    public static final Key<InputDef, List<String>> BUTTONS =
            KEYS.names("buttons").or(List.of("six")).is("The buttons' names, or one preset: four, six or thirty-two.");
    public static final Key<InputDef, Opposites> OPPOSITES = KEYS.choice("opposites", Opposites.values())
            .or(Opposites.NEUTRAL)
            .is("What opposite directions held together mean.");
    public static final Key<InputDef, Spec<LimitsDef>> LIMITS =
            KEYS.section("limits", LimitsDef.SHAPE).is("Timing limits for all commands.");
    public static final Key<InputDef, Boolean> AUTO_CORRECT = KEYS.flag("autoCorrect")
            .or(false)
            .is("A motion begun before a side switch may also finish under the new facing.");
    public static final Key<InputDef, Boolean> SUPER_REUSES_MOTION = KEYS.flag("superReusesMotion")
            .or(true)
            .is("A move tagged super can use the motion that a special has just consumed.");
    public static final Key<InputDef, String> BUFFER = KEYS.text("buffer")
            .or("default")
            .is("How long a completed command waits: tight (3), default (6), lenient (9), or a number of ticks.");
    public static final Key<InputDef, List<Spec<OverrideDef>>> OVERRIDES =
            KEYS.items("overrides", OverrideDef.SHAPE).is("Other buffer windows for some fighters and moves.");

    public static final Key<InputDef, List<String>> WORLD = KEYS.names("world")
            .is("Things that a game's own world can do to a fighter. Each is one more input bit, after the "
                    + "buttons, which conditions read as world(NAME). The one named out knocks the fighter out.");

    private InputDef() {}
}
