package dev.kumite.gdx.internal.hud;

import dev.kumite.core.Simulation;
import dev.kumite.fight.part.Rounds;
import dev.kumite.gdx.device.TouchPad;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.Banner;
import dev.kumite.view.MatchView;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;

/**
 * The heads-up display of one match, for two to four players. Draw it between a canvas's begin and end, on libGDX's
 * thread.
 */
public final class Hud {
    private static final int HURRY_SECONDS = 10;
    private static final int BANNER_ARRIVAL_TICKS = 8;
    private static final int CREAM = 0xfff6d8;
    private static final int AMBER = 0xffb52e;
    private static final int FLAME = 0xff4a2a;

    private final Canvas canvas;
    private final MatchView view;
    private final List<PlayerPanel> panels;
    private final StringBuilder digits = new StringBuilder();

    /** Lays out a panel for each player. The portraits must draw on the same canvas. */
    public Hud(Canvas canvas, Portraits portraits, MatchView view) {
        this.canvas = canvas;
        this.view = view;
        panels = view.match().players().stream()
                .map(player -> new PlayerPanel(canvas, portraits, view, player))
                .toList();
    }

    /** Draws the bars, the timer and the notices, unless a winner's face has the picture. */
    public void draw() {
        if (givesWay()) {
            return;
        }
        canvas.pen(Colours.INK, 0.55f).fadingTo(Colours.INK, 0).fill(0, 0, canvas.width(), 120);
        for (int i = 0; i < panels.size(); i++) {
            panels.get(i).draw();
        }
        int ticks = view.match().rounds().ticksLeft();
        if (ticks >= 0) {
            int seconds = (ticks + Simulation.TICKS_PER_SECOND - 1) / Simulation.TICKS_PER_SECOND;
            digits.setLength(0);
            float middle = canvas.width() / 2;
            canvas.pen(Colours.INK).diamond(middle, 50, 50);
            canvas.pen(PlayerPanel.FRAME).diamond(middle, 50, 47);
            canvas.pen(0x2a2444).diamond(middle, 50, 44);
            boolean hurry = seconds <= HURRY_SECONDS;
            canvas.pen(hurry ? AMBER : Colours.WHITE).fadingTo(hurry ? FLAME : 0xffe08a, 1);
            canvas.headline(digits.append(seconds), middle, 50, 52, Anchor.CENTRE, 74);
        }
    }

    /** Writes on a player's health bar, after {@link #draw()}: online, the name of whoever plays. */
    public void drawCaption(int slot, CharSequence text) {
        if (!givesWay()) {
            panels.get(slot).caption(text);
        }
    }

    private boolean givesWay() {
        return view.victory().closeness() > 0.5f;
    }

    /** Draws the announcement, if there is one, and the caption of a winner's line. */
    public void drawBanner() {
        Banner banner = view.banner();
        if (banner.text().isEmpty()) {
            return;
        }
        float arriving = Math.max(0, 1 - banner.age() / (float) BANNER_ARRIVAL_TICKS);
        arriving *= arriving;
        float middle = canvas.width() / 2;
        float room = canvas.width() - 200;
        if (banner.phase() == Rounds.Phase.FIGHT || banner.phase() == Rounds.Phase.FREEZE) {
            float size = 190 + 200 * arriving + Math.min(banner.age(), 60) * 0.3f;
            canvas.pen(0xffe45c).fadingTo(FLAME, 1);
            canvas.headline(banner.text(), middle, canvas.height() * 0.42f, size, Anchor.CENTRE, room * 2);
            return;
        }
        // These stay up for a while, so they leave the fighters' faces in view.
        float y = canvas.height() * (0.64f + 0.17f * view.victory().closeness());
        float wide = canvas.width() * (1 - arriving);
        canvas.pen(Colours.INK, 0.8f).fadingTo(0x3a1420, 0.8f).fill(0, y - 54, wide, 108);
        canvas.pen(AMBER).fill(canvas.width(), y - 58, -wide, 4);
        canvas.fill(0, y + 54, wide, 4);
        canvas.pen(CREAM, 1 - arriving).fadingTo(AMBER, 1 - arriving);
        canvas.headline(banner.text(), middle + 500 * arriving, y, 92, Anchor.CENTRE, room);
        String caption = view.victory().caption();
        if (!caption.isEmpty()) {
            canvas.pen(Colours.INK, 0.8f).fill(0, y + 58, canvas.width(), 60);
            canvas.pen(Colours.WHITE).text(caption, middle, y + 88, 32, Anchor.CENTRE, room);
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
