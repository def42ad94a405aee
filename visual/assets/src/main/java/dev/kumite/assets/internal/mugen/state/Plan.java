package dev.kumite.assets.internal.mugen.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The moves and entities that have been asked for, with their names. Playing one asks for more. */
final class Plan {
    private static final int MOST = 500;
    private static final int LONGEST_NAME = 40;

    /** A visit, the moment at which it was first asked for, and what else it takes over from then. */
    record Request(String name, Visit visit, Facts from, Consumer<Playthrough> handOver) {}

    final Script script;
    final Surroundings surroundings;
    final Predicate<String> hasSound;
    final Deque<Request> waiting = new ArrayDeque<>();
    final Map<String, Conversion.Part> entities = new LinkedHashMap<>();
    /** The names of the entities that each counting trigger counts. */
    final Map<String, Set<String>> counted = new HashMap<>();

    /** For each HitDef that has acted, whether it has yet to meet a hit box. */
    final Map<Block, Boolean> idleHitDefs = new LinkedHashMap<>();

    final Set<String> sounds = new TreeSet<>();
    final Set<Integer> actions = new TreeSet<>();

    private final Map<Visit, String> visits = new HashMap<>();
    /** Besides the names given, those that mean something in a cancel or a goto. */
    private final Set<String> names =
            new HashSet<>(Set.of("end", "normal", "special", "super", "throw", "dash", "jump", "air-jump"));

    Plan(Script script, Surroundings surroundings, Predicate<String> hasSound) {
        this.script = script;
        this.surroundings = surroundings;
        this.hasSound = hasSound;
    }

    /** Returns a new name, made from a label if that has any words. */
    String name(String label, String otherwise) {
        String words = label.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        words = words.substring(0, Math.min(LONGEST_NAME, words.length())).replaceAll("^[-0-9]+|-+$", "");
        String stem = words.length() < 2 ? otherwise : words;
        String name = stem;
        for (int count = 2; !names.add(name); count++) {
            name = stem + "-" + count;
        }
        return name;
    }

    /** Returns the name of what a change of state leads to, or empty with a note if it leads to nothing of ours. */
    Optional<String> follow(Block by, int number, Visit.Role role, int damage, Facts from, char physics) {
        Statedef state = script.playable(number).orElse(null);
        if (state == null) {
            script.notes.leftOut(by.place(), by.title() + "'s change of state", Script.whyNot(number));
            return Optional.empty();
        }
        Playback shown = from.playback;
        var visit = new Visit(
                number,
                role,
                state.mentions("prevstateno") ? from.state : null,
                !state.heading().has("ctrl") && Objects.equals(from.ctrl, true),
                state.heading().has("anim") || shown == null
                        ? null
                        : shown.action().number(),
                damage,
                List.of());
        return ask(by, visit, from, next -> next.motion.physics = physics);
    }

    Optional<String> ask(Block by, Visit visit, Facts from, Consumer<Playthrough> handOver) {
        if (!visits.containsKey(visit) && visits.size() < MOST) {
            String name = name("", (visit.role() == Visit.Role.HELPER ? "helper-" : "state-") + visit.state());
            visits.put(visit, name);
            waiting.add(new Request(name, visit, from.copy(), handOver));
        } else if (!visits.containsKey(visit)) {
            script.notes.leftOut(by.place(), by.title(), "the character already has " + MOST + " follow-ups");
        }
        return Optional.ofNullable(visits.get(visit));
    }

    void count(String trigger, int id, String entity) {
        Stream.of(trigger, trigger + id)
                .forEach(key ->
                        counted.computeIfAbsent(key, unused -> new TreeSet<>()).add(entity));
    }
}
