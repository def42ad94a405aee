package dev.kumite.game.internal;

import dev.kumite.game.internal.hall.Challenges;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.internal.colour.Colours;
import org.jspecify.annotations.Nullable;

/** What is written round the edges of the hall: where one is, what the controls do, a challenge, news and the menu. */
final class HallHints {
    private static final float BAR_HEIGHT = 44;
    private static final float BANNER_WIDTH = 560;
    private static final float MENU_WIDTH = 400;

    private final Sojourn stay;
    private final HallScreen screen;
    private final String connecting;
    private final StringBuilder words = new StringBuilder();

    HallHints(Sojourn stay, HallScreen screen) {
        this.stay = stay;
        this.screen = screen;
        connecting = "Connecting to " + Address.spell(stay.server) + "...";
    }

    void draw(Canvas canvas, String news) {
        canvas.pen(Colours.INK, 0.6f).fadingTo(Colours.INK, 0).fill(0, 0, canvas.width(), 110);
        canvas.pen(Menu.GOLD).title(stay.self.walker.room().name, 30, 38, 36, Anchor.LEFT, 320);
        canvas.pen(Colours.WHITE)
                .text(blank().append(stay.self.others.size() + 1).append(" here"), 32, 74, 20, Anchor.LEFT, 200);
        drawChallenge(canvas, stay.self.challenges);
        if (screen.inMenu) {
            drawMenu(canvas);
            return;
        }
        drawBar(canvas, stay.self.walker);
        drawOffer(canvas, screen.target());
        String line = stay.self.client.isJoined() ? news : connecting;
        if (!line.isEmpty()) {
            float y = canvas.height() - BAR_HEIGHT - 100;
            canvas.pen(Colours.INK, 0.7f).fill(0, y - 19, canvas.width(), 38);
            canvas.pen(Colours.WHITE).text(line, canvas.width() / 2, y, 22, Anchor.CENTRE, 1200);
        }
    }

    private StringBuilder blank() {
        words.setLength(0);
        return words;
    }

    private void drawBar(Canvas canvas, Walker walker) {
        float y = canvas.height() - BAR_HEIGHT / 2;
        canvas.pen(Colours.INK, 0.72f).fill(0, canvas.height() - BAR_HEIGHT, canvas.width(), BAR_HEIGHT);
        float x = hint(canvas, screen.onPad ? "Stick" : "WASD", "Move", 24, y);
        x = hint(canvas, HallControl.SPRINT, "Sprint", x, y);
        x = hint(canvas, HallControl.WALK, screen.walking ? "Run" : "Walk", x, y);
        x = hint(canvas, HallControl.SNEAK, walker.sneaks() ? "Stop sneaking" : "Sneak", x, y);
        x = hint(canvas, HallControl.SIT, walker.sits() ? "Stand" : "Sit", x, y);
        if (screen.emote < stay.emotes.size()) {
            blank().append(stay.emotes.get(screen.emote)).setCharAt(0, Character.toUpperCase(words.charAt(0)));
            x = hint(canvas, HallControl.EMOTE, words, x, y);
            hint(canvas, HallControl.NEXT_EMOTE, "Next emote", x, y);
        }
        hint(canvas, HallControl.MENU, "Menu", canvas.width() - 140, y);
    }

    /** Says what can be done just here. */
    private void drawOffer(Canvas canvas, @Nullable Figure other) {
        float y = canvas.height() - BAR_HEIGHT - 40;
        boolean free = stay.self.challenges.state() == Challenges.State.FREE;
        if (other != null && other.card().isFighting()) {
            offer(canvas, HallControl.USE, blank().append("Watch the match of ").append(other.name()), y);
        } else if (other != null && other.card().isFree() && free) {
            offer(canvas, HallControl.USE, blank().append("Challenge ").append(other.name()), y);
        } else if (screen.seat() != null) {
            offer(canvas, HallControl.SIT, "Sit on the bench", y);
        }
    }

    private void offer(Canvas canvas, HallControl control, CharSequence what, float y) {
        float wide = capWidth(canvas, control.label(screen.onPad)) + canvas.textWidth(what, 20) + 16;
        float left = (canvas.width() - wide) / 2;
        canvas.pen(Menu.PANEL, 0.9f).slant(left - 6, y - 22, wide + 32, 44, -10);
        hint(canvas, control, what, left + 12, y);
    }

    private void drawChallenge(Canvas canvas, Challenges challenges) {
        boolean asked = challenges.state() == Challenges.State.ASKED;
        if (!asked && challenges.state() != Challenges.State.ASKING) {
            return;
        }
        float middle = canvas.width() / 2;
        float left = middle - BANNER_WIDTH / 2;
        canvas.pen(Menu.PANEL, 0.92f).fill(left, 24, BANNER_WIDTH, 104);
        canvas.pen(Menu.GOLD).fill(left, 124, BANNER_WIDTH * challenges.patience(), 4);
        blank().append(asked ? "" : "You have challenged ")
                .append(stay.otherName())
                .append(asked ? " challenges you!" : "");
        canvas.pen(asked ? Menu.GOLD : Colours.WHITE).title(words, middle, 56, 30, Anchor.CENTRE, BANNER_WIDTH - 40);
        if (asked) {
            hint(canvas, HallControl.ACCEPT, "Accept", middle - 120, 99);
        }
        hint(canvas, HallControl.DECLINE, asked ? "Decline" : "Withdraw", middle + (asked ? 20 : -58), 99);
    }

    private void drawMenu(Canvas canvas) {
        float high = screen.menu.height();
        float top = canvas.height() / 2 - high / 2;
        canvas.pen(Menu.PANEL, 0.92f).fill(30, top - 12, MENU_WIDTH + 40, high + 24);
        screen.menu.draw(canvas, 50, top, MENU_WIDTH, high);
        float y = canvas.height() - 16 - 30 * stay.directions.size();
        if (!stay.directions.isEmpty()) {
            canvas.pen(Colours.INK, 0.72f).fill(0, y - 8, canvas.width(), canvas.height());
        }
        for (int i = 0; i < stay.directions.size(); i++) {
            canvas.pen(Colours.WHITE).text(stay.directions.get(i), 30, y + 18 + 30 * i, 21, Anchor.LEFT, 1200);
        }
    }

    private float hint(Canvas canvas, HallControl control, CharSequence what, float x, float y) {
        return hint(canvas, control.label(screen.onPad), what, x, y);
    }

    private static float capWidth(Canvas canvas, String key) {
        return Math.max(26, canvas.textWidth(key, 18) + 16);
    }

    /** Draws a key and what it does, and returns where the next can go. */
    private static float hint(Canvas canvas, String key, CharSequence what, float x, float y) {
        float cap = capWidth(canvas, key);
        canvas.pen(0x4a3f78).fill(x, y - 13, cap, 26);
        canvas.pen(Menu.GOLD).text(key, x + cap / 2, y, 18, Anchor.CENTRE, 100);
        canvas.pen(Colours.WHITE).text(what, x + cap + 8, y, 20, Anchor.LEFT, 500);
        return x + cap + 8 + canvas.lastTextWidth() + 24;
    }
}
