package dev.kumite.game.internal;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Arena;
import dev.kumite.gdx.device.Controls;
import dev.kumite.input.ControlScheme;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who is to fight, where and under which rules: all that the menu chooses. */
final class Lineup {
    /** The stage choice that stands for the ruleset's own. */
    static final String USUAL_STAGE = "";

    static final int MIN_PLAYERS = 2;
    private static final int MAX_TEAM_SIZE = 4;

    final Picker mode;
    final Picker stage;
    final boolean[] human = new boolean[Arena.MAX_PLAYERS];

    private final Library library;
    private final Picker[][] fighters = new Picker[Arena.MAX_PLAYERS][MAX_TEAM_SIZE];
    private Rules rules;
    private int players;

    /** Takes an opening's choices, and refuses those that its ruleset has no room for. */
    Lineup(Library library, Opening opening) {
        this.library = library;
        mode = new Picker(library.rulesets(), 0);
        if (opening.mode != null) {
            mode.pick(opening.mode);
        }
        rules = opening.mode == null ? library.defaultRules() : library.rules(opening.mode);
        players = mostPlayers();
        stage = new Picker(
                Stream.concat(Stream.of(USUAL_STAGE), library.stages().stream()).toList(), 0);
        if (opening.stage != null) {
            library.stage(opening.stage);
            stage.pick(opening.stage);
        }
        List<String> offered = Stream.concat(
                        library.fighters().stream(),
                        opening.fighters.values().stream().flatMap(List::stream))
                .distinct()
                .toList();
        if (offered.isEmpty()) {
            throw new ProblemException("no fighter is on offer; name the file of one");
        }
        for (int slot = 0; slot < fighters.length; slot++) {
            human[slot] = slot < opening.humans;
            for (int place = 0; place < MAX_TEAM_SIZE; place++) {
                fighters[slot][place] = new Picker(offered, slot + place);
            }
        }
        if (opening.humans > players) {
            throw tooFewPlayers();
        }
        // The combo search makes each fighter its own partners, and a trial's assists depend on that.
        boolean hasTrials = opening.trials != null && !opening.trials.isEmpty();
        opening.fighters.forEach((slot, team) -> pickTeam(
                slot, hasTrials && team.size() == 1 ? Collections.nCopies(rules.teamSize(), team.get(0)) : team));
    }

    private void pickTeam(int slot, List<String> team) {
        if (slot >= players) {
            throw tooFewPlayers();
        }
        if (team.size() > rules.teamSize()) {
            throw new ProblemException(id(slot) + " has " + team.size() + " fighters, but "
                    + Wording.quote(rules.name()) + " takes " + rules.teamSize() + " for each player");
        }
        for (int place = 0; place < team.size(); place++) {
            fighters[slot][place].pick(team.get(place));
        }
    }

    private ProblemException tooFewPlayers() {
        return new ProblemException(
                Wording.quote(rules.name()) + " is for " + players + " players; choose a mode for more");
    }

    static String id(int slot) {
        return "P" + (slot + 1);
    }

    /** Returns the last ruleset that loaded. */
    Rules rules() {
        return rules;
    }

    int players() {
        return players;
    }

    int mostPlayers() {
        return rules.definition().get(RulesDef.PLAYERS);
    }

    void stepPlayers(int by) {
        players = MIN_PLAYERS + Math.floorMod(players + by - MIN_PLAYERS, mostPlayers() - MIN_PLAYERS + 1);
    }

    /** Moves to another ruleset, with its own stage and number of players. */
    void stepMode(int by) {
        mode.step(by);
        stage.pick(USUAL_STAGE);
        rules = library.rules(mode.get());
        players = mostPlayers();
    }

    int team(int slot) {
        return team(rules, players, slot);
    }

    static int team(Rules rules, int players, int slot) {
        return slot * Math.min(players, rules.definition().find(RulesDef.TEAMS).orElse(players)) / players;
    }

    Picker fighter(int slot, int place) {
        return fighters[slot][place];
    }

    /** Loads the ruleset afresh and returns the stage, or throws {@link ProblemException}. */
    Stage loadSetting() {
        rules = library.rules(mode.get());
        return stage.get().equals(USUAL_STAGE) ? library.stageFor(rules) : library.stage(stage.get());
    }

    /** Loads all that is chosen afresh, and throws {@link ProblemException} if any of it is broken. */
    Match match(Settings settings, long seed) {
        rules = library.rules(mode.get());
        return recipe(settings).match(seed);
    }

    MatchRecipe recipe(Settings settings) {
        return recipe(settings, players, slot -> human[slot]);
    }

    /** Returns what is chosen now for the first few players, of whom only the people have their own control schemes. */
    MatchRecipe recipe(Settings settings, int count, IntPredicate isHuman) {
        List<MatchRecipe.Seat> seats = IntStream.range(0, count)
                .mapToObj(slot -> new MatchRecipe.Seat(
                        Stream.of(fighters[slot]).map(Picker::get).toList(),
                        isHuman.test(slot) ? settings.schemes[slot] : ControlScheme.CLASSIC))
                .toList();
        return new MatchRecipe(library, mode.get(), stage.get(), seats);
    }

    /** Returns the controls of the people who play, by slot. */
    Map<Integer, Controls> people(Settings settings) {
        return Sides.of(this).people(settings);
    }
}
