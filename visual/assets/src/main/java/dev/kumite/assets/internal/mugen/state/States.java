package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.CmdFile;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.input.Buttons;
import dev.kumite.input.Notation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts the states that a player can reach from {@code [Statedef -1]} into moves and entities. */
public final class States {
    private static final Pattern VARIABLE =
            Pattern.compile("(?<![\\w-])((sys)?var\\d+|" + Attacks.CHOICE + ")(?![\\w-])");
    private static final List<String> TAGS = List.of("normal", "special", "super");

    /** A step is about one part of a trigger on one tick. Kung Fu Man takes under 7 million. */
    private static final int MAX_MILLIONS_OF_STEPS = 1000;

    private final Script script;
    private final Plan plan;
    private final Starters starters;
    /** By state. */
    private final Map<Integer, Playthrough> started = new HashMap<>();
    /** By name. */
    private final Map<String, Playthrough> following = new LinkedHashMap<>();

    private States(Script script, @Nullable Map<String, Set<String>> counted, Predicate<String> hasSound) {
        this.script = script;
        plan = new Plan(script, new Surroundings(script, counted), hasSound);
        starters = new Starters(plan);
        playAll();
    }

    /**
     * Converts a character. What cannot be carried over is noted.
     *
     * @param sections those of its state files, its .cmd and its constants, in the order in which MUGEN reads them
     * @param hasSound whether it has a sound, given as {@code GROUP-NUMBER}
     * @throws ProblemException with no place, if its states would take too long to play
     */
    public static Conversion convert(
            List<Section> sections,
            Map<Integer, Action> actions,
            CmdFile commands,
            Scale scale,
            Predicate<String> hasSound) {
        return convert(() -> new Script(sections, actions, commands, scale, MAX_MILLIONS_OF_STEPS), hasSound);
    }

    static Conversion convert(Supplier<Script> script, Predicate<String> hasSound) {
        var states = new States(script.get(), null, hasSound);
        if (states.plan.surroundings.countedEntities) {
            // Only now is it known which entities a trigger such as NumProj counts.
            states = new States(script.get(), states.plan.counted, hasSound);
        }
        return states.write();
    }

    /** Playing a move can show that another is reachable, so this goes on until none is left. */
    private void playAll() {
        while (true) {
            Optional<Starter> next = starters.all.stream()
                    .filter(starter -> starter.isReachable() && !started.containsKey(starter.target))
                    .findFirst();
            if (next.isPresent()) {
                started.put(next.get().target, start(next.get()));
            } else if (plan.waiting.isEmpty()) {
                return;
            } else {
                Plan.Request request = plan.waiting.remove();
                following.put(request.name(), new Playthrough(plan, starters, request).play());
            }
        }
    }

    private Playthrough start(Starter starter) {
        var facts = new Facts(script, plan.surroundings);
        facts.stateType = starter.worksOnGround() ? 's' : 'a';
        facts.ctrl = new Reading(starter.block, facts).flag("ctrl", starter.startsFreely());
        var visit = new Visit(starter.target, Visit.Role.STARTED, null, true, null, 0, List.of());
        return new Playthrough(
                        plan,
                        starters,
                        new Plan.Request(starter.name, visit, facts, play -> play.motion.physics = facts.stateType))
                .play();
    }

    private Conversion write() {
        var moves = new LinkedHashMap<String, Conversion.Part>();
        var costs = new HashMap<Integer, Integer>();
        for (Starter starter : starters.all) {
            Playthrough play = started.get(starter.target);
            if (play == null || !starter.isReachable()) {
                script.notes.leftOut(starter.block, "it is for the computer, or for a moment that no move marks");
            } else {
                Map<String, Object> keys =
                        starter.keys(script, costs.computeIfAbsent(starter.target, state -> takeCost(play)));
                tag(play).ifPresent(tag -> keys.put("tags", List.of(tag)));
                moves.put(starter.name, part(keys, play));
            }
        }
        following.forEach(
                (name, play) -> (play.facts.isHelper ? plan.entities : moves).put(name, part(Keys.of(), play)));
        return new Conversion(moves, plan.entities, variables(moves), plan.actions, plan.sounds, script.used, notes());
    }

    private List<String> variables(Map<String, Conversion.Part> moves) {
        return Stream.concat(moves.values().stream(), plan.entities.values().stream())
                .flatMap(part -> Stream.of("when", "timeline")
                        .map(key -> String.valueOf(part.keys().get(key))))
                .flatMap(text -> VARIABLE.matcher(text).results().map(match -> match.group()))
                .distinct()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private List<Note> notes() {
        script.used.stream()
                .flatMap(number -> Stream.ofNullable(script.states.get(number)))
                .forEach(state -> {
                    state.heading().acted = true;
                    script.notes.account(state.heading());
                    state.controllers().forEach(script.notes::account);
                });
        plan.idleHitDefs.forEach((block, idle) -> {
            if (idle) {
                script.notes.leftOut(
                        block.place(), block.title(), "no frame has a hit box while it is in force and movetype is A");
            }
        });
        return script.notes.byPlace().stream()
                .filter(note -> !note.place().file().equals(CommonStates.FILE))
                .toList();
    }

    /** Power that a move always spends, and that all its starters ask for, is its cost. Returns that, or 0. */
    private int takeCost(Playthrough play) {
        int asked = starters.all.stream()
                .filter(starter -> starter.target == play.visit.state() && starter.isReachable())
                .mapToInt(Starter::power)
                .min()
                .orElse(0);
        for (List<Effect> tick : play.timeline.ticks) {
            for (Effect effect : tick) {
                if (effect.when().isTrue()
                        && effect.keys().get("gain") instanceof Map<?, ?> gain
                        && gain.get("super") instanceof Integer amount
                        && amount < 0
                        && -amount <= asked) {
                    tick.remove(effect);
                    return -amount;
                }
            }
        }
        return 0;
    }

    private Optional<String> tag(Playthrough play) {
        int state = play.visit.state();
        if (state == CommonStates.RUN || state == CommonStates.HOP_BACK) {
            return Optional.of("dash");
        }
        Playthrough next = following.get(String.valueOf(play.exits.next.get("end")));
        return Optional.ofNullable(play.attacks.type != null || next == null ? play.attacks.type : next.attacks.type)
                .map(AttackType::tag);
    }

    private Conversion.Part part(Map<String, Object> keys, Playthrough play) {
        Map<String, Object> look = play.timeline.look();
        if (!look.isEmpty()) {
            keys.put("look", look);
        }
        int duration = play.timeline.tick();
        List<Map<String, Object>> windows = Windows.of(play.timeline, into -> shorten(into, play), script.notes);
        if (play.facts.isHelper) {
            keys.putAll(Keys.of("duration", duration, "limit", Spawns.LIMIT, "durability", 0));
        } else {
            keys.putAll(Brevity.timing(windows, duration));
            describeFighter(keys, play);
        }
        if (!windows.isEmpty()) {
            keys.put("timeline", Brevity.boxByBox(windows, duration));
        }
        Location place = play.states.get(0).heading().place();
        return new Conversion.Part(keys, comment(keys, play, place), play.visit.state(), place);
    }

    /** Says where a move came from, and explains what no author wrote. */
    private static String comment(Map<String, Object> keys, Playthrough play, Location place) {
        String numbers = play.states.stream().map(state -> "" + state.number()).collect(Collectors.joining(", then "));
        var comment = new StringBuilder(play.visit.taken().isEmpty() ? "State " : "A branch of state ").append(numbers);
        if (!place.file().equals(CommonStates.FILE)) {
            comment.append(" (")
                    .append(new Location(place.file(), place.line(), 0))
                    .append(')');
        }
        if (String.valueOf(keys.get("when")).contains(Starter.IN_A_MOVE)) {
            comment.append(
                    "\n`" + Starter.IN_A_MOVE + "` holds inside another move, so a cancel need not meet the rest.");
        }
        if (String.valueOf(keys.get("timeline")).contains(Attacks.CHOICE + " == ")) {
            comment.append("\n`" + Attacks.CHOICE + "` remembers which HitDef's triggers held.");
        }
        return comment.toString();
    }

    private static void describeFighter(Map<String, Object> keys, Playthrough play) {
        boolean inputCrouches = keys.get("input") instanceof String input
                && Notation.parse(input, Buttons.SIX).direction().up() < 0;
        if (play.motion.beginsCrouching() != inputCrouches) {
            keys.put("posture", play.motion.beginsCrouching() ? "crouching" : "standing");
        }
        if (play.motion.keepsMomentum) {
            keys.put("momentum", true);
        }
        if (!play.exits.next.containsKey("land")) {
            play.exits.landing.ifPresent(ticks -> keys.put("landing", ticks));
        }
        if (!play.exits.next.isEmpty()) {
            keys.put("next", play.exits.next);
        }
    }

    /** Writes a tag in place of the moves that have it, where a cancel admits all of those that could start there. */
    private List<?> shorten(List<?> names, Playthrough from) {
        var into = new ArrayList<Object>(names);
        boolean inAir = from.motion.isAloft();
        boolean onGround = from.motion.touchesGround;
        for (String tag : TAGS) {
            List<String> tagged = starters.all.stream()
                    .filter(starter -> starter.startsFreely()
                            && ((inAir && starter.worksInAir()) || (onGround && starter.worksOnGround())))
                    .filter(starter -> Optional.ofNullable(started.get(starter.target))
                            .flatMap(this::tag)
                            .equals(Optional.of(tag)))
                    .map(starter -> starter.name)
                    .toList();
            if (tagged.size() > 1 && into.containsAll(tagged)) {
                into.removeAll(tagged);
                into.add(tag);
            }
        }
        return into;
    }
}
