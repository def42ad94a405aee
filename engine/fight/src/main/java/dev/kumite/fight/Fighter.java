package dev.kumite.fight;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StanceDef;
import dev.kumite.fight.define.VariableDef;
import dev.kumite.fight.internal.bake.Budget;
import dev.kumite.fight.internal.bake.MoveList;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.ControlScheme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fighter baked against a ruleset. Immutable, so matches on many threads can share it. */
public final class Fighter {
    /** The most entities that one fighter can have on stage. A spawn past that is skipped. */
    static final int MAX_ENTITIES = 16;

    record Stance(String name, boolean walks, boolean guards, boolean lasting, int ticks) {}

    private final Spec<FighterDef> definition;
    private final String name;
    private final int maxHealth;
    private final List<Move> listed;
    private final List<Repertoire> repertoires = new ArrayList<>();
    final Rules rules;
    final Symbols symbols;
    final Physique physique;
    final Move[] moves;
    /** Moves that have a condition and no command, highest priority first. */
    final Move[] unprompted;

    final EntityKind[] entityKinds;
    final Move[] entityTimelines;
    final Stance[] stances;
    final int[] variableStarts;
    final @Nullable Move assist;
    final byte[] encoding;
    final long fingerprint;

    /** What its {@link Budget} counted. */
    final long bulk;

    private Fighter(Spec<FighterDef> spec, Rules rules, Baker.Audience audience, Problems problems) {
        this.rules = rules;
        definition = spec;
        name = spec.get(FighterDef.NAME);
        encoding = Encoding.encode(spec);
        fingerprint = Hashes.fnv1a(encoding);
        var budget = new Budget();
        budget.encoded(encoding.length + rules.encoding.length);
        maxHealth = spec.get(FighterDef.HEALTH);
        physique = new Physique(spec, problems);
        Map<String, Spec<MoveDef>> playable =
                MoveList.playable(spec.get(FighterDef.MOVES), rules.definition().get(RulesDef.MOVES));
        var baker = new Baker(rules, spec, playable, budget, audience, problems);
        symbols = baker.symbols;
        var baked = new ArrayList<Move>();
        symbols.moveSpecs.forEach((move, given) -> baked.add(new Move(baked.size(), move, given, false, baker)));
        moves = baked.toArray(Move[]::new);
        listed = baked.stream().filter(move -> !move.isHold).toList();
        unprompted = baked.stream()
                .filter(move -> move.command == null && move.needs.when != null)
                .sorted(Comparator.comparingInt(move -> -move.needs.priority))
                .toArray(Move[]::new);
        var kinds = new ArrayList<EntityKind>();
        spec.get(FighterDef.ENTITIES)
                .forEach((entity, given) -> kinds.add(EntityKind.bake(kinds.size(), entity, given, baker)));
        entityKinds = kinds.toArray(EntityKind[]::new);
        entityTimelines = kinds.stream().map(EntityKind::timeline).toArray(Move[]::new);
        stances = spec.get(FighterDef.STANCES).entrySet().stream()
                .map(stance -> stance(stance.getKey(), stance.getValue()))
                .toArray(Stance[]::new);
        variableStarts = spec.get(FighterDef.VARIABLES).values().stream()
                .mapToInt(variable -> variable.get(VariableDef.START))
                .toArray();
        assist = assist(baker);
        for (ControlScheme scheme : ControlScheme.values()) {
            repertoires.add(new Repertoire(scheme, moves, baker));
        }
        checkBoxlessHits(problems);
        checkFollowUps(problems);
        rules.input.checkOverrides(name, listed, baker);
        bulk = budget.spent();
    }

    private @Nullable Move assist(Baker baker) {
        int named = baker.index(definition, FighterDef.ASSIST, symbols::move);
        return named != Baker.NONE
                ? moves[named]
                : listed.stream()
                        .filter(move -> move.answersTo("special")
                                && move.needs.free
                                && (move.needs.from & Situation.GROUND) != 0)
                        .findFirst()
                        .orElse(null);
    }

    /**
     * Bakes a fighter.
     *
     * @throws dev.kumite.core.problem.ProblemException with everything that is wrong
     */
    public static Fighter of(Spec<FighterDef> spec, Rules rules) {
        var problems = new Problems();
        Map<String, Spec<MoveDef>> given = rules.definition().get(RulesDef.MOVES);
        Map<String, Spec<MoveDef>> own = MoveList.resolve(spec.get(FighterDef.MOVES), given, problems);
        return bake(spec.with(FighterDef.MOVES, own).strength(0, 1, problems), rules, Baker.Audience.AUTHOR, problems);
    }

    /** Bakes a decoded definition as it stands, so that no later change to inheritance can alter a stored match. */
    static Fighter ofDecoded(Spec<FighterDef> spec, Rules rules) {
        MoveList.requireResolved(spec.get(FighterDef.MOVES));
        return bake(spec, rules, Baker.Audience.DECODER, new Problems());
    }

    private static Fighter bake(Spec<FighterDef> resolved, Rules rules, Baker.Audience audience, Problems problems) {
        resolved.check(problems);
        // Baking gives up at a required key that is missing, which the check has reported already.
        Optional<Fighter> fighter =
                problems.attempt(resolved.where(), () -> new Fighter(resolved, rules, audience, problems));
        problems.throwIfAny();
        return fighter.orElseThrow();
    }

    private static Stance stance(String name, Spec<StanceDef> spec) {
        return new Stance(
                name,
                spec.get(StanceDef.WALKS),
                spec.get(StanceDef.GUARDS),
                spec.get(StanceDef.LASTING),
                spec.get(StanceDef.TICKS));
    }

    /** A hit with no box can only reach a held victim, so in a move that holds none its author forgot the box. */
    private void checkBoxlessHits(Problems problems) {
        Stream.concat(listed.stream(), Arrays.stream(entityTimelines))
                .filter(move -> !move.holdsVictim)
                .flatMap(move -> move.hits().stream())
                .filter(hit -> hit.boxes().isEmpty())
                .forEach(hit -> problems.add(
                        hit.definition().where(), "this hit needs a \"box\", as its move places no victim to hit"));
    }

    private void checkFollowUps(Problems problems) {
        listed.stream()
                .filter(move -> move.definition().get(MoveDef.FOLLOW_UP))
                .filter(move -> Arrays.stream(moves).noneMatch(parent -> parent.cancelsInto(move)))
                .forEach(move -> problems.add(
                        move.definition().where(MoveDef.FOLLOW_UP),
                        Wording.quote(move.name()) + " is a follow-up, but no cancel names it, so it can never start"));
    }

    /** Returns what it was baked from, with inheritance and strengths resolved. Baking that again gives the same fighter. */
    public Spec<FighterDef> definition() {
        return definition;
    }

    /** Returns the ruleset that it was baked against. */
    public Rules rules() {
        return rules;
    }

    /** Returns the name that players see. */
    public String name() {
        return name;
    }

    /** Returns its health at the start of a round. */
    public int maxHealth() {
        return maxHealth;
    }

    /** Returns the height of its standing push box, in thousandths of a centimetre. */
    public int height() {
        Box push = physique.boxes(Posture.STANDING).push();
        return push.y() + push.height();
    }

    /** Returns half the width of its widest push box, in thousandths of a centimetre. */
    public int widestRadius() {
        return physique.widestRadius;
    }

    /** Returns its own moves in the order written, then those that the ruleset gives it. */
    public List<Move> moves() {
        return listed;
    }

    /** Returns the move with this name. */
    public Optional<Move> move(String moveName) {
        return listed.stream().filter(move -> move.name().equals(moveName)).findFirst();
    }

    /** Returns its hints for presentation. */
    public Map<String, String> look() {
        return definition.get(FighterDef.LOOK);
    }

    Repertoire repertoire(ControlScheme scheme) {
        return repertoires.get(List.of(ControlScheme.values()).indexOf(scheme));
    }

    /** Returns the greatest of some count over all its timelines, by which scratch is sized. */
    int most(ToIntFunction<Move> count) {
        return Stream.concat(Arrays.stream(moves), Arrays.stream(entityTimelines))
                .mapToInt(count)
                .max()
                .orElse(0);
    }

    @Override
    public String toString() {
        return name;
    }
}
