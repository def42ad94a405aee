package dev.kumite.game;

import dev.kumite.fight.Player;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.gdx.draw.Canvas.Anchor;
import dev.kumite.input.Buttons;
import dev.kumite.input.Numpad;
import dev.kumite.replay.Replay;
import dev.kumite.view.Colours;
import dev.kumite.view.MatchView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One player's latest inputs at the side of the viewer, newest on top, each with the ticks for which it was held. */
final class InputColumn {
    private static final float WIDTH = 146;
    private static final float ROW = 26;
    private static final float HEADING = 34;
    private static final int MAX_COUNT = 99;

    private final Replay replay;
    private final Player player;
    private final int colour;
    private final List<String> names;
    private final long[] masks;
    private final StringBuilder words = new StringBuilder();

    /** The ticks on which the input differs from the one before, and tick 0. */
    private final int[] changes;

    InputColumn(Replay replay, MatchView view, Player player) {
        this.replay = replay;
        this.player = player;
        colour = view.colour(player);
        Buttons buttons = view.match().rules().buttons();
        names = buttons.names();
        masks = names.stream().mapToLong(buttons::mask).toArray();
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
            drawRow(canvas, input(start), end - start, left, top + HEADING + (row + 0.5f) * ROW);
            end = start;
        }
    }

    private void drawRow(Canvas canvas, long held, int ticks, float left, float y) {
        words.setLength(0);
        words.append(Math.min(ticks, MAX_COUNT)).append(ticks > MAX_COUNT ? "+" : "");
        canvas.pen(Menu.QUIET).text(words, left + 36, y, 19, Anchor.RIGHT, 32);
        Numpad direction = Numpad.of(held, true);
        if (direction.forward() == 0 && direction.up() == 0) {
            canvas.disc(left + 55, y, 3);
        } else {
            float reach = 10 / (float) Math.hypot(direction.forward(), direction.up());
            canvas.pen(Colours.WHITE).arrow(left + 55, y, direction.forward() * reach, -direction.up() * reach);
        }
        words.setLength(0);
        for (int i = 0; i < masks.length; i++) {
            if ((held & masks[i]) != 0) {
                words.append(words.isEmpty() ? "" : "+").append(names.get(i));
            }
        }
        canvas.pen(Menu.GOLD).text(words, left + 72, y, 20, Anchor.LEFT, WIDTH - 76);
    }
}
