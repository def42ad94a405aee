package dev.kumite.fight;

import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.internal.bake.ShortForm;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A baked move, or the timeline of an entity. Immutable. Its ticks are counted from 1. */
public final class Move {
    private final String name;
    private final String family;
    private final Spec<MoveDef> definition;
    private final List<String> tags;
    private final Map<String, String> look;
    private final int duration;
    private final int startup;
    private final int lastActive;
    private final List<Hit> hits;
    private final List<String> resources;
    final int index;
    final @Nullable Command command;
    final Requirements needs;
    final Frame[] frames;
    final Window.Cancel[] cancels;
    /** Whether it is the made-up second half of a throw, which goes by the throw's name. */
    final boolean isHold;

    /** Its first tick that does something which a chord could not take back. */
    final int commitsAt;

    final boolean holdsVictim;

    /** The window of each of its hits. */
    final List<Window> hitWindows;

    final boolean isDash;
    final boolean isBreakableThrow;
    final boolean crouches;
    final boolean keepsMomentumOnGround;
    final boolean keepsMomentumInAir;
    final int landingTicks;
    final boolean untilLanding;
    final int nextOnLanding;
    final int nextAtEnd;
    /** The most resources and variables that one tick of it changes. */
    final int mostChanges;
    /** The most boxes that one tick of it has. */
    final int mostBoxes;

    Move(int index, String listedName, Spec<MoveDef> spec, boolean entity, Baker baker) {
        this.index = index;
        definition = spec;
        isHold = listedName.endsWith(ShortForm.HOLD);
        name = listedName.replace(ShortForm.HOLD, "");
        family = Symbols.family(name, spec);
        tags = spec.get(MoveDef.TAGS);
        look = spec.get(MoveDef.LOOK);
        resources = baker.symbols.resources;
        checkTiming(spec, name, baker.problems);
        duration = spec.find(MoveDef.DURATION).orElse(MoveDef.DURATION.max());
        var timeline = new TimelineBaker(baker, duration, entity);
        List<Window> windows = timeline.bake(spec);
        frames = timeline.frames(windows, spec.where());
        cancels = windows.stream()
                .flatMap(window -> Stream.ofNullable(window.cancel))
                .toArray(Window.Cancel[]::new);
        hitWindows = windows.stream()
                .filter(window -> window.attack != null)
                .sorted(Comparator.comparingInt(window -> window.first))
                .toList();
        hits = hitWindows.stream()
                .flatMap(window -> Stream.ofNullable(window.attack))
                .map(Window.Attack::hit)
                .toList();
        List<Window> offence = windows.stream()
                .filter(window -> window.attack != null || window.spawn != null)
                .toList();
        startup = offence.stream()
                .mapToInt(window -> window.first)
                .min()
                .orElse(spec.find(MoveDef.STARTUP).orElse(0));
        lastActive = offence.stream().mapToInt(window -> window.last).max().orElse(startup);
        mostChanges = windows.stream()
                .mapToInt(window -> window.gains.length + window.sets.length)
                .sum();
        mostBoxes = windows.stream().mapToInt(Window::boxes).sum();
        command = spec.find(MoveDef.INPUT)
                .flatMap(text -> baker.attempt(spec.where(MoveDef.INPUT), () -> command(text, spec, baker)))
                .orElse(null);
        needs = new Requirements(spec, family, command, windows, baker);
        commitsAt = windows.stream()
                .filter(Window::changesTheMatch)
                .mapToInt(window -> window.first)
                .min()
                .orElse(duration);
        holdsVictim = !entity && baker.symbols.placesVictim(index);
        isDash = tags.contains("dash");
        isBreakableThrow = hits.stream().anyMatch(Hit::isBreakable);
        crouches = spec.has(MoveDef.POSTURE)
                ? TimelineBaker.upright(spec, MoveDef.POSTURE, baker) == Posture.CROUCHING
                : command != null && command.direction().up() < 0;
        keepsMomentumOnGround = spec.find(MoveDef.MOMENTUM).orElse(false);
        keepsMomentumInAir = spec.find(MoveDef.MOMENTUM).orElse(true);
        landingTicks = spec.find(MoveDef.LANDING).orElse(Baker.NONE);
        untilLanding = spec.get(MoveDef.UNTIL_LANDING);
        nextOnLanding = baker.index(spec.get(MoveDef.NEXT), NextDef.LAND, baker.symbols::move);
        nextAtEnd = baker.index(spec.get(MoveDef.NEXT), NextDef.END, baker.symbols::move);
    }

    private static void checkTiming(Spec<MoveDef> spec, String name, Problems problems) {
        if (spec.has(MoveDef.MARKERS)) {
            problems.add(spec.where(MoveDef.MARKERS), "markers can be named only in a fighter's YAML file");
        } else if (!spec.has(MoveDef.DURATION)) {
            problems.add(spec.where(), Wording.quote(name) + " needs a startup or a duration");
        } else if (!spec.has(MoveDef.STARTUP)) {
            Stream.<Key<? super MoveDef, ?>>of(
                            MoveDef.ACTIVE, MoveDef.RECOVERY, MoveDef.HIT, MoveDef.SPAWN, MoveDef.CANCEL)
                    .filter(spec::has)
                    .forEach(key -> problems.add(
                            spec.where(key), key + " needs a startup; with a duration, use a window of the timeline"));
        }
    }

    private static Command command(String text, Spec<MoveDef> spec, Baker baker) {
        return baker.command(text, spec.get(MoveDef.LIMITS))
                .withPriority(spec.get(MoveDef.PRIORITY))
                .withMotionReuse(baker.rules.input.superReusesMotion()
                        && spec.get(MoveDef.TAGS).contains("super"))
                .withStrict(spec.get(MoveDef.STRICT))
                .withLenientCircle(spec.get(MoveDef.LENIENT))
                .withNegativeEdge(spec.get(MoveDef.NEGATIVE_EDGE));
    }

    /** Returns its name, with its strength if it has one. */
    public String name() {
        return name;
    }

    /** Returns the name that it shares with its other strengths; its own if it has none. */
    public String family() {
        return family;
    }

    /** Returns its definition in general form, with the short form's windows in its timeline. */
    public Spec<MoveDef> definition() {
        return definition;
    }

    /** Returns the command that starts it. */
    public Optional<Command> command() {
        return Optional.ofNullable(command);
    }

    /** Returns its tags. */
    public List<String> tags() {
        return tags;
    }

    /** Returns whether this is its name, its family or one of its tags. Allocates nothing. */
    public boolean answersTo(String label) {
        return name.equals(label) || family.equals(label) || tags.contains(label);
    }

    /** Returns its hints for presentation. */
    public Map<String, String> look() {
        return look;
    }

    /** Returns how many ticks it lasts when nothing loops or cuts it short. */
    public int duration() {
        return duration;
    }

    /** Returns its first tick with a hit or a spawn, or 0 if it is no attack. */
    public int startup() {
        return startup;
    }

    /** Returns its last tick with a hit or a spawn, or 0 if it is no attack. */
    public int lastActive() {
        return lastActive;
    }

    /** Returns its hits, in order. */
    public List<Hit> hits() {
        return hits;
    }

    /** Returns the first tick of the hit at an index of {@link #hits}. */
    public int hitTick(int hit) {
        return hitWindows.get(hit).first;
    }

    /** Returns how much of a resource it spends. */
    public int cost(String resource) {
        int meter = resources.indexOf(resource);
        return meter < 0 ? 0 : needs.cost[meter];
    }

    /** Returns whether it starts on the ground, freely or by a cancel. */
    public boolean startsOnGround() {
        return needs.onGround;
    }

    /** Returns whether it starts in the air, freely or by a cancel. */
    public boolean startsInAir() {
        return needs.inAir;
    }

    /** Returns whether any of its cancel windows admits another move of the same fighter. */
    public boolean cancelsInto(Move next) {
        return admits(-1, next);
    }

    /** Whether one of the cancels with these bits admits a move. */
    boolean admits(int open, Move next) {
        for (Window.Cancel cancel : cancels) {
            if ((open & cancel.bit()) != 0 && cancel.admits()[next.index]) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return name;
    }
}
