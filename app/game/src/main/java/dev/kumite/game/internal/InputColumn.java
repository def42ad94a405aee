package dev.kumite.game.internal;

import dev.kumite.fight.Player;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.replay.Replay;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.colour.Colours;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One player's latest inputs at the side of the viewer, newest on top, each with the ticks for which it was held. */
final class InputColumn {
    private static final float WIDTH = InputRow.WIDTH;
    private static final float ROW = InputRow.HEIGHT;
    private static final float HEADING = 34;

    private final Replay replay;
    private final Player player;
    private final int colour;
    private final InputRow line;

    /** The ticks on which the input differs from the one before, and tick 0. */
    private final int[] changes;

    InputColumn(Replay replay, MatchView view, Player player) {
        this.replay = replay;
        this.player = player;
        colour = view.colour(player);
        line = new InputRow(view.match().rules().buttons());
        changes = IntStream.range(0, replay.ticks())
                .filter(tick -> tick == 0 || input(tick) != input(tick - 1))
                .toArray();
    }

    private long input(int tick) {
        return replay.input(player.slot(), tick);
    }

    /** Draws the inputs of the ticks before a position, on the side where the player's health is. */
    void draw(Canvas canvas, int position) {
        int onLeft = (replay.playerCount() + 1) / 2;
        int rows = onLeft == 1 ? 16 : 9;
        float high = HEADING + rows * ROW + 6;
        float left = player.slot() < onLeft ? 0 : canvas.width() - WIDTH;
        float top = 130 + player.slot() % onLeft * (high + 8);
        int found = Arrays.binarySearch(changes, position - 1);
        int latest = found >= 0 ? found : -found - 2;
        int shown = Math.min(rows, latest + 1);
        canvas.pen(Colours.INK, 0.6f).fill(left, top, WIDTH, high - (rows - shown) * ROW);
        canvas.pen(colour).title(player.id(), left + 10, top + 18, 22, Anchor.LEFT, WIDTH - 20);
        int end = position;
        for (int row = 0; row < shown; row++) {
            int start = changes[latest - row];
            line.draw(canvas, input(start), end - start, left, top + HEADING + (row + 0.5f) * ROW);
            end = start;
        }
    }
}
