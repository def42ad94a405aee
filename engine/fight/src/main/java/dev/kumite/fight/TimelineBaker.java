package dev.kumite.fight;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.internal.bake.ShortForm;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bakes the windows of one move or entity. */
final class TimelineBaker {
    /** The most hits, conditions or cancels in one move. Each takes a bit of one field. */
    static final int MAX_PER_MOVE = Integer.SIZE;

    /** The most hit and hurt boxes on one tick of a timeline. Each is tested against each of every opponent's. */
    static final int MAX_BOXES = 128;

    /** Keys that steer a fighter's controller, which an entity lacks. */
    private static final List<Key<WindowDef, ?>> FIGHTERS_ONLY = List.of(
            WindowDef.ONLY_HURT,
            WindowDef.POSTURE,
            WindowDef.PASS_THROUGH,
            WindowDef.INVULNERABLE,
            WindowDef.ARMOR,
            WindowDef.PARRY,
            WindowDef.CANCEL,
            WindowDef.TAGS,
            WindowDef.VICTIM,
            WindowDef.TEAM);

    private static final List<String> CANCEL_CASES = List.of("hit", "block", "whiff");

    final Baker baker;
    private final int duration;
    private final boolean entity;
    private final List<String> groups = new ArrayList<>();
    private int conditions;
    private int cancels;
    private int releaseTick;

    TimelineBaker(Baker baker, int duration, boolean entity) {
        this.baker = baker;
        this.duration = duration;
        this.entity = entity;
    }

    List<Window> bake(Spec<MoveDef> move) {
        List<Spec<WindowDef>> specs = move.get(MoveDef.TIMELINE);
        List<Spec<WindowDef>> runs =
                specs.stream().filter(this::fits).flatMap(this::runs).toList();
        baker.budget.windows(runs.size());
        for (Spec<WindowDef> run : runs) {
            if (run.find(WindowDef.HIT)
                    .filter(hit -> hit.get(HitDef.BOX).isEmpty())
                    .isPresent()) {
                releaseTick = Math.max(releaseTick, first(run));
            }
        }
        releaseTick = handsOnItsVictim(move) ? 0 : releaseTick;
        return runs.stream()
                .map(run -> new Window(run, first(run), last(run), this))
                .toList();
    }

    /** Returns what each tick of some baked windows has. */
    Frame[] frames(List<Window> windows, Location where) {
        int distinct = Math.min(duration, Frame.MOST_BY_WINDOW * windows.size());
        baker.budget.table(duration);
        baker.budget.frames(
                distinct,
                windows.size(),
                windows.stream()
                        .mapToLong(window -> Math.min(distinct, window.last - window.first + 1))
                        .sum());
        Frame[] frames = Frame.table(windows, duration);
        if (Arrays.stream(frames).anyMatch(frame -> frame.boxes > MAX_BOXES)) {
            baker.problems.add(where, "one tick can have at most " + MAX_BOXES + " hit and hurt boxes");
        }
        return frames;
    }

    /** Whether it always goes on to a move that holds the victim too, so that none of its own blows lets go. */
    private boolean handsOnItsVictim(Spec<MoveDef> move) {
        Stream<String> jumps = move.get(MoveDef.TIMELINE).stream()
                .filter(window -> !window.has(WindowDef.WHEN))
                .flatMap(window -> window.find(WindowDef.GOTO).stream());
        return Stream.concat(jumps, move.get(MoveDef.NEXT).find(NextDef.END).stream())
                .filter(baker.symbols.moves::contains)
                .anyMatch(name -> baker.symbols.placesVictim(baker.symbols.move(name)));
    }

    private static int first(Spec<WindowDef> spec) {
        return spec.find(WindowDef.AT).orElse(1);
    }

    private int last(Spec<WindowDef> spec) {
        return spec.find(WindowDef.TO).or(() -> spec.find(WindowDef.AT)).orElse(duration);
    }

    private boolean fits(Spec<WindowDef> spec) {
        FIGHTERS_ONLY.stream()
                .filter(key -> entity && spec.has(key))
                .forEach(key ->
                        baker.problems.add(spec.where(key), "an entity cannot have " + Wording.quote(key.name())));
        if (spec.find(WindowDef.LOOP).orElse(0) > first(spec)) {
            baker.problems.add(
                    spec.where(WindowDef.LOOP), "a loop goes back, so it must be " + first(spec) + " or less");
        }
        if (spec.has(WindowDef.EVERY) && !spec.has(WindowDef.HIT)) {
            baker.problems.add(spec.where(WindowDef.EVERY), "every repeats a hit, and this window has none");
        }
        if (first(spec) > last(spec) || last(spec) > duration) {
            baker.problems.add(
                    spec.where(spec.has(WindowDef.TO) ? WindowDef.TO : WindowDef.AT),
                    "ticks " + first(spec) + " to " + last(spec) + " are not a run within 1 to " + duration);
            return false;
        }
        return true;
    }

    /** Splits a hit that lands every few ticks into one window for each landing. */
    private Stream<Spec<WindowDef>> runs(Spec<WindowDef> spec) {
        if (!spec.has(WindowDef.EVERY) || !spec.has(WindowDef.HIT)) {
            return Stream.of(spec);
        }
        int every = spec.get(WindowDef.EVERY);
        int landings = Math.min(MAX_PER_MOVE + 1, (last(spec) - first(spec)) / every + 1);
        baker.budget.encoded(landings * Encoding.encode(spec).length);
        return Stream.concat(
                Stream.of(spec.without(WindowDef.HIT)),
                IntStream.iterate(first(spec), at -> at + every)
                        .limit(landings)
                        .mapToObj(at -> run(spec, at, Math.min(last(spec), at + every - 1))));
    }

    private static Spec<WindowDef> run(Spec<WindowDef> whole, int at, int to) {
        Spec<HitDef> hit = whole.get(WindowDef.HIT);
        Spec<WindowDef> run = WindowDef.of(at, to)
                .at(whole.where())
                .with(
                        WindowDef.HIT,
                        hit.find(HitDef.GROUP)
                                .map(group -> hit.with(HitDef.GROUP, group + " " + at))
                                .orElse(hit));
        return whole.find(WindowDef.WHEN)
                .map(when -> run.with(WindowDef.WHEN, when))
                .orElse(run);
    }

    Window.@Nullable Attack attack(Spec<HitDef> spec, int first) {
        baker.budget.hit();
        if (entity && (spec.has(HitDef.ON_HIT) || spec.has(HitDef.ON_BLOCK))) {
            baker.problems.add(spec.where(), "an entity's advantage depends on distance; give hitstun and blockstun");
        }
        if (entity && (spec.has(HitDef.SCRIPT) || spec.find(HitDef.KIND).equals(Optional.of(HitKind.THROW)))) {
            baker.problems.add(spec.where(), "an entity cannot hold a victim");
        }
        boolean ownScript = spec.find(HitDef.SCRIPT)
                .filter(name -> !name.endsWith(ShortForm.HOLD))
                .isPresent();
        if (ownScript
                && spec.find(HitDef.KIND).equals(Optional.of(HitKind.THROW))
                && !spec.get(HitDef.DAMAGE).text().equals("0")) {
            baker.problems.add(
                    spec.where(HitDef.DAMAGE), "this throw has a script, and its script deals the damage; make this 0");
        }
        String group = spec.find(HitDef.GROUP).orElse("\0" + groups.size());
        if (!groups.contains(group)) {
            groups.add(group);
        }
        int bit = bit(groups.indexOf(group), spec.where(), "hits");
        boolean constant = spec.get(HitDef.DAMAGE).text().matches("\\d{1,7}");
        ToIntFunction<Actor> damage = constant ? null : baker.expression(spec, HitDef.DAMAGE);
        int script = baker.index(spec, HitDef.SCRIPT, baker.symbols::move);
        if (script != Baker.NONE && !baker.symbols.placesVictim(script)) {
            baker.problems.add(
                    spec.where(HitDef.SCRIPT),
                    "the script " + Wording.quote(spec.get(HitDef.SCRIPT))
                            + " places no victim; give its timeline a \"victim\"");
        }
        return baker.attempt(spec.where(), () -> Hit.of(spec, baker.rules.definition(), duration - first))
                .map(hit -> new Window.Attack(hit, bit, damage, script, first == releaseTick))
                .orElse(null);
    }

    Window.Cancel cancel(Spec<CancelDef> spec) {
        baker.budget.table(baker.symbols.labelUses);
        List<String> into = spec.get(CancelDef.INTO);
        if (into.isEmpty()) {
            baker.problems.add(spec.where(), "this cancel needs \"into\"");
        }
        into.forEach(label -> baker.attempt(spec.where(CancelDef.INTO, label), () -> baker.symbols.label(label)));
        int on = baker.bits(
                spec, CancelDef.ON, name -> 1 << Symbols.indexIn(CANCEL_CASES, name.toLowerCase(Locale.ROOT), "case"));
        return new Window.Cancel(
                bit(cancels++, spec.where(), "cancels"),
                baker.symbols.movesWith(into),
                (on & 1) != 0,
                (on & 2) != 0,
                (on & 4) != 0);
    }

    int nextConditionBit(Spec<WindowDef> spec) {
        return bit(conditions++, spec.where(), "conditions");
    }

    /** A move goes on to a move, and an entity turns into an entity. */
    int destination(String name) {
        if (name.equalsIgnoreCase("end")) {
            return Window.NOTHING;
        }
        return entity ? Symbols.indexIn(baker.symbols.entities, name, "entity") : baker.symbols.move(name);
    }

    static <K> Posture upright(Spec<K> spec, Key<K, Posture> key, Baker baker) {
        Posture posture = spec.get(key);
        if (posture != Posture.STANDING && posture != Posture.CROUCHING) {
            baker.problems.add(
                    spec.where(key), "a move is standing or crouching; to leave the ground, give it a velocity");
        }
        return posture;
    }

    private int bit(int index, Location where, String what) {
        if (index >= MAX_PER_MOVE) {
            baker.problems.add(where, "one move can have at most " + MAX_PER_MOVE + " " + what);
        }
        return 1 << (index % MAX_PER_MOVE);
    }
}
