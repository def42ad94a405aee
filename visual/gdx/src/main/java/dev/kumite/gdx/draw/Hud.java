package dev.kumite.gdx.draw;

import dev.kumite.core.Simulation;
import dev.kumite.gdx.device.TouchPad;
import dev.kumite.gdx.draw.Canvas.Anchor;
import dev.kumite.view.Banner;
import dev.kumite.view.Colours;
import dev.kumite.view.MatchView;
import java.util.List;

/** The heads-up display of one match, for two to four players. Draw it between a canvas's begin and end. */
public final class Hud {
    private static final int HURRY_SECONDS = 10;
    private static final int BANNER_ARRIVAL_TICKS = 7;

    private final Canvas canvas;
    private final MatchView view;
    private final List<PlayerPanel> panels;
    private final StringBuilder digits = new StringBuilder();

    /** Lays out a panel for each player. */
    public Hud(Canvas canvas, MatchView view) {
        this.canvas = canvas;
        this.view = view;
        panels = view.match().players().stream()
                .map(player -> new PlayerPanel(canvas, view, player))
                .toList();
    }

    /** Draws the bars, the timer and the notices. */
    public void draw() {
        for (int i = 0; i < panels.size(); i++) {
            panels.get(i).draw();
        }
        int ticks = view.match().rounds().ticksLeft();
        if (ticks >= 0) {
            int seconds = (ticks + Simulation.TICKS_PER_SECOND - 1) / Simulation.TICKS_PER_SECOND;
            digits.setLength(0);
            canvas.pen(seconds <= HURRY_SECONDS ? 0xff5a3c : Colours.WHITE)
                    .title(digits.append(seconds), canvas.width() / 2, 46, 58, Anchor.CENTRE, 88);
        }
    }

    /** Writes on a player's health bar, after {@link #draw()}: online, the name of whoever plays. */
    public void drawCaption(int slot, CharSequence text) {
        panels.get(slot).caption(text);
    }

    /** Draws the announcement, if there is one. */
    public void drawBanner() {
        Banner banner = view.banner();
        if (!banner.text().isEmpty()) {
            float arriving = Math.max(0, 1 - banner.age() / (float) BANNER_ARRIVAL_TICKS);
            // A result stays up, so it leaves the winner in view.
            float y = view.confirmed().isOver() ? 190 : canvas.height() * 0.36f;
            canvas.pen(Colours.INK, 0.45f * (1 - arriving)).fill(0, y - 58, canvas.width(), 116);
            canvas.pen(0xffe9a8, 1 - arriving * 0.7f)
                    .title(
                            banner.text(),
                            canvas.width() / 2,
                            y,
                            96 + 70 * arriving,
                            Anchor.CENTRE,
                            canvas.width() - 80);
        }
    }

    /** Draws a touch pad, with the zones that are touched lit. */
    public void draw(TouchPad pad) {
        for (int i = 0; i < pad.zones().size(); i++) {
            TouchPad.Zone zone = pad.zones().get(i);
            if (zone.bits() != 0) {
                float x = zone.left(canvas.width());
                float y = canvas.height() - zone.y();
                canvas.pen(Colours.WHITE, pad.touched(zone) ? 0.7f : 0.22f).disc(x, y, zone.radius());
                canvas.pen(Colours.WHITE, 0.9f).text(zone.label(), x, y, 21, Anchor.CENTRE, zone.radius() * 1.7f);
            }
        }
    }
}
