package dev.kumite.bench;

import dev.kumite.content.Library;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Command;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The matches that benchmarks replay. Each is the bundled Asha against Bram, with one thing changed. */
public enum Workload {
    DUEL("as bundled"),
    SIXTY_COMMANDS("60 commands a fighter"),
    TEN_TIMES_THE_MOVES("ten times the moves"),
    TEN_TIMES_AS_LONG("ten times as long"),
    FOUR_PLAYERS("four players");

    /** Enough play that a processor cannot learn its branches by heart. */
    private static final int MATCHES = 10;

    private static final List<String> MOTIONS = List.of(
            "236", "214", "623", "421", "41236", "63214", "[4]6", "[2]8", "22", "360", "236236", "214214", "2369",
            "632146", "412", "646", "1236");
    private static final List<String> BUTTONS = List.of("LP", "MP", "HP", "LK", "MK", "HK");

    private final String description;

    Workload(String description) {
        this.description = description;
    }

    String description() {
        return description;
    }

    /** Has bots play it. */
    Recording record() {
        return new Recording(match(), this == TEN_TIMES_AS_LONG ? 1 : MATCHES);
    }

    Match match() {
        Library library = Library.bundled();
        Rules rules = library.rules(this == FOUR_PLAYERS ? "brawl" : "versus");
        if (this == TEN_TIMES_AS_LONG) {
            Spec<RoundsDef> rounds = rules.definition().get(RulesDef.ROUNDS);
            rules = Rules.of(rules.definition()
                    .with(RulesDef.ROUNDS, rounds.with(RoundsDef.WINS, 10 * rounds.get(RoundsDef.WINS))));
        }
        MatchBuilder builder = Match.builder(rules, library.stageFor(rules));
        for (int slot = 0; slot < rules.definition().get(RulesDef.PLAYERS); slot++) {
            builder.add(Entrant.of("p" + (slot + 1), grown(library.fighter(slot % 2 == 0 ? "asha" : "bram", rules))));
        }
        return builder.build();
    }

    /** Copies a fighter's own ground attacks onto commands that it lacks, which the bots then use too. */
    private Fighter grown(Fighter fighter) {
        List<String> commands = fighter.moves().stream()
                .flatMap(move -> move.command().stream())
                .map(Command::toString)
                .toList();
        int more = switch (this) {
            case SIXTY_COMMANDS -> 60 - commands.size();
            case TEN_TIMES_THE_MOVES -> 9 * fighter.moves().size();
            default -> 0;
        };
        Map<String, Spec<MoveDef>> own = fighter.definition().get(FighterDef.MOVES);
        List<Move> attacks = fighter.moves().stream()
                .filter(move -> move.startup() > 0 && move.startsOnGround() && move.cost(Rules.SUPER) == 0)
                .toList();
        List<String> spare = inputs().filter(input -> !commands.contains(input)).toList();
        Spec<FighterDef> spec = fighter.definition();
        for (int i = 0; i < more; i++) {
            Spec<MoveDef> original = Objects.requireNonNull(
                    own.get(attacks.get(i % attacks.size()).name()));
            spec = spec.plus(FighterDef.MOVES, "extra-" + i, original.with(MoveDef.INPUT, spare.get(i)));
        }
        return more == 0 ? fighter : Fighter.of(spec, fighter.rules());
    }

    /** Returns every motion with each button, and then with each pair of buttons. */
    private static Stream<String> inputs() {
        Stream<String> pairs = BUTTONS.stream()
                .flatMap(first ->
                        BUTTONS.stream().skip(BUTTONS.indexOf(first) + 1L).map(second -> first + "+" + second));
        return Stream.concat(BUTTONS.stream(), pairs)
                .flatMap(trigger -> MOTIONS.stream().map(motion -> motion + trigger));
    }
}
