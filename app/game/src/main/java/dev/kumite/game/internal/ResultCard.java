package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.MatchView;
import dev.kumite.view.Showcase;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.look.Bearing;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/** The result screen of a finished match, local or online: the winners, everyone's figures, and its owner's menu. */
final class ResultCard {
    private static final int ARRIVAL_TICKS = 12;
    private static final int MAX_FIGURES = 4;
    private static final float TABLE_WIDTH = 520;
    private static final float LABEL_WIDTH = 160;
    private static final float ROW_HEIGHT = 44;

    final List<Row> rows;
    private final MatchView view;
    private final List<Player> players;
    private final List<String> names;
    private final List<Showcase> figures;
    private final int winner;
    private int ticks;

    /** One statistic, with a value for each slot. */
    record Row(String label, List<String> values) {}

    ResultCard(MatchView view, Tally tally, IntFunction<String> nameOfSlot) {
        this.view = view;
        Match match = view.confirmed();
        players = match.players();
        winner = match.rounds().winner();
        names = players.stream().map(player -> nameOfSlot.apply(player.slot())).toList();
        figures = players.stream()
                .filter(player -> winner < 0 || player.team() == winner)
                .flatMap(player -> winner < 0 ? List.of(player.body()).stream() : player.bodies().stream())
                .limit(MAX_FIGURES)
                .map(this::showcase)
                .toList();
        rows = List.of(
                switch (match.arena().contest()) {
                    case HEALTH -> row("Rounds won", player -> match.rounds().wins(player.team()));
                    case STOCKS -> row("Stocks left", player -> match.arena().stocks(player.slot()));
                    case SCORE -> row("Score", player -> match.arena().points(player.slot()));
                },
                row("Damage dealt", player -> tally.damage[player.slot()]),
                row("Hits landed", player -> tally.hits[player.slot()]),
                row("Longest combo", player -> tally.longestCombo[player.slot()]),
                row("Hits blocked", player -> tally.blocks[player.slot()]));
    }

    private Showcase showcase(Body body) {
        return Display.showcase(view.look(body.index()), body.fighter());
    }

    private Row row(String label, ToIntFunction<Player> value) {
        return new Row(
                label,
                players.stream().mapToInt(value).mapToObj(String::valueOf).toList());
    }

    void tick() {
        ticks++;
    }

    /** Leaves the display's canvas for the caller to add to and end. */
    void draw(Display display, Menu menu) {
        Canvas canvas = display.overlay();
        int colour = winner < 0 ? Backdrop.USUAL : Colours.ofPlayer(winner);
        float left = canvas.width() / 2 - 640;
        float top = canvas.height() / 2 - 360;
        float arriving = Math.max(0, 1 - ticks / (float) ARRIVAL_TICKS);
        Backdrop.draw(canvas, colour);
        canvas.pen(colour, 0.25f).disc(left + 350, top + 320, 290);
        canvas.pen(colour, 0.8f).disc(left + 350, top + 320, 255);
        float apart = Math.min(230, 560f / figures.size());
        for (int i = figures.size() - 1; i >= 0; i--) {
            display.drawFigure(
                    figures.get(i),
                    winner < 0 ? Bearing.STAND : Bearing.WIN,
                    ticks / (float) Simulation.TICKS_PER_SECOND,
                    left + 350 + (i - (figures.size() - 1) / 2f) * apart - 200 * arriving * arriving,
                    top + 650,
                    figures.size() == 1 ? 2.75f : 2.3f);
        }
        canvas.pen(Colours.INK, 0.85f).slant(-40, top + 562, left + 730, 100, -22);
        canvas.pen(0xfff6d8).fadingTo(0xffb52e, 1);
        canvas.headline(view.banner().text(), left + 345, top + 612, 88, Anchor.CENTRE, 600);
        drawTable(display, left + 720, top + 50);
        canvas.pen(Menu.PANEL, 0.92f).fill(left + 720, top + 490, TABLE_WIDTH, menu.height() + 24);
        menu.draw(canvas, left + 740, top + 502, TABLE_WIDTH - 40, menu.height());
    }

    private void drawTable(Display display, float left, float top) {
        Canvas canvas = display.canvas;
        float rowsTop = top + 160;
        float column = (TABLE_WIDTH - LABEL_WIDTH - 12) / players.size();
        canvas.pen(Menu.PANEL, 0.92f).fill(left, top, TABLE_WIDTH, 184 + rows.size() * ROW_HEIGHT);
        canvas.pen(Menu.GOLD).title("RESULT", left + 20, top + 70, 34, Anchor.LEFT, LABEL_WIDTH - 26);
        for (int i = 0; i < rows.size(); i++) {
            float y = rowsTop + i * ROW_HEIGHT;
            canvas.pen(Colours.WHITE, i % 2 == 0 ? 0.06f : 0).fill(left, y, TABLE_WIDTH, ROW_HEIGHT);
            canvas.pen(Menu.QUIET).text(rows.get(i).label(), left + 20, y + 22, 22, Anchor.LEFT, LABEL_WIDTH - 24);
        }
        for (int slot = 0; slot < players.size(); slot++) {
            Player player = players.get(slot);
            float x = left + LABEL_WIDTH + (slot + 0.5f) * column;
            float wide = Math.min(96, column - 14);
            canvas.pen(view.colour(player)).fadingTo(Colours.INK, 1).slant(x - wide / 2 + 6, top + 22, wide, 92, -12);
            canvas.pen(player.team() == winner || winner < 0 ? Colours.WHITE : 0x8d88a0);
            display.portraits.draw(view.look(player.body().index()), x - wide / 2 + 6, top + 22, wide, 92, -12);
            canvas.pen(Colours.WHITE).text(names.get(slot), x, top + 136, 23, Anchor.CENTRE, column - 8);
            canvas.pen(player.team() == winner ? Menu.GOLD : Colours.WHITE);
            for (int i = 0; i < rows.size(); i++) {
                String value = rows.get(i).values().get(slot);
                canvas.title(value, x, rowsTop + i * ROW_HEIGHT + 22, 27, Anchor.CENTRE, column - 12);
            }
        }
    }
}
