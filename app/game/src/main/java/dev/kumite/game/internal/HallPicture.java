package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.game.internal.hall.Crowd;
import dev.kumite.game.internal.hall.HallCamera;
import dev.kumite.game.internal.hall.Quarter;
import dev.kumite.game.internal.hall.Quarters;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.gdx.draw.DrawOptions;
import dev.kumite.gdx.internal.hud.Canvas;
import dev.kumite.view.Scenery;
import dev.kumite.view.internal.colour.Colours;
import java.util.HashMap;
import java.util.Map;
import org.joml.Matrix4fc;

/** Draws the hall: the room, the crowd, and what is written over their heads. A frame allocates nothing. */
final class HallPicture {
    private static final int NEWS_TICKS = 5 * Simulation.TICKS_PER_SECOND;
    private static final int FADE_TICKS = 24;

    /** In metres. */
    private static final float SIGN_HEIGHT = 3;

    private final Sojourn stay;
    private final HallScreen screen;
    private final Walker walker;
    private final HallHints hints;
    private final HallCamera camera = new HallCamera();
    private final Map<Quarter, Scenery> sceneries = new HashMap<>();
    private final NamePlates plates = new NamePlates(camera);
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

    void draw(Display display, DrawOptions options) {
        Crowd crowd = stay.crowd;
        Matrix4fc matrix = camera.viewProjection(Display.aspect());
        crowd.setCloth(options.cloth());
        stay.body.avatar().setCloth(options.cloth());
        crowd.gather(camera, walker.place(), options.isLowQuality());
        crowd.near.add(stay.body.avatar().shown());
        display.drawCrowd(sceneries.computeIfAbsent(room, Quarter::scenery), matrix, ticks, crowd);
        Canvas canvas = display.overlay();
        plates.drawSign(canvas, Quarters.beyond(room).name, room.gateX(), SIGN_HEIGHT, -room.halfDepth);
        plates.draw(canvas, stay, screen.target());
        float dark = 1 - (ticks - arrivedAt) / (float) FADE_TICKS;
        if (dark > 0) {
            canvas.pen(Colours.INK, dark).fill(0, 0, canvas.width(), canvas.height());
        }
        hints.draw(canvas, news());
        canvas.end();
    }
}
