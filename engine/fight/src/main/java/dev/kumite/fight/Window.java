package dev.kumite.fight;

import dev.kumite.fight.Baker.Change;
import dev.kumite.fight.contact.Armor;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.FactorDef;
import dev.kumite.fight.define.ParryDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.ShiftDef;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.VictimDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One baked window of a timeline. Absent numbers are {@link Baker#NONE}. */
final class Window {
    /** Where {@code goto: end} leads. */
    static final int NOTHING = -1;

    /** An attack that can land once on each target for each {@code group} bit. */
    record Attack(Hit hit, int group, @Nullable ToIntFunction<Actor> damage, int script, boolean releases) {}

    /** Moves that may cut this one short; {@code bit} tells it from the move's other cancels. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves the package.
    record Cancel(int bit, boolean[] admits, boolean onHit, boolean onBlock, boolean onWhiff) {}

    @SuppressWarnings("ArrayRecordComponent")
    record Parry(int kinds, int freezeTicks, Change[] gains, int next) {}

    record Spawn(int entity, int x, int y, @Nullable Velocity velocity) {}

    record Victim(int x, int y, String pose) {}

    /** Forward and upward: a distance, or the factors of a velocity. */
    record Pair(int x, int y) {}

    /** Forward, upward and sideways. */
    record Velocity(int x, int y, int z) {
        static Velocity of(Spec<VelocityDef> spec) {
            return new Velocity(
                    spec.fixed(VelocityDef.X, Baker.NONE),
                    spec.fixed(VelocityDef.Y, Baker.NONE),
                    spec.fixed(VelocityDef.Z, Baker.NONE));
        }
    }

    final int first;
    final int last;
    final @Nullable ToIntFunction<Actor> when;
    /** Its bit among the conditions that a {@link Playhead} remembers, or 0 if it always counts. */
    final int conditionBit;

    final @Nullable Attack attack;
    final List<Box> hurt;
    final boolean onlyHurt;
    final @Nullable Posture posture;
    final int invulnerable;
    final @Nullable Armor armor;
    final @Nullable Parry parry;
    final @Nullable Cancel cancel;
    final List<String> tags;

    final @Nullable Velocity velocity;
    final @Nullable Pair factor;
    final @Nullable Velocity boost;
    final @Nullable Pair shift;
    final boolean turn;
    final int gravity;
    final int friction;
    final boolean track;
    final boolean passThrough;
    final @Nullable Victim victim;

    final @Nullable Spawn spawn;
    final Change[] gains;
    final Change[] sets;
    final int stance;
    final List<String> cues;
    final int superFreeze;
    final @Nullable TeamAction team;

    final int jump;
    final int loop;

    Window(Spec<WindowDef> spec, int first, int last, TimelineBaker timeline) {
        Baker baker = timeline.baker;
        this.first = first;
        this.last = last;
        when = baker.expression(spec, WindowDef.WHEN);
        conditionBit = when == null ? 0 : timeline.nextConditionBit(spec);

        attack = spec.has(WindowDef.HIT) ? timeline.attack(spec.get(WindowDef.HIT), first) : null;
        hurt = spec.get(WindowDef.HURT).stream().map(Box::of).toList();
        onlyHurt = spec.get(WindowDef.ONLY_HURT);
        posture = spec.has(WindowDef.POSTURE) ? TimelineBaker.upright(spec, WindowDef.POSTURE, baker) : null;
        invulnerable = baker.bits(spec, WindowDef.INVULNERABLE, Baker::kindBits);
        armor = spec.find(WindowDef.ARMOR).map(Armor::new).orElse(null);
        parry = spec.find(WindowDef.PARRY).map(given -> parry(given, baker)).orElse(null);
        cancel = spec.find(WindowDef.CANCEL).map(timeline::cancel).orElse(null);
        tags = spec.get(WindowDef.TAGS);

        velocity = spec.find(WindowDef.VELOCITY).map(Velocity::of).orElse(null);
        factor = spec.find(WindowDef.SCALE_VELOCITY)
                .map(by -> new Pair(by.fixed(FactorDef.X), by.fixed(FactorDef.Y)))
                .orElse(null);
        boost = spec.find(WindowDef.ADD_VELOCITY)
                .map(by -> new Velocity(
                        by.fixed(VelocityDef.X, 0), by.fixed(VelocityDef.Y, 0), by.fixed(VelocityDef.Z, 0)))
                .orElse(null);
        shift = spec.find(WindowDef.SHIFT)
                .map(by -> new Pair(by.fixed(ShiftDef.X), by.fixed(ShiftDef.Y)))
                .orElse(null);
        turn = spec.get(WindowDef.TURN);
        gravity = spec.fixed(WindowDef.GRAVITY, Baker.NONE);
        friction = spec.fixed(WindowDef.FRICTION, Baker.NONE);
        track = spec.get(WindowDef.TRACK);
        passThrough = spec.get(WindowDef.PASS_THROUGH);
        victim = spec.find(WindowDef.VICTIM)
                .map(held -> new Victim(held.fixed(VictimDef.X), held.fixed(VictimDef.Y), held.get(VictimDef.POSE)))
                .orElse(null);

        spawn = spec.find(WindowDef.SPAWN).map(given -> spawn(given, baker)).orElse(null);
        gains = baker.changes(spec, WindowDef.GAIN, baker::resourceOrHealth);
        sets = baker.changes(spec, WindowDef.SET, name -> Symbols.indexIn(baker.symbols.variables, name, "variable"));
        stance = baker.index(spec, WindowDef.STANCE, name -> baker.stance(name, "none", Stances.NONE));
        cues = spec.get(WindowDef.CUE);
        superFreeze = spec.get(WindowDef.SUPER_FREEZE);
        team = spec.find(WindowDef.TEAM).orElse(null);

        jump = baker.index(spec, WindowDef.GOTO, timeline::destination);
        loop = spec.find(WindowDef.LOOP).orElse(Baker.NONE);
    }

    private static Parry parry(Spec<ParryDef> spec, Baker baker) {
        return new Parry(
                baker.bits(spec, ParryDef.AGAINST, Baker::kindBits),
                spec.get(ParryDef.FREEZE),
                baker.changes(spec, ParryDef.GAIN, baker::resourceOrHealth),
                baker.index(spec, ParryDef.GOTO, baker.symbols::move));
    }

    private static Spawn spawn(Spec<SpawnDef> spec, Baker baker) {
        return new Spawn(
                baker.index(spec, SpawnDef.ENTITY, name -> Symbols.indexIn(baker.symbols.entities, name, "entity")),
                spec.fixed(SpawnDef.X),
                spec.fixed(SpawnDef.Y),
                spec.find(SpawnDef.VELOCITY).map(Velocity::of).orElse(null));
    }

    int boxes() {
        return hurt.size() + (attack == null ? 0 : attack.hit().boxes().size());
    }

    boolean jumps() {
        return jump != Baker.NONE || loop != Baker.NONE;
    }

    /** Whether {@link Traits} has anything to read in it. */
    boolean hasTraits() {
        return posture != null
                || gravity != Baker.NONE
                || friction != Baker.NONE
                || passThrough
                || onlyHurt
                || victim != null
                || !tags.isEmpty()
                || invulnerable != 0
                || parry != null
                || armor != null;
    }

    boolean steers() {
        return velocity != null || factor != null || boost != null || track;
    }

    /** Whether it has anything that happens once: on the first of its ticks that counts. */
    boolean fires() {
        return changesTheMatch() || !cues.isEmpty();
    }

    boolean changesTheMatch() {
        return spawn != null
                || turn
                || gains.length + sets.length > 0
                || stance != Baker.NONE
                || superFreeze > 0
                || team != null;
    }
}
