package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.assets.internal.mugen.file.Numbers;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Location;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Converts projectiles, and helpers that attack, into entities. */
final class Spawns {
    /** How many of one kind can live at once. MUGEN leaves that to a character's own triggers. */
    static final int LIMIT = 4;

    private static final int LIFETIME = 600;
    private static final int MOST_PROJECTILES = 200;

    private final Playthrough play;
    private final Script script;

    Spawns(Playthrough play, Script script) {
        this.play = play;
        this.script = script;
    }

    void act(Reading given, Value when) {
        Block block = given.block();
        boolean isHelper = block.type.equals("helper");
        if (!block.text("postype").matches("|p1")) {
            given.approximate("postype", "it appears relative to the fighter");
        }
        (isHelper ? helper(given) : projectile(given)).ifPresent(entity -> {
            String offset = isHelper ? "pos" : "offset";
            play.plan.count(isHelper ? "numhelper" : "numproj", given.whole(isHelper ? "id" : "projid", 0, 0), entity);
            play.timeline.add(Effect.deed(
                    when,
                    block.place(),
                    "spawn",
                    Keys.of(
                            "entity", entity,
                            "x", script.length(given.number(offset, 0, 0)),
                            "y", script.length(-given.number(offset, 1, 0)))));
        });
    }

    private Optional<String> helper(Reading given) {
        int number = given.whole("stateno", 0, 0);
        Optional<AttackType> attack = firstAttack(number, new HashSet<>());
        if (attack.isEmpty()) {
            script.notes.leftOut(given.block(), "only a helper that attacks becomes an entity");
            return Optional.empty();
        }
        noteAttack(attack.get());
        var fresh = new Facts(script, play.plan.surroundings);
        return play.plan.follow(given.block(), number, Visit.Role.HELPER, 0, fresh, 'n');
    }

    /** Looks through a state and those that it changes to. */
    private Optional<AttackType> firstAttack(int number, Set<Integer> seen) {
        return script.playable(number)
                .filter(state -> seen.size() < Byte.MAX_VALUE && seen.add(number))
                .flatMap(state -> Stream.concat(state.ofType("hitdef"), state.ofType("projectile"))
                        .findFirst()
                        .map(block -> AttackType.parse(block.text("attr")))
                        .or(() -> state.ofType("changestate")
                                .flatMap(block -> Numbers.integer(block.text("value")).stream()
                                        .boxed())
                                .flatMap(next -> firstAttack(next, seen).stream())
                                .findFirst()));
    }

    private void noteAttack(AttackType type) {
        play.attacks.type = play.attacks.type == null ? type : play.attacks.type;
    }

    private Optional<String> projectile(Reading given) {
        Block block = given.block();
        int number = given.whole("projanim", 0, 0);
        Action action = script.actions.get(number);
        if (action == null || play.plan.entities.size() == MOST_PROJECTILES) {
            script.notes.leftOut(
                    block,
                    action == null
                            ? "there is no action " + number
                            : "the character already has " + MOST_PROJECTILES + " projectiles");
            return Optional.empty();
        }
        Hits.Hit hit = Hits.convert(given, play, 0);
        noteAttack(hit.type());
        play.plan.actions.add(number);
        int lifetime = given.whole("projremovetime", 0, -1);
        int duration = lifetime < 0 ? LIFETIME : Keys.within(lifetime, 1, LIFETIME);
        Map<String, Object> keys = Keys.of(
                "look", Keys.of("animation", "action-" + number),
                "duration", duration,
                "velocity", velocity(given, "velocity"),
                "limit", LIMIT,
                "durability", Keys.within(given.number("projhits", 0, 1), 1, Byte.MAX_VALUE),
                "timeline", flight(given, action, hit, duration));
        Optional<String> same = play.plan.entities.entrySet().stream()
                .filter(entity -> entity.getValue().keys().equals(keys))
                .map(Map.Entry::getKey)
                .findFirst();
        int state = play.state().number();
        String name = same.orElseGet(() -> play.plan.name("", "projectile-" + state));
        play.plan.entities.putIfAbsent(
                name, new Conversion.Part(keys, "A projectile of state " + state, state, block.place()));
        return Optional.of(name);
    }

    /** Its boxes follow the action up to its loop, and from there on are those of all the loop's frames together. */
    private List<Map<String, Object>> flight(Reading given, Action action, Hits.Hit hit, int duration) {
        script.effort.spend(action.frames().stream()
                .mapToLong(frame -> 1L + frame.hitBoxes().size())
                .sum());
        Location place = given.block().place();
        int steady = action.ticks() == Action.ENDLESS ? action.frames().size() - 1 : action.loopStart();
        List<Action.Box> looping = action.frames().stream()
                .skip(steady)
                .flatMap(frame -> frame.hitBoxes().stream())
                .distinct()
                .toList();
        if (action.frames().stream()
                .skip(steady)
                .anyMatch(frame -> Set.copyOf(frame.hitBoxes()).size() < looping.size())) {
            given.approximate("projanim", "the hit boxes of its looping frames are all on together");
        }
        Map<String, Object> acceleration = velocity(given, "accel");
        Map<String, Object> factor = Keys.of(
                "x", Motion.factor(given.number("velmul", 0, 1)), "y", Motion.factor(given.number("velmul", 1, 1)));
        var timeline = new Timeline(script.effort);
        for (var shown = new Playback(action, 0); timeline.tick() < duration; shown = shown.next()) {
            timeline.nextTick();
            List<Action.Box> boxes = shown.element() < steady ? shown.frame().hitBoxes() : looping;
            Map<String, Object> keys = new LinkedHashMap<>(hit.keys());
            keys.put("box", script.boxes(boxes));
            timeline.add(
                    new Effect(Effect.Layer.HIT, 1, hit.reaches().and(Value.of(!boxes.isEmpty())), keys, true, place));
            boolean moved = timeline.tick() > 1;
            timeline.add(Effect.lasting(
                    Effect.Layer.MOTION,
                    Value.of(moved && given.block().has("accel")),
                    place,
                    "addVelocity",
                    acceleration));
            timeline.add(Effect.lasting(
                    Effect.Layer.MOTION,
                    Value.of(moved && given.block().has("velmul")),
                    place,
                    "scaleVelocity",
                    factor));
        }
        return Windows.of(timeline, UnaryOperator.identity(), script.notes);
    }

    private Map<String, Object> velocity(Reading given, String key) {
        return Keys.of("x", script.speed(given.number(key, 0, 0)), "y", script.speed(-given.number(key, 1, 0)));
    }
}
