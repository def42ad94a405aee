package dev.kumite.game;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Player;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.gdx.draw.Canvas.Anchor;
import dev.kumite.view.Colours;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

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
        var families = new LinkedHashMap<String, List<String>>();
        for (Move move : fighter.moves()) {
            if (move.answersTo("special") || move.answersTo("super")) {
                move.command()
                        .ifPresent(command -> families.computeIfAbsent(move.family(), family -> new ArrayList<>())
                                .add(command.toString()));
            }
        }
        families.entrySet().stream().limit(MAX_MOVES).forEach(family -> {
            names.add(family.getKey());
            commands.add(summary(family.getValue()));
        });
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
