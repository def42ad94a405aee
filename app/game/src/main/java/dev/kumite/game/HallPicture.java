package dev.kumite.game;

import dev.kumite.core.Simulation;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Crowd;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.game.internal.hall.HallCamera;
import dev.kumite.game.internal.hall.Quarter;
import dev.kumite.game.internal.hall.Quarters;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.gdx.draw.Canvas;
import dev.kumite.gdx.draw.Canvas.Anchor;
import dev.kumite.view.Colours;
import dev.kumite.view.Scenery;
import dev.kumite.view.avatar.Avatar;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Draws the hall: the room, the crowd, and what is written over their heads. A frame allocates nothing. */
final class HallPicture {
    private static final int NEWS_TICKS = 5 * Simulation.TICKS_PER_SECOND;
    private static final int FADE_TICKS = 24;
    private static final int FIGHTING = 0xff8a70;
    private static final float WIDEST_PLATE = 200;

    /** In metres. */
    private static final float PLATE_ABOVE_HEAD = 0.3f;

    private static final float SIGN_HEIGHT = 3;

    private final Sojourn stay;
    private final HallScreen screen;
    private final Walker walker;
    private final HallHints hints;
    private final HallCamera camera = new HallCamera();
    private final Map<Quarter, Scenery> sceneries = new HashMap<>();
    private final Vector3f point = new Vector3f();
    private Quarter room;
    private int ticks;
    private int arrivedAt = -FADE_TICKS;
    private String news = "";
    private int newsTicks;

    HallPicture(Sojourn stay, HallScreen screen) {
        this.stay = stay;
        this.screen = screen;
        walker = stay.self.walker;
        hints = new HallHints(stay, screen);
        room = walker.room();
        camera.follow(walker.place(), room, true);
    }

    void say(String line) {
        news = line;
        newsTicks = NEWS_TICKS;
    }

    /** Returns what was said lately, or empty. */
    String news() {
        return newsTicks > 0 ? news : "";
    }

    void tick() {
        ticks++;
        newsTicks = Math.max(0, newsTicks - 1);
        boolean cut = room != walker.room();
        arrivedAt = cut ? ticks : arrivedAt;
        room = walker.room();
        camera.follow(walker.place(), room, cut);
    }

    void draw(Display display) {
        Crowd crowd = stay.crowd;
        Matrix4fc matrix = camera.viewProjection(Display.aspect());
        crowd.gather(camera, walker.place());
        crowd.near.add(stay.body.avatar().shown());
        display.drawCrowd(sceneries.computeIfAbsent(room, Quarter::scenery), matrix, ticks, crowd);
        Canvas canvas = display.overlay();
        drawSign(canvas);
        Figure target = screen.target();
        for (int rank = Math.min(Crowd.NEAR, crowd.seen.size()) - 1; rank >= 0; rank--) {
            drawPlate(canvas, crowd.seen.get(rank), crowd.seen.get(rank) == target);
        }
        if (aboveHead(canvas, point.set(walker.place()), stay.body.avatar())) {
            label(canvas, stay.name, 0, 20, Menu.GOLD);
        }
        float dark = 1 - (ticks - arrivedAt) / (float) FADE_TICKS;
        if (dark > 0) {
            canvas.pen(Colours.INK, dark).fill(0, 0, canvas.width(), canvas.height());
        }
        hints.draw(canvas, news());
        canvas.end();
    }

    private void drawSign(Canvas canvas) {
        if (onCanvas(canvas, point.set(room.gateX(), SIGN_HEIGHT, -room.halfDepth))) {
            label(canvas, Quarters.beyond(room).name, 0, 22, Colours.WHITE);
            canvas.pen(Menu.GOLD).arrow(point.x, point.y + 28, 0, -9);
        }
    }

    private void drawPlate(Canvas canvas, Figure figure, boolean targeted) {
        if (!aboveHead(canvas, point.set(figure.feet()), figure.avatar())) {
            return;
        }
        Card card = figure.card();
        label(canvas, figure.name(), 0, 18, Colours.WHITE);
        if (!card.isFree()) {
            String doing =
                    card.isFighting() ? "FIGHTING" : card.doing().equals(Card.BUSY) ? "GETTING READY" : "WATCHING";
            label(canvas, doing, 21, 15, card.isFighting() ? FIGHTING : Menu.QUIET);
        }
        if (targeted) {
            canvas.pen(Menu.GOLD).arrow(point.x, point.y - (card.isFree() ? 24 : 42), 0, 8);
        }
    }

    /** Writes on a dark plate, some way above the latest point. */
    private void label(Canvas canvas, String words, float above, float size, int colour) {
        float wide = Math.min(WIDEST_PLATE, canvas.textWidth(words, size)) + 14;
        canvas.pen(Colours.INK, 0.6f).slant(point.x - wide / 2 + 2, point.y - above - size / 2 - 2, wide, size + 4, -4);
        canvas.pen(colour).text(words, point.x, point.y - above, size, Anchor.CENTRE, WIDEST_PLATE);
    }

    private boolean aboveHead(Canvas canvas, Vector3f feet, Avatar avatar) {
        return onCanvas(canvas, feet.add(0, avatar.headHeight() + PLATE_ABOVE_HEAD, 0));
    }

    private boolean onCanvas(Canvas canvas, Vector3f place) {
        boolean seen = camera.project(place);
        place.mul(canvas.width(), canvas.height(), 0);
        return seen;
    }
}
