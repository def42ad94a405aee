package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;

/** A ruleset: everything about a match that is neither a fighter nor a stage. Its constants are immutable. */
public final class RulesDef {
    private static final ShapeBuilder<RulesDef> KEYS = new ShapeBuilder<>("ruleset");
    public static final Shape<RulesDef> SHAPE = KEYS.shape();
    public static final Spec<RulesDef> BLANK = SHAPE.blank();

    public static final Key<RulesDef, String> NAME =
            KEYS.text("name").required().is("The name that players see.");
    public static final Key<RulesDef, Integer> PLAYERS =
            KEYS.whole("players", 2, 4).or(2).cosmetic().is("How many players the game offers it for.");
    public static final Key<RulesDef, Integer> TEAMS = KEYS.whole("teams", 2, 4)
            .cosmetic()
            .is("How many teams the game divides them into, in slot order. By default each plays alone.");
    public static final Key<RulesDef, String> STAGE =
            KEYS.text("stage").cosmetic().is("The stage on which the game offers it.");
    public static final Key<RulesDef, String> MOVER = KEYS.text("mover")
            .or("line")
            .is("The space that fighters move in: line, ring, cage, street, free, or the id of a game's own mover.");
    public static final Key<RulesDef, String> FALLBACK_MOVER =
            KEYS.text("fallbackMover").is("The mover to use when that one is missing or is not deterministic.");
    public static final Key<RulesDef, List<String>> MECHANICS =
            KEYS.names("mechanics").or(List.of("super-meter")).is("The ids of the mechanics that run, in order.");
    public static final Key<RulesDef, Map<String, String>> SETTINGS =
            KEYS.texts("settings").is("Whole numbers that its mechanics take, each named ID.SETTING.");
    public static final Key<RulesDef, Spec<InputDef>> INPUT =
            KEYS.section("input", InputDef.SHAPE).is("How input is read.");
    public static final Key<RulesDef, Spec<GuardDef>> GUARD =
            KEYS.section("guard", GuardDef.SHAPE).is("How fighters block.");
    public static final Key<RulesDef, Spec<ContactDef>> CONTACT =
            KEYS.section("contact", ContactDef.SHAPE).is("How attacks meet.");
    public static final Key<RulesDef, Spec<ThrowsDef>> THROWS =
            KEYS.section("throws", ThrowsDef.SHAPE).is("How throws are escaped.");
    public static final Key<RulesDef, Spec<KnockdownDef>> KNOCKDOWN =
            KEYS.section("knockdown", KnockdownDef.SHAPE).is("Lying down and getting up.");
    public static final Key<RulesDef, Spec<ComboDef>> COMBO =
            KEYS.section("combo", ComboDef.SHAPE).is("How combos are scaled and limited.");
    public static final Key<RulesDef, Map<String, Spec<ResourceDef>>> RESOURCES = KEYS.table(
                    "resources", ResourceDef.SHAPE)
            .is("Meters that each player has, beside or in place of super (3000, carried over) and guard (1000, "
                    + "regaining 1 a tick).");
    public static final Key<RulesDef, Spec<SuperMeterDef>> SUPER_METER =
            KEYS.section("superMeter", SuperMeterDef.SHAPE).is("How super meter is earned.");
    public static final Key<RulesDef, Spec<RoundsDef>> ROUNDS =
            KEYS.section("rounds", RoundsDef.SHAPE).is("How a match is divided and won.");
    public static final Key<RulesDef, Spec<ArenaDef>> ARENA =
            KEYS.section("arena", ArenaDef.SHAPE).is("What the fighters compete for.");
    public static final Key<RulesDef, Spec<TeamDef>> TEAM =
            KEYS.section("team", TeamDef.SHAPE).is("Tag teams.");
    public static final Key<RulesDef, Spec<InjuriesDef>> INJURIES = KEYS.section("injuries", InjuriesDef.SHAPE)
            .cosmetic()
            .is("The injury presets that cinematics may show. By default none.");
    public static final Key<RulesDef, Map<String, Spec<MoveDef>>> MOVES =
            KEYS.table("moves", MoveDef.SHAPE).is("Moves that every fighter has.");

    private RulesDef() {}
}
