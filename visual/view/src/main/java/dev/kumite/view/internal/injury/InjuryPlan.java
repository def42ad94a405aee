package dev.kumite.view.internal.injury;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.InjuriesDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.Hints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The injuries that a fighter's moves ask for, each passed or refused by the gates that its files decide. A cinematic's
 * count is taken here, once, so nothing that happens in a match can take it twice.
 */
public final class InjuryPlan {
    private static final Pattern CUE = Pattern.compile("(\\d{1,4})(?:\\s+(\\S+))?");
    private static final List<String> PLACES =
            Stream.of(Place.values()).map(Key::spell).toList();

    private final Fighter fighter;
    private final Spec<InjuriesDef> rules;
    private final Map<Move, List<Cue>> cues = new HashMap<>();

    /**
     * Reads a fighter's injuries, and adds what is wrong with them. That a ruleset which never mentions injuries refuses
     * a fighter's is nothing wrong, since one fighter plays in many.
     */
    public InjuryPlan(Fighter fighter, Problems problems) {
        this.fighter = fighter;
        Spec<RulesDef> ruleset = fighter.rules().definition();
        rules = ruleset.get(RulesDef.INJURIES);
        var cinematics = new Cinematics(fighter);
        for (Move move : fighter.moves()) {
            List<Cue> asked = read(move);
            if (!asked.isEmpty()) {
                asked.replaceAll(cue -> inCinematic(cue, move, cinematics));
                if (ruleset.has(RulesDef.INJURIES)
                        || ruleset.get(RulesDef.MOVES).containsKey(move.name())) {
                    asked.replaceAll(this::inRuleset);
                }
                cues.put(move, asked);
            }
        }
        if (ruleset.has(RulesDef.INJURIES)) {
            cinematics.all().forEach(this::count);
        }
        fighter.moves().stream()
                .flatMap(move -> of(move).stream())
                .flatMap(cue -> Stream.ofNullable(cue.refusal()))
                .distinct()
                .forEach(refusal -> problems.add(refusal.location(), refusal.message()));
        cues.values().forEach(asked -> asked.replaceAll(this::inRuleset));
    }

    /** Returns a move's injuries, in order of time. Allocates nothing. */
    public List<Cue> of(Move move) {
        return cues.getOrDefault(move, List.of());
    }

    /** Returns whether any move may show a preset. */
    public boolean shows(Preset preset) {
        return cues.values().stream()
                .flatMap(List::stream)
                .anyMatch(cue -> cue.preset() == preset && cue.refusal() == null);
    }

    private List<Cue> read(Move move) {
        var asked = new ArrayList<Cue>();
        for (Preset preset : Preset.values()) {
            String name = Hints.written(move.look(), preset.key().name());
            String hint = move.look().getOrDefault(name, "");
            if (!hint.isBlank()) {
                Location where = move.definition().where(MoveDef.LOOK, name);
                var faults = new Problems();
                faults.attempt(where, () -> read(preset, hint, move, where)).ifPresent(asked::addAll);
                faults.list().forEach(fault -> asked.add(Cue.unreadable(preset, fault)));
            }
        }
        asked.sort(Comparator.comparingInt(Cue::tick));
        return asked;
    }

    /** Reads from the last to the first, since each must be over when the next begins. */
    private List<Cue> read(Preset preset, String hint, Move move, Location where) {
        var asked = new ArrayList<Cue>();
        String[] texts = hint.split(",", -1);
        int end = move.duration() + 1;
        for (int i = texts.length - 1; i >= 0; i--) {
            Cue cue = cue(preset, texts[i].strip(), move, end, where);
            if (!asked.isEmpty() && cue.tick() >= end) {
                throw new ProblemException("the ticks of " + preset.key().name() + " must rise, but " + end
                        + " comes after " + cue.tick());
            }
            asked.add(cue);
            end = cue.tick();
        }
        return asked;
    }

    private Cue cue(Preset preset, String text, Move move, int end, Location where) {
        Matcher parts = CUE.matcher(text);
        if (!parts.matches()) {
            throw new ProblemException(preset.key().name()
                    + " takes a blow's tick and a place, as in \"26 chest\", not " + Wording.quote(text));
        }
        String place = parts.group(2) == null ? "chest" : parts.group(2).toLowerCase(Locale.ROOT);
        if (!PLACES.contains(place)) {
            throw new ProblemException(Wording.unknown("place", place, PLACES));
        }
        int tick = Integer.parseInt(parts.group(1));
        int hit = blows(move).filter(i -> move.hitTick(i) == tick).findFirst().orElse(-1);
        int wanted = preset.afterTicks
                + (hit < 0 ? 0 : Cinematics.hitstop(move.hits().get(hit)));
        int left = Cinematics.ticksTo(move, end) - Cinematics.ticksTo(move, tick);
        int ticks = Math.max(1, Math.min(Math.min(wanted, left), rules.get(InjuriesDef.TICKS)));
        return new Cue(preset, Place.valueOf(place.toUpperCase(Locale.ROOT)), tick, hit, ticks, where, null);
    }

    /** Returns the indices of the hits that land on a held victim, which are those with no box. */
    private static IntStream blows(Move move) {
        return IntStream.range(0, move.hits().size())
                .filter(i -> move.hits().get(i).boxes().isEmpty());
    }

    private static Cue inCinematic(Cue cue, Move move, Cinematics cinematics) {
        if (!cinematics.has(move)) {
            return cue.refusing(Wording.quote(move.family())
                    + " is no cinematic; put it on the script of a scripted throw or a cinematic hit");
        }
        if (cue.hit() < 0) {
            return cue.refusing("no blow lands on the held victim then; the ticks with one are "
                    + blows(move).mapToObj(move::hitTick).toList());
        }
        return cinematics.repeats(move)
                ? cue.refusing(Wording.quote(move.family()) + " can repeat, so no count would cap it")
                : cue;
    }

    private Cue inRuleset(Cue cue) {
        return rules.get(cue.preset().key())
                ? cue
                : cue.refusing(ruleset() + " does not set injuries."
                        + cue.preset().key().name());
    }

    private void count(List<Move> cinematic) {
        int most = rules.get(InjuriesDef.COUNT);
        int shown = 0;
        for (Move move : cinematic) {
            List<Cue> asked = of(move);
            for (int i = 0; i < asked.size(); i++) {
                if (asked.get(i).refusal() == null && ++shown > most) {
                    asked.set(i, asked.get(i).refusing(ruleset() + " has an injuries.count of " + most));
                }
            }
        }
    }

    private String ruleset() {
        return "the ruleset " + Wording.quote(fighter.rules().name());
    }
}
