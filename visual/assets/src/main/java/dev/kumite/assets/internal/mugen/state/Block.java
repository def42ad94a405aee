package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.file.Entry;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Statedef's heading or one controller, parsed. It remembers which keys were read, so that the rest can be reported. */
final class Block {
    /** One of the conditions that a trigger joins with {@code &&}. */
    record Clause(Trigger trigger, Entry entry) {}

    private static final Pattern VARIABLE = Pattern.compile("(sys)?f?var\\(\\d{1,3}\\)");

    final Section section;
    /** In lower case. */
    final String type;
    /** The variable that it changes, such as {@code var3}, or empty. */
    final String variable;
    /** What {@code triggerall} asks, and what a lone trigger does. */
    final List<Clause> always = new ArrayList<>();
    /** Whether its triggers were ever anything but false. */
    boolean acted;

    private final List<List<Clause>> groups = new ArrayList<>();
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, List<Trigger>> parsed = new HashMap<>();
    private final Set<String> read = new HashSet<>(Set.of("type", "persistent", "ignorehitpause"));

    private @Nullable Set<String> mentioned;

    Block(Section section) {
        this.section = section;
        var triggers = new HashMap<String, List<Clause>>();
        for (Entry entry : section.entries()) {
            entries.putIfAbsent(entry.key(), entry);
            if (entry.key().startsWith("trigger")) {
                split(
                        Trigger.parse(entry.value()),
                        entry,
                        triggers.computeIfAbsent(entry.key(), key -> new ArrayList<>()));
            }
        }
        type = text("type");
        variable = findVariable();
        always.addAll(triggers.getOrDefault("triggerall", List.of()));
        read.add("triggerall");
        for (int number = 1; triggers.containsKey("trigger" + number); number++) {
            groups.add(triggers.getOrDefault("trigger" + number, List.of()));
            read.add("trigger" + number);
        }
        if (groups.size() == 1) {
            always.addAll(groups.set(0, List.of()));
        }
    }

    private static void split(Trigger trigger, Entry entry, List<Clause> into) {
        if (trigger instanceof Trigger.Operation both && both.operator().equals("&&")) {
            both.parts().forEach(part -> split(part, entry, into));
        } else {
            into.add(new Clause(trigger, entry));
        }
    }

    Location place() {
        return section.place();
    }

    Location place(String key) {
        Entry entry = entries.get(key);
        return entry == null ? place() : entry.place();
    }

    /** Returns its type as its author wrote it. */
    String title() {
        return section.kind().equals("statedef")
                ? "Statedef"
                : section.get("type").map(entry -> Wording.plain(entry.value())).orElse("A controller");
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    Set<String> keys() {
        return entries.keySet();
    }

    /** Returns a value in lower case and without spaces, or empty. */
    String text(String key) {
        read.add(key);
        Entry entry = entries.get(key);
        return entry == null ? "" : entry.value().replace(" ", "").toLowerCase(Locale.ROOT);
    }

    /** Returns the expressions of a value, or none. */
    List<Trigger> values(String key) {
        read.add(key);
        return peek(key);
    }

    /** As {@link #values}, without counting the key as carried over. */
    List<Trigger> peek(String key) {
        Entry entry = entries.get(key);
        return entry == null ? List.of() : parsed.computeIfAbsent(key, unused -> Trigger.parseList(entry.value()));
    }

    /** Counts keys as carried over. */
    void accept(Collection<String> keys) {
        read.addAll(keys);
    }

    List<Entry> unread() {
        return entries.values().stream()
                .filter(entry -> !read.contains(entry.key()))
                .toList();
    }

    /** Returns the words of its triggers. */
    Stream<Trigger.Word> words() {
        return Stream.concat(always.stream(), groups.stream().flatMap(List::stream))
                .flatMap(clause -> clause.trigger().words());
    }

    /** Whether its triggers or its values use a word. */
    boolean mentions(String word) {
        if (mentioned == null) {
            Stream<Trigger> values =
                    keys().stream().filter(key -> !key.startsWith("trigger")).flatMap(key -> peek(key).stream());
            mentioned = Stream.concat(words(), values.flatMap(Trigger::words))
                    .map(Trigger.Word::name)
                    .collect(Collectors.toSet());
        }
        return mentioned.contains(word);
    }

    /** For a VarSet or VarAdd: returns the key that holds its amount. */
    String amountKey() {
        return keys().stream().filter(VARIABLE.asMatchPredicate()).findFirst().orElse("value");
    }

    private String findVariable() {
        if (!type.matches("var(set|add|random)")) {
            return "";
        }
        String key = amountKey();
        String name =
                !key.equals("value") ? key.replaceAll("[()]", "") : has("fv") ? "fvar" + text("fv") : "var" + text("v");
        return name.matches("[a-z]+\\d{1,3}") ? name : "";
    }

    /** Returns what it still asks once the commands are settled. Commands for which this is equal are interchangeable. */
    Set<List<Object>> remainder(Facts facts) {
        return groups.stream()
                .map(group -> Stream.concat(always.stream(), group.stream())
                        .map(Clause::trigger)
                        .map(trigger ->
                                trigger.words().anyMatch(word -> word.name().equals("command"))
                                        ? facts.evaluate(trigger)
                                        : (Object) trigger)
                        .filter(part -> !part.equals(Value.TRUE))
                        .toList())
                .filter(parts -> !parts.contains(Value.FALSE))
                .collect(Collectors.toSet());
    }

    /** Returns whether it acts, which may be unknown. */
    Value guess(Facts facts) {
        return condition(facts, always, null);
    }

    /** Returns whether it acts. A trigger that we cannot express is noted, and counts as false. */
    Value condition(Facts facts) {
        return condition(facts, always, facts.script.notes);
    }

    /** The same, with some of {@link #always} only. */
    Value condition(Facts facts, List<Clause> required, @Nullable Notes notes) {
        var doubts = new ArrayList<Runnable>();
        Value all = every(required, facts, notes, doubts);
        Value any = Value.FALSE;
        for (int i = 0; i < groups.size() && !all.isFalse() && !any.isTrue(); i++) {
            Value group = every(groups.get(i), facts, notes, doubts);
            any = notes != null && group instanceof Value.Unknown ? any : any.or(group);
            if (notes != null && !group.isFalse() && (!group.isTrue() || all instanceof Value.Unknown)) {
                doubts.forEach(Runnable::run);
            }
        }
        Value both = all.and(any);
        if (notes != null && both instanceof Value.Unknown unknown) {
            if (doubts.isEmpty()) {
                notes.leftOut(place(), title(), unknown.why());
            }
            return Value.FALSE;
        }
        return both;
    }

    private Value every(List<Clause> clauses, Facts facts, @Nullable Notes notes, List<Runnable> doubts) {
        Value all = Value.TRUE;
        int before = doubts.size();
        for (Clause clause : clauses) {
            Value one = facts.evaluate(clause.trigger());
            all = all.and(one);
            if (all.isFalse()) {
                doubts.subList(before, doubts.size()).clear();
                return all;
            }
            if (notes != null && one instanceof Value.Unknown unknown) {
                doubts.add(() -> {
                    acted = true;
                    notes.leftOut(clause.entry().place(), title() + " by this trigger", unknown.why());
                });
            }
        }
        return all;
    }
}
