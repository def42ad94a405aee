package dev.kumite.game.internal;

import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.gdx.internal.hud.Canvas.Anchor;

/** Asks, over the paused viewer, which fighter to take over and against what. */
final class TakeOverMenu implements Screen {
    private static final float WIDTH = 480;

    private final Shell shell;
    private final ViewerScreen behind;
    private final Viewer viewer;
    private final Menu menu = new Menu();
    private int slot;
    private boolean othersRecorded = true;
    private String note = "";

    TakeOverMenu(Shell shell, ViewerScreen behind, Viewer viewer) {
        this.shell = shell;
        this.behind = behind;
        this.viewer = viewer;
    }

    @Override
    public void enter() {
        menu.selectFirst();
        list();
    }

    private void list() {
        Match match = viewer.view().match();
        Player player = match.players().get(slot);
        menu.clear();
        if (match.isOver()) {
            note = "The match is over. Go back to an earlier tick to take over.";
        } else {
            note = "You play on player 1's controls, with the " + Settings.nameOf(player.scheme()) + " scheme.";
            menu.action("Fight!", this::start);
            menu.choice(
                    "Play as",
                    viewer.view().colour(player),
                    player.id() + " " + player.body().fighter().name(),
                    by -> slot = Math.floorMod(slot + by, match.playerCount()));
            menu.choice(
                    "Against",
                    othersRecorded ? "The recorded inputs" : "The CPU",
                    by -> othersRecorded = !othersRecorded);
        }
        menu.action("Back", () -> shell.show(behind));
    }

    private void start() {
        shell.show(shell.takeOver(new TakeOver(viewer.replay(), viewer.position(), slot, othersRecorded), behind));
    }

    @Override
    public void gesture(Gesture gesture) {
        if (gesture.leaves()) {
            shell.show(behind);
        } else {
            menu.gesture(gesture);
            list();
        }
    }

    @Override
    public void pointer(float x, float y) {
        menu.pointer(x, y);
        list();
    }

    @Override
    public void draw(Display display) {
        behind.draw(display);
        Canvas canvas = display.overlay();
        float left = (canvas.width() - WIDTH) / 2;
        float top = canvas.height() / 2 - 190;
        canvas.pen(Menu.PANEL, 0.94f).fill(left - 24, top, WIDTH + 48, 290);
        canvas.pen(Menu.GOLD).title("TAKE OVER", left + 14, top + 40, 42, Anchor.LEFT, WIDTH);
        menu.draw(canvas, left, top + 78, WIDTH, 160);
        canvas.pen(Menu.QUIET).text(note, left + 18, top + 262, 18, Anchor.LEFT, WIDTH - 24);
        canvas.end();
    }
}
