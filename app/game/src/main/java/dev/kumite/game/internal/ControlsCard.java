package dev.kumite.game.internal;

import dev.kumite.fight.Match;
import dev.kumite.gdx.device.Actions;
import dev.kumite.gdx.device.Bindings;
import dev.kumite.gdx.device.Controls;
import dev.kumite.gdx.device.PadControl;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.input.Buttons;
import dev.kumite.view.internal.colour.Colours;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table of which key and gamepad control does what, for the people who are playing. */
final class ControlsCard {
    static final float HEIGHT = 190;

    private static final int MAX_BUTTONS = 10;
    private static final float HEADING_WIDTH = 84;
    private static final float MOVE_WIDTH = 150;

    private final List<Line> lines = new ArrayList<>();
    private final String footer;

    private record Line(String heading, int colour, String move, List<String> buttons) {}

    ControlsCard(Map<Integer, Controls> people, Buttons buttons, @Nullable Match match) {
        footer = match == null ? "" : MoveList.ofRuleset(match);
        List<String> names = buttons.names().stream().limit(MAX_BUTTONS).toList();
        lines.add(new Line("", Menu.QUIET, "Move", names));
        var pads = new LinkedHashMap<Bindings<PadControl>, Integer>();
        new TreeMap<>(people).forEach((slot, controls) -> {
            Controls fitted = controls.fittedTo(buttons);
            if (!fitted.keys().byAction().isEmpty()) {
                lines.add(line(Lineup.id(slot) + " keys", fitted.keys(), SettingsText::keyName, names));
            }
            pads.putIfAbsent(fitted.pad(), slot);
        });
        pads.forEach((pad, slot) -> lines.add(
                line(pads.size() == 1 ? "Gamepad" : Lineup.id(slot) + " pad", pad, ControlsCard::padName, names)));
        if (people.isEmpty()) {
            lines.clear();
        }
    }

    static String padName(PadControl control) {
        String name = control.name();
        return name.length() <= 2 && control != PadControl.UP
                ? name
                : name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    /** Lists the controls of an action, or a dash if it has none. */
    static <C> String describe(Bindings<C> bindings, String action, Function<C, String> name) {
        return bindings.of(action).isEmpty()
                ? "-"
                : bindings.of(action).stream().map(name).collect(Collectors.joining(" / "));
    }

    private static <C> Line line(String heading, Bindings<C> bindings, Function<C, String> name, List<String> buttons) {
        String move = Stream.of(Actions.UP, Actions.LEFT, Actions.DOWN, Actions.RIGHT)
                .map(action -> describe(bindings, action, name))
                .collect(Collectors.joining(" "));
        if (move.equals("Up Left Down Right")) {
            move = heading.endsWith("keys") ? "Arrows" : "Stick or pad";
        }
        return new Line(
                heading,
                Colours.WHITE,
                move,
                buttons.stream().map(button -> describe(bindings, button, name)).toList());
    }

    void draw(Canvas canvas, float left, float top, float width) {
        canvas.pen(Menu.GOLD).paragraph(footer, left, top + HEIGHT - 42, 18, width);
        float spacing = Math.min(32, (HEIGHT - 70) / Math.max(1, lines.size()));
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            float y = top + 24 + i * spacing;
            float column = (width - HEADING_WIDTH - MOVE_WIDTH) / line.buttons().size();
            canvas.pen(Menu.QUIET).text(line.heading(), left, y, 19, Anchor.LEFT, HEADING_WIDTH);
            canvas.pen(line.colour())
                    .text(line.move(), left + HEADING_WIDTH + MOVE_WIDTH / 2, y, 20, Anchor.CENTRE, MOVE_WIDTH - 12);
            for (int j = 0; j < line.buttons().size(); j++) {
                float x = left + HEADING_WIDTH + MOVE_WIDTH + column * (j + 0.5f);
                canvas.text(line.buttons().get(j), x, y, 20, Anchor.CENTRE, column - 6);
            }
        }
    }
}
