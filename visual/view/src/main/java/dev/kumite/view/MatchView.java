package dev.kumite.view;

import dev.kumite.anim.cloth.Detail;
import dev.kumite.anim.rig.Bone;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.look.ModelLook;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.look.Look;
import dev.kumite.view.look.Looks;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * All that a renderer needs to show a match. Call {@link #update(Events)} after each step, and read the rest whenever a
 * frame is drawn. It never changes the match, and has no steady allocation. Not thread-safe.
 */
public final class MatchView {
    /**
     * How many ticks of updates after a {@link #reset} bring back the sparks, cues and camera of unbroken play. It may
     * change, so it is no compile-time constant.
     */
    public static final int LEAD_IN_TICKS = Integer.valueOf(300);

    private static final float DIM_A_TICK = 0.25f;

    private final Match match;
    private final Match confirmed;
    private final Ground ground;
    private final List<Figure> figures = new ArrayList<>();
    private final DrawOrder onStage = new DrawOrder();
    private final Looks looks;
    private final Vector3f hips = new Vector3f();
    private final List<PlayerCues> cues = new ArrayList<>();
    private final MatchCamera camera;
    private final Scenery scenery;
    private final @Nullable Cage cage;
    private final Epilogue epilogue;
    private final Banner banner;
    private final Victory victory = new Victory();
    private final BoxOutlines outlines;
    private final Sparks sparks;
    private final Injuries injuries;
    private final Capsules solids = new Capsules();
    private final Capsules glows = new Capsules();
    private final Capsules boxes = new Capsules();
    private Detail cloth = Detail.SIMULATED;
    private float dim;
    private boolean cut;

    /** Shows mannequins that only stand, and reads no file. To see fighters move, give it their looks. */
    public MatchView(Match match) {
        this(match, Mannequin::of);
    }

    /** Starts with the match as it stands. */
    public MatchView(Match match, Looks looks) {
        this(match, match, looks);
    }

    /**
     * Shows a match that is played on guesses and rolled back. Tell it of events through {@link #start} and {@link
     * #cancel}, and call {@link #update()} once a tick.
     *
     * @param confirmed the same match, stepped only on final inputs. KOs are announced and winners shown from this one
     */
    public MatchView(Match match, Match confirmed, Looks looks) {
        this.looks = looks;
        this.match = match;
        this.confirmed = confirmed;
        ground = Ground.of(match);
        camera = new MatchCamera(match, ground);
        sparks = new Sparks(match);
        injuries = new Injuries(match, figures);
        scenery = new Scenery(ground, match.stage().look());
        cage = ground.kind() == Ground.Kind.ROUND && ground.walled() ? new Cage(ground, scenery.trim()) : null;
        outlines = new BoxOutlines(ground.kind() == Ground.Kind.LINE);
        epilogue = new Epilogue(confirmed);
        banner = new Banner(match, confirmed, epilogue);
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
            boolean twin = !seen.add(body.fighter().name());
            var moment = new Moment(match, confirmed, epilogue, body.player().team());
            Look look = looks.of(body.fighter(), twin);
            figures.add(
                    look instanceof SpriteLook sprites
                            ? new SpriteFigure(body, sprites, ground, moment)
                            : new ModelFigure(body, (ModelLook) look, ground, moment, victory));
        }
        injuries.reset();
        sparks.clear();
        epilogue.reset();
        banner.forget();
        camera.reset();
        dim = 0;
        update();
    }

    /** Sets how cloth and hair move. They are simulated at first, and fade to another level over the next updates. */
    public void setCloth(Detail detail) {
        cloth = detail;
    }

    /** Catches up with a step, given the events that it raised. */
    public void update(Events events) {
        ageCues();
        for (int i = 0; i < events.size(); i++) {
            start(events.get(i));
        }
        compose();
    }

    /** Catches up with the match as it now stands, a tick after the last update. */
    public void update() {
        ageCues();
        compose();
    }

    /** Starts what an event shows: a spark, a notice, a jolt. */
    public void start(Event event) {
        sparks.notice(event);
        for (int i = 0; i < figures.size(); i++) {
            figures.get(i).wound.notice(event);
        }
        if (event.source() != Event.NOBODY) {
            cues.get(event.source()).notice(event, match);
        }
        camera.notice(event);
        cut |= event.is(FightEvents.ROUND_START);
    }

    /** Takes away whatever is left of a started event that a rollback has undone. */
    public void cancel(Event event) {
        sparks.cancel(event);
        for (int i = 0; i < figures.size(); i++) {
            figures.get(i).wound.cancel(event);
        }
        if (event.source() != Event.NOBODY) {
            cues.get(event.source()).cancel(event, match);
        }
        camera.cancel(event);
    }

    private void ageCues() {
        for (int i = 0; i < cues.size(); i++) {
            cues.get(i).age();
        }
    }

    private void compose() {
        camera.follow(cut);
        epilogue.update();
        banner.update();
        dim = Ease.unit(dim + (match.superFreeze() > 0 ? DIM_A_TICK : -DIM_A_TICK));
        solids.clear();
        glows.clear();
        victory.cast(figures);
        poseFigures();
        camera.portrait.follow(victory, camera.side());
        injuries.update();
        cut = false;
        sparks.play(match.tick(), onStage, glows);
    }

    /** Returns the match that it shows. */
    public Match match() {
        return match;
    }

    /** Returns the match as far as it is certain, which with no rollback is {@link #match()}. Read scores from it. */
    public Match confirmed() {
        return confirmed;
    }

    /** Returns the camera. */
    public MatchCamera camera() {
        return camera;
    }

    /** Returns the parts of the stage that never move. */
    public Scenery scenery() {
        return scenery;
    }

    /**
     * Returns the bodies that are on stage and the entities that have sprites, to be drawn in this order. The list and
     * what is in it are reused until the next {@link #reset}.
     */
    public List<Shown> figures() {
        return onStage.all();
    }

    /** Returns a new list of those {@link #figures()} that are these bodies or their entities. */
    public List<Shown> figures(List<Body> bodies) {
        return onStage.of(bodies);
    }

    /** Returns the body at an index of {@link Match#bodies()}, as it was when it was last on stage. */
    public Shown figure(int body) {
        return figures.get(body).shown();
    }

    /** Returns the look of that body. */
    public Look look(int body) {
        return figures.get(body).look;
    }

    /**
     * Finds a bone of that body in the stage's centimetres. A sprite fighter has a head, and all its other bones in its
     * middle.
     */
    public Vector3f find(int body, Bone bone, Vector3f into) {
        return figures.get(body).find(bone, into);
    }

    /** Returns what else is lit and casts shadows: a cage, and the pointers over a crowd. */
    public Capsules solids() {
        return solids;
    }

    /**
     * Returns what shines, to be drawn last and with no depth test: sparks, dust, and entities that have no sprites.
     */
    public Capsules glows() {
        return glows;
    }

    /** Returns the edges of the live boxes: hit in red, hurt in green and push in white. */
    public Capsules boxes() {
        boxes.clear();
        for (int i = 0; i < figures.size(); i++) {
            outlines.draw(figures.get(i).body, boxes);
        }
        return boxes;
    }

    /** Returns how far a super freeze has darkened the stage, from 0 to 1. */
    public float dim() {
        return dim;
    }

    /** Returns what shows the injury presets, and knows why one is refused. */
    public Injuries injuries() {
        return injuries;
    }

    /** Returns the announcement. */
    public Banner banner() {
        return banner;
    }

    /** Returns the winner's line. It is the same object for the whole match. */
    public Victory victory() {
        return victory;
    }

    /** Returns the cues of the player in a slot. */
    public PlayerCues cues(int slot) {
        return cues.get(slot);
    }

    /** Returns the colour that marks a player, which teammates share, as {@code 0xRRGGBB}. */
    public int colour(Player player) {
        return Colours.ofPlayer(player.team());
    }

    private void poseFigures() {
        onStage.clear();
        float nearest = -Float.MAX_VALUE;
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            boolean seen = figure.body.onStage() && !victory.hides(figure.body);
            if (cut || !seen) {
                figure.cut();
            }
            if (seen) {
                figure.setCloth(cloth);
                figure.pose(camera.side(), glows);
                onStage.add(figure.body, figure.shown(), camera.side());
                if (cues.size() > 2) {
                    figure.mark(colour(figure.body.player()), solids);
                }
                figure.find(Bone.PELVIS, hips);
                nearest = Math.max(
                        nearest,
                        hips.z() * camera.side().x() - hips.x() * camera.side().z());
            }
            poseEntities(figure);
        }
        if (cage != null) {
            cage.draw(camera.side(), nearest, solids);
        }
    }

    private void poseEntities(Figure figure) {
        List<Entity> entities = figure.body.entities();
        for (int place = 0; place < entities.size(); place++) {
            Entity entity = entities.get(place);
            Shown picture = entity.onStage() ? figure.pose(entity, place, camera.side()) : null;
            if (picture != null) {
                onStage.add(entity, picture, camera.side());
            }
        }
    }
}
