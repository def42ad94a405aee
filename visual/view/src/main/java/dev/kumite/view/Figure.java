package dev.kumite.view;

import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Box;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3f;

/** One body as it is seen, with all that it has spawned. */
final class Figure {
    private static final int DEFAULT_ENERGY = 0x58c8ff;
    private static final int FALL_TICKS = 70;
    private static final float FALL_DRIFT = 4;
    private static final float FALL_GRAVITY = 0.5f;
    private static final float TELEPORT = 60;

    private final Body body;
    private final Ground ground;
    private final float scale;
    private final Poser poser;
    private final Outfit outfit;
    private final Placement placement = new Placement();
    private final Placement entityPlacement = new Placement();
    private final Skeleton skeleton = new Skeleton();
    private final IdentityHashMap<Move, Integer> entityColours = new IdentityHashMap<>();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private int ticksOut;

    Figure(Body body, Ground ground, int marker, boolean twin) {
        this.body = body;
        this.ground = ground;
        scale = Ease.clamp(Ease.centimetres(body.fighter().height()) / Pose.HEIGHT, 0.3f, 4);
        poser = new Poser(body, scale);
        outfit = new Outfit(body.fighter().look(), scale, marker, twin);
        placement.follow(body, scale);
    }

    Body body() {
        return body;
    }

    Skeleton skeleton() {
        return skeleton;
    }

    void pose(int tick, boolean won) {
        Vector3f step = from.set(placement.origin);
        placement.follow(body, scale);
        placement.origin.sub(step, step).y = 0;
        placement.toOwn(step.length() > TELEPORT ? step.zero() : step);
        Pose pose = poser.next(tick, step, won);
        if (struck() || body.status() == Status.BLOCKSTUN) {
            float shake = Math.min(body.hitstop(), 6) * (body.hitstop() % 2 == 0 ? 0.5f : -0.5f);
            placement.origin.fma(shake, placement.forward);
        }
        fallOffEdge();
        skeleton.solve(pose, placement);
    }

    /** The simulation's floor has no end, so the fall of a fighter who is out is only shown. */
    private void fallOffEdge() {
        boolean out = body.status() == Status.KO && ground.isBeyondEdge(placement.origin);
        ticksOut = out ? Math.min(ticksOut + 1, FALL_TICKS) : 0;
        if (out) {
            float distance = (float) Math.hypot(placement.origin.x, placement.origin.z);
            float spread = 1 + ticksOut * FALL_DRIFT / distance;
            placement.origin.mul(spread, 1, spread).sub(0, FALL_GRAVITY * ticksOut * ticksOut / 2, 0);
        }
    }

    private boolean struck() {
        return body.status() == Status.HITSTUN || body.status() == Status.KO;
    }

    void draw(Capsules solids, Capsules glows) {
        outfit.dress(skeleton, struck() ? Math.min(body.hitstop(), 10) * 0.035f : 0, solids);
        Strike strike = poser.out();
        if (strike != null && strike.glows()) {
            Skeleton.Chain limb =
                    strike.limb() == Strike.Limb.FOOT ? skeleton.leg(strike.side()) : skeleton.arm(strike.side());
            glows.rod(limb.root, 8, limb.end, 26, outfit.trim()).faded(0.7f);
        }
    }

    /** Hangs a pointer over the head, to tell players apart in a crowd. */
    void mark(int colour, Capsules solids) {
        solids.rod(
                from.set(skeleton.head).add(0, 30 * scale, 0), 1, to.set(from).add(0, 11, 0), 7, colour);
    }

    /** Draws each entity as a ball of energy that fills its box. */
    void drawEntities(Capsules glows) {
        List<Entity> entities = body.entities();
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            Move definition = entity.move();
            if (entity.onStage() && definition != null) {
                int colour = entityColours.computeIfAbsent(
                        definition, kind -> Colours.hinted(kind.look(), "colour", DEFAULT_ENERGY));
                drawEntity(entity, colour, glows);
            }
        }
    }

    private void drawEntity(Entity entity, int colour, Capsules glows) {
        List<Box> boxes = entity.hitBoxes().isEmpty() ? entity.hurtBoxes() : entity.hitBoxes();
        float x = 0;
        float y = 0;
        float radius = 14;
        if (!boxes.isEmpty()) {
            Box box = boxes.get(0);
            x = Ease.centimetres(box.x() + box.width() / 2);
            y = Ease.centimetres(box.y() + box.height() / 2);
            radius = Ease.centimetres(box.width() + box.height()) / 4;
        }
        radius *= 1 + 0.07f * Ease.sin(entity.moveTick() * 0.9f);
        float tail = Math.min(entity.moveTick() * 6, radius * 3.2f);
        entityPlacement.follow(entity, 1);
        entityPlacement.toStage(x, y, 0, to);
        glows.rod(entityPlacement.toStage(x - tail, y, 0, from), radius * 0.25f, to, radius * 1.1f, colour)
                .faded(0.75f);
        glows.ball(to, radius * 1.55f, colour).faded(0.6f);
        glows.ball(to, radius * 0.8f, Colours.mix(colour, Colours.WHITE, 0.85f));
        for (int wisp = 0; wisp < 3; wisp++) {
            float angle = entity.moveTick() * 0.4f + wisp * Ease.TURN / 3;
            entityPlacement.toStage(
                    x - tail * 0.9f, y + Ease.sin(angle - 1) * radius, Ease.cos(angle - 1) * radius, from);
            entityPlacement.toStage(x, y + Ease.sin(angle) * radius, Ease.cos(angle) * radius, to);
            glows.rod(from, 0.5f, to, 3, Colours.mix(colour, Colours.WHITE, 0.5f));
        }
    }
}
