package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.part.Rounds;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * All that a renderer needs to show a match. Call {@link #update} after each step, and read the rest whenever a frame
 * is drawn. It never changes the match, and has no steady allocation. Not thread-safe.
 */
public final class MatchView {
    /** How many ticks of updates after a {@link #reset} bring back the sparks, cues and camera of unbroken play. */
    public static final int LEAD_IN_TICKS = 300;

    private static final float DIM_A_TICK = 0.25f;

    private final Match match;
    private final Ground ground;
    private final List<Figure> figures = new ArrayList<>();
    private final List<PlayerCues> cues = new ArrayList<>();
    private final MatchCamera camera;
    private final Scenery scenery;
    private final @Nullable Cage cage;
    private final Banner banner;
    private final BoxOutlines outlines;
    private final Sparks sparks = new Sparks();
    private final Capsules solids = new Capsules();
    private final Capsules glows = new Capsules();
    private final Capsules boxes = new Capsules();
    private float dim;

    /** Follows the match's tick, but also runs on for a match that is shown standing still. */
    private int ticks;

    /** Starts with the match as it stands. */
    public MatchView(Match match) {
        this.match = match;
        ground = Ground.of(match);
        camera = new MatchCamera(match, ground);
        scenery = new Scenery(ground, match.stage().look());
        cage = ground.kind() == Ground.Kind.ROUND && ground.walled() ? new Cage(ground, scenery.trim()) : null;
        outlines = new BoxOutlines(ground.kind() == Ground.Kind.LINE);
        banner = new Banner(match);
        reset();
    }

    /**
     * Forgets all that it has seen and shows the match as it stands. Call it when the match has jumped to another tick.
     * It allocates, and replaces each player's {@link #cues}.
     */
    public void reset() {
        cues.clear();
        match.players().forEach(player -> cues.add(new PlayerCues(player)));
        figures.clear();
        Set<String> seen = new TreeSet<>();
        for (Body body : match.bodies()) {
            figures.add(new Figure(
                    body,
                    ground,
                    Colours.ofPlayer(body.player().slot()),
                    !seen.add(body.fighter().name())));
        }
        sparks.clear();
        banner.forget();
        camera.reset();
        dim = 0;
        ticks = match.tick();
        update(new Events(0));
    }

    /** Catches up with a step, given the events that it raised. */
    public void update(Events events) {
        for (int i = 0; i < cues.size(); i++) {
            cues.get(i).age();
        }
        boolean cut = false;
        for (int i = 0; i < events.size(); i++) {
            notice(events.get(i));
            cut |= events.get(i).is(FightEvents.ROUND_START);
        }
        camera.follow(cut);
        banner.update();
        dim = Ease.unit(dim + (match.superFreeze() > 0 ? DIM_A_TICK : -DIM_A_TICK));
        solids.clear();
        glows.clear();
        drawFigures();
        sparks.play(glows);
        ticks++;
    }

    /** Returns the match that it shows. */
    public Match match() {
        return match;
    }

    /** Returns the camera. */
    public MatchCamera camera() {
        return camera;
    }

    /** Returns the parts of the stage that never move. */
    public Scenery scenery() {
        return scenery;
    }

    /** Returns what is lit and casts shadows. */
    public Capsules solids() {
        return solids;
    }

    /** Returns what shines: projectiles and sparks. */
    public Capsules glows() {
        return glows;
    }

    /** Returns the edges of the live boxes: hit in red, hurt in green and push in white. */
    public Capsules boxes() {
        boxes.clear();
        for (int i = 0; i < figures.size(); i++) {
            outlines.draw(figures.get(i).body(), boxes);
        }
        return boxes;
    }

    /** Returns how far a super freeze has darkened the stage, from 0 to 1. */
    public float dim() {
        return dim;
    }

    /** Returns the announcement. */
    public Banner banner() {
        return banner;
    }

    /** Returns the cues of the player in a slot. */
    public PlayerCues cues(int slot) {
        return cues.get(slot);
    }

    /** Returns the colour that marks a player, which teammates share. */
    public int colour(Player player) {
        return Colours.ofPlayer(player.team());
    }

    Figure figure(int body) {
        return figures.get(body);
    }

    private void notice(Event event) {
        sparks.notice(event);
        if (event.source() != Event.NOBODY) {
            cues.get(event.source()).notice(event, match);
        }
        if (event.is(FightEvents.KO)) {
            camera.jolt(9);
        } else if (event.is(FightEvents.HIT) || event.is(FightEvents.BOUNCE)) {
            camera.jolt(2);
        }
    }

    private void drawFigures() {
        Rounds rounds = match.rounds();
        boolean settled = rounds.phase() == Rounds.Phase.REST || rounds.phase() == Rounds.Phase.OVER;
        float nearest = -Float.MAX_VALUE;
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            Player player = figure.body().player();
            figure.drawEntities(glows);
            if (figure.body().onStage()) {
                figure.pose(ticks, settled && rounds.roundWinner() == player.team());
                figure.draw(solids, glows);
                if (cues.size() > 2) {
                    figure.mark(colour(player), solids);
                }
                Vector3fc hips = figure.skeleton().hips;
                nearest = Math.max(
                        nearest,
                        hips.z() * camera.side().x() - hips.x() * camera.side().z());
            }
        }
        if (cage != null) {
            cage.draw(camera.side(), nearest, solids);
        }
    }
}
