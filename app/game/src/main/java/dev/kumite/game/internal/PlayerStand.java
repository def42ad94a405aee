package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Simulation;
import dev.kumite.fight.Fighter;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;
import dev.kumite.view.Showcase;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.look.Bearing;
import dev.kumite.view.look.Look;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One player's part of the select screen: the fighter under their cursor, at full length, and their team so far. */
final class PlayerStand {
    private static final int ARRIVAL_TICKS = 8;
    private static final float LEAN = 36;
    private static final float HEAD_ROOM_CM = 232;

    final String id;
    final int colour;
    private final Shell shell;
    private final Draft draft;
    private final int slot;

    private final String who;
    private final String help;
    private Draft.@Nullable Candidate shown;
    private @Nullable Showcase figure;
    private String name = "";
    private boolean twin;
    private boolean ready;
    private int ticksShown;
    private int ticksPosed;

    /** Takes a line on the player's keys, which may be empty. */
    PlayerStand(Shell shell, Draft draft, int slot, String help) {
        this.shell = shell;
        this.draft = draft;
        this.slot = slot;
        this.help = help;
        id = Lineup.id(slot);
        colour = Colours.ofPlayer(shell.lineup.team(slot));
        who = shell.lineup.human[slot] ? id : id + " CPU";
    }

    void tick() {
        follow();
        ticksShown++;
        ticksPosed++;
    }

    private void follow() {
        Draft.Candidate candidate = draft.candidate(draft.cursor(slot).get());
        boolean taken = draft.isTwin(slot);
        if (!candidate.equals(shown) || taken != twin) {
            Fighter fighter = candidate.fighter();
            figure =
                    fighter == null ? null : Display.showcase(LookFiles.shared().of(fighter, taken), fighter);
            name = candidate.name().toUpperCase(Locale.ROOT);
            shown = candidate;
            twin = taken;
            ticksShown = 0;
        }
        if (ready != draft.isReady(slot)) {
            ready = !ready;
            ticksPosed = 0;
        }
    }

    void draw(Display display, float left, float top, float wide, float high) {
        follow();
        Canvas canvas = display.canvas;
        float inner = left + LEAN + 8;
        float span = wide - LEAN - 16;
        float middle = left + wide / 2;
        float foot = top + high;
        float facing = slot * 2 < shell.lineup.players() ? 1 : -1;
        canvas.pen(Colours.mix(colour, Colours.INK, 0.8f), 0.7f)
                .fadingTo(colour, ready || draft.isSteered(slot) ? 0.85f : 0.3f)
                .slant(inner, top, span, high, -LEAN);
        if (figure != null) {
            float arriving = Math.max(0, 1 - ticksShown / (float) ARRIVAL_TICKS);
            display.drawFigure(
                    figure,
                    ready ? Bearing.WIN : Bearing.STAND,
                    ticksPosed / (float) Simulation.TICKS_PER_SECOND,
                    middle - facing * 50 * arriving * arriving,
                    foot - 34,
                    facing * Math.min(high, wide * 1.45f) / HEAD_ROOM_CM * 1.08f);
        }
        canvas.pen(Colours.INK, 0.88f).slant(inner - LEAN + 4, foot - 52, span, 52, -4);
        canvas.pen(Colours.WHITE).fadingTo(ready ? Menu.GOLD : 0xcfc9e8, 1);
        canvas.headline(name, middle - LEAN / 2, foot - 26, 42, Anchor.CENTRE, span - 30);
        canvas.pen(Colours.mix(colour, Colours.WHITE, 0.35f)).title(who, inner + 12, top + 26, 30, Anchor.LEFT, 130);
        if (ready) {
            canvas.pen(Menu.GOLD).slant(middle - LEAN / 2 - 56, foot - 80, 116, 28, -3);
            canvas.pen(Colours.WHITE).title("READY", middle - LEAN / 2, foot - 66, 24, Anchor.CENTRE, 100);
        }
        canvas.pen(Colours.WHITE, 0.85f)
                .text(ready ? "" : help, inner + span - 14, top + 26, 17, Anchor.RIGHT, span - 70);
        drawTeam(display, facing > 0 ? inner + 6 : inner + span - 76, top + 62);
    }

    private void drawTeam(Display display, float x, float top) {
        int size = shell.lineup.rules().teamSize();
        for (int place = 0; size > 1 && place < size; place++) {
            float y = top + place * 66;
            float left = x - place * 5.5f;
            display.canvas.pen(place == draft.picked(slot) ? Menu.GOLD : Colours.INK);
            display.canvas.slant(left - 2, y - 2, 62, 62, -5);
            display.canvas.pen(Colours.mix(colour, Colours.INK, 0.6f)).slant(left, y, 58, 58, -5);
            Look look = place < draft.picked(slot)
                    ? draft.candidate(shell.lineup.fighter(slot, place).get()).look()
                    : null;
            if (look != null) {
                display.canvas.pen(Colours.WHITE);
                display.portraits.draw(look, left, y, 58, 58, -5);
            }
        }
    }
}
