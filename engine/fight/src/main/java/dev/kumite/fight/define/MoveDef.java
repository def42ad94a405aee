package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Formula;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import java.util.List;
import java.util.Map;

/**
 * A move. The short form (startup, active, recovery, hit, cancel) is sugar for windows of the timeline. Its constants
 * are immutable.
 */
public final class MoveDef extends TimelineDef {
    private static final ShapeBuilder<MoveDef> KEYS = new ShapeBuilder<>("move", TimelineDef.SHAPE);
    public static final Shape<MoveDef> SHAPE = KEYS.shape();
    public static final Spec<MoveDef> BLANK = SHAPE.blank();

    public static final Key<MoveDef, String> EXTENDS =
            KEYS.text("extends").is("Another move, from which it inherits what it leaves out.");
    public static final Key<MoveDef, Boolean> REMOVE =
            KEYS.flag("remove").or(false).is("Drops a move of this name that came from a base file or the ruleset.");
    public static final Key<MoveDef, List<String>> STRENGTHS = KEYS.names("strengths")
            .is("Makes one move for each name, called NAME-STRENGTH. Any number or word in the move can then be a "
                    + "list with one value for each.");
    public static final Key<MoveDef, String> INPUT = KEYS.text("input").is("The command that starts it.");
    public static final Key<MoveDef, Formula> WHEN = KEYS.formula("when")
            .is("It starts only when this is true. With no input, it starts as soon as this is true.");
    public static final Key<MoveDef, List<String>> FROM = KEYS.names("from")
            .is("Where it can start: ground, air, hitstun, blockstun, knockdown or any. By default air if the input"
                    + " says so, else ground.");
    public static final Key<MoveDef, Boolean> FOLLOW_UP =
            KEYS.flag("followUp").or(false).is("It starts only from a cancel that gives its name or family.");
    public static final Key<MoveDef, String> STANCE = KEYS.text("stance")
            .is("The stance that it needs, or \"any\". By default it needs the fighter to be in none.");
    public static final Key<MoveDef, Map<String, String>> COST =
            KEYS.texts("cost").is("Resources that it spends, by name. It starts only if it can pay for all.");
    public static final Key<MoveDef, Integer> PER_JUMP =
            KEYS.whole("perJump", 1, 100).is("How often it can start before the fighter next stands on the ground.");
    public static final Key<MoveDef, Integer> COOLDOWN =
            KEYS.whole("cooldown", 1, 100_000).is("Ticks from its start before it can start again.");
    public static final Key<MoveDef, String> FAMILY = KEYS.text("family")
            .is(
                    "A name that it shares with related moves, as strengths do. A family has one perJump count and cooldown.");
    public static final Key<MoveDef, Integer> PRIORITY =
            KEYS.whole("priority", -100, 100).or(0).is("Outranks other commands that match on the same tick.");
    public static final Key<MoveDef, Spec<LimitsDef>> LIMITS =
            KEYS.section("limits", LimitsDef.SHAPE).is("Timing limits for its command.");
    public static final Key<MoveDef, Integer> BUFFER = KEYS.whole("buffer", 0, Command.MAX_BUFFER_TICKS)
            .is("Ticks for which its command waits after it completes, in place of the ruleset's window.");
    public static final Key<MoveDef, Boolean> STRICT =
            KEYS.flag("strict").or(false).is("Diagonals do not stand for the cardinals of its motion.");
    public static final Key<MoveDef, Boolean> LENIENT =
            KEYS.flag("lenient").or(false).is("Its circle needs only three cardinals.");
    public static final Key<MoveDef, Boolean> NEGATIVE_EDGE =
            KEYS.flag("negativeEdge").or(false).is("Releasing the button starts it too.");
    public static final Key<MoveDef, Integer> STARTUP =
            KEYS.whole("startup", 1, 1200).insteadOf(DURATION).is("Ticks up to and including the first active one.");
    public static final Key<MoveDef, Integer> ACTIVE =
            KEYS.whole("active", 1, 1200).or(1).is("Ticks on which the hit can land.");
    public static final Key<MoveDef, Integer> RECOVERY =
            KEYS.whole("recovery", 0, 1200).or(0).is("Ticks after the last active one.");
    public static final Key<MoveDef, Spec<SpawnDef>> SPAWN =
            KEYS.child("spawn", SpawnDef.SHAPE).is("Spawns an entity on the first active tick.");
    public static final Key<MoveDef, String> MARKERS = KEYS.text("markers")
            .is("A file of markers on a clip, which are baked into the timeline as the fighter's file is read.");
    public static final Key<MoveDef, Boolean> LIMB = KEYS.flag("limb")
            .or(true)
            .is("A short-form strike's boxes can themselves be hit, from its first active tick to the middle of its"
                    + " recovery.");
    public static final Key<MoveDef, List<Spec<CancelDef>>> CANCEL =
            KEYS.items("cancel", CancelDef.SHAPE).is("Cancels that open on the first active tick.");
    public static final Key<MoveDef, Posture> POSTURE = KEYS.choice("posture", Posture.values())
            .is("Standing or crouching. By default crouching if its input holds down.");
    public static final Key<MoveDef, Boolean> MOMENTUM =
            KEYS.flag("momentum").is("Keeps the velocity that the fighter had. By default only in the air.");
    public static final Key<MoveDef, Integer> LANDING = KEYS.ticks("landing")
            .is("Landing ends the move, with this much recovery. Without it, only a move begun in the air ends on "
                    + "landing.");
    public static final Key<MoveDef, Boolean> UNTIL_LANDING =
            KEYS.flag("untilLanding").or(false).is("If it runs out in the air, the fighter cannot act until it lands.");
    public static final Key<MoveDef, Spec<NextDef>> NEXT = KEYS.section("next", NextDef.SHAPE)
            .is("Moves that follow by themselves. Like one reached by goto or a script, they ignore their own "
                    + "input, when, cost, counters and momentum.");

    private MoveDef() {}
}
