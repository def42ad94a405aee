package dev.kumite.anim.graph;

import dev.kumite.anim.Animation;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cross-checks a character's whole set-up before it is played: clips against its rig, tables against clips and against every
 * situation that they must answer, and tunings against their ranges. Each method but the last returns this object. Not
 * thread-safe.
 */
public final class Validator {
    private static final int MAX_NAMED_GAPS = 3;

    private final Rig rig;
    private final Location where;
    private final Map<String, Animation> clips = new LinkedHashMap<>();
    private final Map<Chooser.Table, Choices> tables = new EnumMap<>(Chooser.Table.class);
    private final List<Consumer<Problems>> demands = new ArrayList<>();
    private final Map<String, Float> tunings = new LinkedHashMap<>();
    private List<String> stances = List.of("");

    private record Choices(Chooser<String> chooser, List<String> reactions) {}

    /** Begins with nothing declared. Problems that have no place of their own are given this one. */
    public Validator(Rig rig, Location where) {
        this.rig = rig;
        this.where = where;
    }

    /** Declares a clip. */
    public Validator clip(String name, Animation animation) {
        clips.put(name, animation);
        return this;
    }

    /** Declares the stances that the character has, beside none, whose name is empty. */
    public Validator stances(Collection<String> names) {
        stances = Stream.concat(Stream.of(""), names.stream()).distinct().toList();
        return this;
    }

    /** Declares a table of clips' names, and every reaction that it will be asked about. */
    public Validator table(Chooser.Table table, Chooser<String> chooser, Collection<String> reactions) {
        tables.put(table, new Choices(chooser, List.copyOf(reactions)));
        return this;
    }

    /** Declares the value of a tuning. */
    public Validator tuning(String name, float value) {
        tunings.put(name, value);
        return this;
    }

    /** Demands a tuning within a range. */
    public Validator needsTuning(String name, float least, float most) {
        demands.add(problems -> {
            Float value = tunings.get(name);
            if (value == null || !(value >= least && value <= most)) {
                problems.add(
                        where,
                        "the tuning " + Wording.quote(name) + " is " + (value == null ? "missing" : value)
                                + "; it must be from " + least + " to " + most);
            }
        });
        return this;
    }

    /** Demands a clip, in which a moment must lie: a move's contact, or else 0. */
    public Validator needsClip(String name, float seconds, Location user) {
        demands.add(problems -> checkClip(name, seconds, user, problems));
        return this;
    }

    /** Adds every problem that it finds. */
    public void check(Problems problems) {
        clips.forEach((name, clip) -> {
            if (clip.skeleton() != rig.skeleton()) {
                problems.add(where, "the clip " + Wording.quote(name) + " is of another skeleton; retarget it");
            }
        });
        for (Chooser.Table table : Chooser.Table.values()) {
            Choices choices = tables.get(table);
            if (choices == null) {
                problems.add(where, "the " + nameOf(table) + " table is missing");
            } else {
                choices.chooser().rows.forEach(row -> checkRow(row, choices, problems));
                checkGaps(table, choices, problems);
            }
        }
        demands.forEach(demand -> demand.accept(problems));
    }

    private void checkClip(String name, float seconds, Location user, Problems problems) {
        Animation clip = clips.get(name);
        if (clip == null) {
            problems.add(placeOf(user), Wording.unknown("clip", name, clips.keySet()));
        } else if (!(seconds >= 0 && seconds <= clip.duration())) {
            problems.add(
                    placeOf(user),
                    "the clip " + Wording.quote(name) + " lasts " + clip.duration() + " s, so nothing can be at "
                            + seconds);
        }
    }

    private void checkRow(Chooser.Row<String> row, Choices choices, Problems problems) {
        checkClip(row.answer(), 0, row.where(), problems);
        if (!row.reaction().equals(Chooser.ANY) && !choices.reactions().contains(row.reaction())) {
            problems.add(placeOf(row.where()), Wording.unknown("reaction", row.reaction(), choices.reactions()));
        }
        if (!row.stance().equals(Chooser.ANY) && !stances.contains(row.stance())) {
            problems.add(
                    placeOf(row.where()), Wording.unknown("stance", row.stance(), stances.subList(1, stances.size())));
        }
    }

    private void checkGaps(Chooser.Table table, Choices choices, Problems problems) {
        var gaps = new ArrayList<String>();
        for (String reaction : choices.reactions()) {
            for (String stance : stances) {
                Stream.of(Tier.values())
                        .filter(tier -> choices.chooser().choose(reaction, stance, tier) == null)
                        .forEach(tier -> gaps.add("a " + nameOf(tier) + " " + Wording.quote(reaction) + " in "
                                + (stance.isEmpty() ? "no stance" : "the stance " + Wording.quote(stance))));
            }
        }
        if (!gaps.isEmpty()) {
            String more = gaps.size() > MAX_NAMED_GAPS ? ", and " + (gaps.size() - MAX_NAMED_GAPS) + " more" : "";
            problems.add(
                    where,
                    "the " + nameOf(table) + " table has no answer for "
                            + gaps.stream().limit(MAX_NAMED_GAPS).collect(Collectors.joining(", ")) + more);
        }
    }

    private Location placeOf(Location own) {
        return own.equals(Location.NOWHERE) ? where : own;
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
