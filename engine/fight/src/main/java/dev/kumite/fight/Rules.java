package dev.kumite.fight;

import dev.kumite.core.Hashes;
import dev.kumite.core.Scope;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.AirRecovery;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.Contest;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.KnockdownDef;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.TeamDef;
import dev.kumite.fight.define.ThrowsDef;
import dev.kumite.fight.internal.bake.MoveList;
import dev.kumite.fight.part.ComboLedger;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Buttons;
import dev.kumite.input.Command;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A baked ruleset. Immutable, so matches on many threads can share it. */
public final class Rules {
    /** The resource that the super-meter mechanic fills. */
    public static final String SUPER = "super";

    /** The resource that blocking drains. */
    public static final String GUARD = "guard";

    private static final Spec<RulesDef> USUAL_RESOURCES = RulesDef.BLANK
            .plus(
                    RulesDef.RESOURCES,
                    SUPER,
                    ResourceDef.BLANK.with(ResourceDef.MAX, 3000).with(ResourceDef.CARRIES, true))
            .plus(
                    RulesDef.RESOURCES,
                    GUARD,
                    ResourceDef.BLANK
                            .with(ResourceDef.MAX, 1000)
                            .with(ResourceDef.START, 1_000_000)
                            .with(ResourceDef.REGEN, 1));

    private final Spec<RulesDef> definition;
    private final SortedMap<String, Integer> settings = new TreeMap<>();
    private final int teamSize;
    final InputRules input;
    final Mover mover;
    final @Nullable Mover fallbackMover;
    final List<Mechanic> mechanics = new ArrayList<>();
    final int softKnockdownTicks;
    final int hardKnockdownTicks;
    final int wakeUpTicks;
    final int throwProtectionTicks;
    final AirRecovery airRecovery;
    final boolean airBlock;
    final boolean crossUps;
    final byte[] encoding;
    final long fingerprint;

    private Rules(Spec<RulesDef> spec, Extensions extensions, @Nullable Mover used, Problems problems) {
        definition = spec;
        input = new InputRules(spec, problems);
        fallbackMover = spec.find(RulesDef.FALLBACK_MOVER)
                .filter(id -> used == null)
                .flatMap(id -> problems.attempt(spec.where(RulesDef.FALLBACK_MOVER), () -> extensions.mover(id)))
                .orElse(null);
        mover = used != null ? used : ownMover(extensions, problems);
        for (String id : new LinkedHashSet<>(spec.get(RulesDef.MECHANICS))) {
            problems.attempt(spec.where(RulesDef.MECHANICS, id), () -> extensions.mechanic(id))
                    .ifPresent(mechanics::add);
        }
        readSettings(problems);
        teamSize = spec.get(RulesDef.TEAM).get(TeamDef.SIZE);
        softKnockdownTicks = spec.get(RulesDef.KNOCKDOWN).get(KnockdownDef.SOFT);
        hardKnockdownTicks = spec.get(RulesDef.KNOCKDOWN).get(KnockdownDef.HARD);
        wakeUpTicks = spec.get(RulesDef.KNOCKDOWN).get(KnockdownDef.WAKE_UP);
        throwProtectionTicks = spec.get(RulesDef.THROWS).get(ThrowsDef.PROTECTION);
        airRecovery = spec.get(RulesDef.COMBO).get(ComboDef.AIR_RECOVERY);
        airBlock = spec.get(RulesDef.GUARD).get(GuardDef.AIR);
        crossUps = spec.get(RulesDef.GUARD).get(GuardDef.CROSS_UPS);
        encoding = Encoding.encode(spec);
        fingerprint = Hashes.fnv1a(encoding);
    }

    private Mover ownMover(Extensions extensions, Problems problems) {
        String id = definition.get(RulesDef.MOVER);
        return fallbackMover != null && !extensions.hasMover(id)
                ? fallbackMover
                : problems.attempt(definition.where(RulesDef.MOVER), () -> extensions.mover(id))
                        .orElse(extensions.mover("line"));
    }

    /** Bakes a ruleset that needs only the engine's own mechanics and movers. */
    public static Rules of(Spec<RulesDef> spec) {
        return of(spec, Extensions.builtIn());
    }

    /**
     * Bakes a ruleset. The moves that it gives are checked in full when a fighter is baked against it.
     *
     * @throws dev.kumite.core.problem.ProblemException with everything that is wrong
     */
    public static Rules of(Spec<RulesDef> spec, Extensions extensions) {
        return bake(spec, extensions, null);
    }

    /** Bakes a decoded definition for the mover that its match used. Any other that it names may be missing. */
    static Rules ofDecoded(Spec<RulesDef> spec, Extensions extensions, Mover used) {
        MoveList.requireResolved(spec.get(RulesDef.MOVES));
        return bake(spec, extensions, used);
    }

    private static Rules bake(Spec<RulesDef> spec, Extensions extensions, @Nullable Mover used) {
        var problems = new Problems();
        Spec<RulesDef> resolved = spec.with(
                        RulesDef.MOVES, MoveList.resolve(spec.get(RulesDef.MOVES), Collections.emptyMap(), problems))
                .strength(0, 1, problems)
                .over(USUAL_RESOURCES);
        resolved.check(problems);
        problems.throwIfAny();
        var rules = new Rules(resolved, extensions, used, problems);
        rules.checkSections(problems);
        problems.throwIfAny();
        return rules;
    }

    private void readSettings(Problems problems) {
        mechanics.forEach(mechanic ->
                mechanic.settings().forEach((name, usual) -> settings.put(mechanic.id() + "." + name, usual)));
        definition.get(RulesDef.SETTINGS).forEach((name, text) -> {
            Location where = definition.where(RulesDef.SETTINGS, name);
            if (!settings.containsKey(name)) {
                problems.add(where, Wording.unknown("setting", name, settings.keySet()));
            } else if (!text.matches("[+-]?\\d{1,9}")) {
                problems.add(where, name + " must be a whole number, not " + Wording.quote(text));
            } else {
                settings.put(name, Integer.parseInt(text));
            }
        });
    }

    private void checkSections(Problems problems) {
        Spec<RulesDef> spec = definition;
        problems.attempt(spec.where(), () -> new ComboLedger(Scope.root(), spec.get(RulesDef.COMBO), 0));
        problems.attempt(spec.where(), () -> Hit.of(HitDef.BLANK, spec, 0));
        Symbols.checkNames(spec, RulesDef.RESOURCES, new TreeSet<>(), problems);
        if (spec.get(RulesDef.ARENA).get(ArenaDef.CONTEST) == Contest.SCORE
                && spec.get(RulesDef.ROUNDS).get(RoundsDef.TICKS) == 0) {
            problems.add(
                    spec.get(RulesDef.ROUNDS).where(RoundsDef.TICKS), "a contest for score needs a timer to end it");
        }
    }

    /** Returns what it was baked from, with its moves resolved. */
    public Spec<RulesDef> definition() {
        return definition;
    }

    /** Returns the name that players see. */
    public String name() {
        return definition.get(RulesDef.NAME);
    }

    /** Returns its buttons. */
    public Buttons buttons() {
        return input.buttons;
    }

    /** Returns the bit of the button that blocks, or 0 where holding back does. */
    public long blockButton() {
        return input.blockButton;
    }

    /** Returns the command that breaks throws. */
    public Optional<Command> throwBreak() {
        return Optional.ofNullable(input.throwBreak);
    }

    /** Returns the value of one of the {@linkplain Mechanic#settings settings} of one of its mechanics. */
    public int setting(Mechanic mechanic, String name) {
        Integer value = settings.get(mechanic.id() + "." + name);
        if (value == null) {
            throw new IllegalArgumentException(mechanic.id() + " declares no setting named " + name);
        }
        return value;
    }

    /** Returns how many fighters each player has. */
    public int teamSize() {
        return teamSize;
    }

    /** Returns the id of its mover, or of the fallback if that one is missing. */
    public String moverId() {
        return mover.id();
    }

    /**
     * Returns the input bit of one of its world events.
     *
     * @throws dev.kumite.core.problem.ProblemException if it declares none of that name
     */
    public long worldBit(String name) {
        return input.worldBit(name);
    }
}
