package dev.kumite.game.internal;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.input.Notation;
import dev.kumite.view.internal.colour.Colours;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** A fighter's specials and supers with their commands, for the pause screen. */
final class MoveList {
    private static final int MAX_MOVES = 11;

    private final String heading;
    private final int colour;
    private final List<String> names = new ArrayList<>();
    private final List<String> commands = new ArrayList<>();

    MoveList(Player player, int colour) {
        this.colour = colour;
        Fighter fighter = player.body().fighter();
        heading = fighter.name();
        Map<String, List<String>> families =
                commands(fighter, move -> move.answersTo("special") || move.answersTo("super"));
        families.entrySet().stream().limit(MAX_MOVES).forEach(family -> {
            names.add(family.getKey());
            commands.add(summary(family.getValue()));
        });
        if (families.size() > MAX_MOVES) {
            names.set(MAX_MOVES - 1, (families.size() - MAX_MOVES + 1) + " more in");
            commands.set(MAX_MOVES - 1, "kumite frames");
        }
    }

    /** Returns one line on how to block, and on the moves that the ruleset gives everyone. */
    static String ofRuleset(Match match) {
        Spec<RulesDef> rules = match.rules().definition();
        Set<String> shared = rules.get(RulesDef.MOVES).keySet();
        var line = new StringBuilder(
                "block: " + rules.get(RulesDef.GUARD).find(GuardDef.BUTTON).orElse("hold back"));
        commands(
                        match.bodies().get(0).fighter(),
                        move -> shared.contains(move.name()) || move.family().equals("throw"))
                .forEach((name, strengths) ->
                        line.append("   ·   ").append(name).append(": ").append(summary(strengths)));
        return line.toString();
    }

    /** Returns the commands of some moves, by family. */
    private static Map<String, List<String>> commands(Fighter fighter, Predicate<Move> wanted) {
        var families = new LinkedHashMap<String, List<String>>();
        fighter.moves().stream()
                .filter(wanted)
                .forEach(move -> move.command()
                        .ifPresent(command -> families.computeIfAbsent(move.family(), family -> new ArrayList<>())
                                .add(Notation.brief(command))));
        return families;
    }

    /** Strengths that differ only in the button's weight read as one command: 236LP and 236HP are 236P. */
    private static String summary(List<String> strengths) {
        List<String> distinct = strengths.stream()
                .map(command -> strengths.size() > 1 ? command.replaceFirst("[LMH]([PK])$", "$1") : command)
                .distinct()
                .toList();
        return String.join(", ", distinct);
    }

    void draw(Canvas canvas, float left, float top, float width) {
        canvas.pen(colour).title(heading, left, top, 28, Anchor.LEFT, width);
        for (int i = 0; i < names.size(); i++) {
            float y = top + 38 + i * 27;
            canvas.pen(Menu.QUIET).text(names.get(i), left, y, 20, Anchor.LEFT, width * 0.52f);
            canvas.pen(Colours.WHITE).text(commands.get(i), left + width, y, 20, Anchor.RIGHT, width * 0.45f);
        }
    }
}
