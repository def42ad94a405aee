package dev.kumite.view;

import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Box;
import dev.kumite.view.internal.colour.Colours;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector3f;

/** The effects that follow from the state alone, and so from any rollback: projectiles, and the dust of a dash. */
final class Wakes {
    /** The colour of a projectile or an aura whose look names none. */
    static final int DEFAULT_ENERGY = 0x58c8ff;

    private static final int FLAMES = 9;
    private static final int PUFFS = 5;
    private static final int DUST_TICKS = 16;

    private final IdentityHashMap<Move, Integer> colours = new IdentityHashMap<>();
    private final Vector3f forward = new Vector3f();
    private final Vector3f centre = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    /** Leaves out the entities that have pictures of their own. */
    void draw(Body body, DrawOrder pictured, Capsules glows) {
        if (body.onStage() && body.status() == Status.DASH && body.isGrounded()) {
            dust(body, glows);
        }
        List<Entity> entities = body.entities();
        for (int i = 0; i < entities.size(); i++) {
            Entity entity = entities.get(i);
            Move kind = entity.move();
            if (entity.onStage() && kind != null && !pictured.has(entity)) {
                int colour =
                        colours.computeIfAbsent(kind, move -> Colours.hinted(move.look(), "colour", DEFAULT_ENERGY));
                comet(entity, colour, glows);
            }
        }
    }

    private void dust(Body body, Capsules glows) {
        Placement.of(body, centre);
        forward.set(Ease.centimetres(body.velocityX()), 0, -Ease.centimetres(body.velocityZ()));
        int ticks = body.statusTicks();
        for (int i = 0; i < PUFFS; i++) {
            int age = (ticks - 2 * i) % DUST_TICKS;
            if (age >= 0) {
                float spent = age / (float) DUST_TICKS;
                float radius = 10 + 16 * spent + 2 * (i % 2);
                to.set(centre).fma(-1.2f * (age + 2), forward).add(0, radius * (0.5f + spent), 0);
                glows.ball(to, radius, Burst.Kind.DUST.colour).faded(0.9f * (1 - spent));
            }
        }
    }

    /** A ball of energy that fills the entity's box, with flames that peel off it. */
    private void comet(Entity entity, int colour, Capsules glows) {
        Placement.of(entity, centre);
        forward.set(entity.headingX(), 0, -entity.headingZ());
        forward.x += forward.lengthSquared() == 0 ? 1 : 0;
        forward.normalize();
        List<Box> boxes = entity.hitBoxes().isEmpty() ? entity.hurtBoxes() : entity.hitBoxes();
        float radius = 14;
        if (!boxes.isEmpty()) {
            Box box = boxes.get(0);
            centre.fma(Ease.centimetres(box.x() + box.width() / 2), forward);
            centre.y += Ease.centimetres(box.y() + box.height() / 2);
            radius = Ease.centimetres(box.width() + box.height()) / 4;
        }
        int tick = entity.moveTick();
        radius *= 1 + 0.06f * Ease.sin(tick * 0.9f);
        float tail = Math.min(tick * 7, radius * 4);
        glows.ball(centre, radius * 1.9f, colour).faded(0.45f);
        glows.rod(from.set(centre).fma(-tail, forward), 1, centre, radius, colour)
                .faded(0.7f);
        for (int i = 0; i < FLAMES; i++) {
            float spent = (tick * 0.07f + i * 0.382f) % 1;
            float up = Ease.sin(i * 2.4f) * radius;
            float out = Ease.cos(i * 2.4f) * radius;
            to.set(centre).fma(-tail * spent * 0.8f, forward).add(-forward.z * out, up * 0.75f, forward.x * out);
            from.set(to).fma(-tail * 0.45f, forward).add(0, up * 0.25f, 0);
            glows.rod(from, 0.1f, to, radius * 0.26f * (1 - spent), Colours.mix(Colours.WHITE, colour, 0.55f + spent));
        }
        glows.ball(centre, radius * 0.88f, Colours.mix(colour, Colours.WHITE, 0.3f));
        glows.ball(to.set(centre).fma(radius * 0.14f, forward), radius * 0.62f, Colours.WHITE);
    }
}
