package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Arena;
import java.util.Arrays;

/** Moves everything by one tick, and deals with what it runs into: the floor, the walls and other bodies. */
final class MotionPhase {
    /** A body this near a wall is against it. */
    private static final int WALL_REACH = Fixed.ONE;

    /** An entity this far outside the stage is gone. */
    private static final int ENTITY_MARGIN = Fixed.of(200);

    /** Nothing rises above this, so that no height can overflow. */
    private static final int SKY = Fixed.of(100_000);

    // A bounce keeps a share of the speed, and always rises enough to be followed up.
    private static final int WALL_BOUNCE_SHARE = 400;
    private static final int GROUND_BOUNCE_SHARE = 600;
    private static final int LEAST_BOUNCE = Fixed.of(14);

    private final Match match;
    private final Cast cast;
    private final Holds holds;
    private final int wallSplatTicks;
    private final Arena.Position[] positions;

    MotionPhase(Match match, Cast cast, Holds holds) {
        this.match = match;
        this.cast = cast;
        this.holds = holds;
        wallSplatTicks = match.rules().definition().get(RulesDef.COMBO).get(ComboDef.WALL_SPLAT);
        positions = Arrays.stream(match.players).map(Point::new).toArray(Arena.Position[]::new);
    }

    void integrate() {
        for (int i = 0; i < cast.bodyCount; i++) {
            Body body = cast.bodies[i];
            body.previousX = body.x();
            body.previousZ = body.z();
            if (!body.frozen && body.recoil.holder() < 0) {
                move(body);
            }
        }
        holds.carry();
        match.space.confine();
        if (holds.makeRoom()) {
            match.space.confine();
        }
        for (int i = 0; i < cast.entityCount; i++) {
            if (cast.entities[i].onStage() && !cast.entities[i].frozen) {
                move(cast.entities[i]);
            }
        }
        retarget();
        for (int i = 0; i < cast.bodyCount; i++) {
            Body body = cast.bodies[i];
            Status status = body.status();
            if (body.frozen) {
                continue;
            }
            if (status == Status.HITSTUN && !body.isGrounded()) {
                meetWall(body);
            } else if ((status.isFree() && status != Status.AIR)
                    || status == Status.LANDING
                    || status == Status.WAKE_UP) {
                match.space.face(body);
            }
        }
    }

    void retarget() {
        for (Player player : match.players) {
            player.setTarget(match.arena().chooseTarget(player.slot(), player.targetSlot(), positions));
        }
    }

    private void move(Body body) {
        Physique physique = body.fighter().physique;
        body.moveTo(body.x() + body.velocityX(), body.z() + body.velocityZ());
        body.recoil.slide(body);
        int rise = shift(body);
        if (body.isGrounded() && body.velocityY() <= 0 && rise <= 0) {
            body.setVelocityY(0);
            if (!body.controller().is(Status.WALK)) {
                body.slow(physique.friction);
            }
            return;
        }
        body.controller().setGrounded(false);
        int speed = body.velocityY();
        body.setY(Math.min(SKY, body.y() + speed + rise));
        body.setVelocityY(speed - body.playhead.traits.gravity(physique.gravity));
        if (body.y() <= 0 && speed + rise <= 0) {
            body.setY(0);
            land(body, -speed);
        }
    }

    /** Moves an actor along the floor by this tick's shifts, and returns how far they raise it. */
    private static int shift(Actor actor) {
        int forward = 0;
        int rise = 0;
        for (Window window : actor.playhead.frame().shifting) {
            if (window.shift != null && actor.playhead.counts(window)) {
                forward += window.shift.x();
                rise += window.shift.y();
            }
        }
        if (forward != 0) {
            actor.moveTo(
                    actor.x() + Fixed.times(forward, actor.headingX()),
                    actor.z() + Fixed.times(forward, actor.headingZ()));
        }
        return rise;
    }

    private void land(Body body, int speed) {
        if (body.status() == Status.HITSTUN
                && body.recoil.bouncesOffGround()
                && body.combo().takeGroundBounce()) {
            body.recoil.allowBounces(body.recoil.bouncesOffWall(), false);
            body.setVelocityY(Math.max(LEAST_BOUNCE, Fixed.times(speed, GROUND_BOUNCE_SHARE)));
            body.raise(FightEvents.BOUNCE);
            return;
        }
        body.recoil.allowBounces(false, false);
        body.setVelocityY(0);
        body.controller().setGrounded(true);
        if (body.move() == null && !body.status().isReeling()) {
            body.setVelocity(0, 0);
        }
        body.raise(body.status().isReeling() ? FightEvents.KNOCKDOWN : FightEvents.LAND);
    }

    private void meetWall(Body body) {
        boolean bounces = body.recoil.bouncesOffWall();
        int speed = Fixed.length(body.velocityX(), body.velocityZ());
        if (speed == 0 || !(bounces || (match.space.splats() && wallSplatTicks > 0))) {
            return;
        }
        int room = match.space.room(body, Fixed.over(body.velocityX(), speed), Fixed.over(body.velocityZ(), speed));
        if (room > WALL_REACH || body.combo().isSpent() || !body.combo().takeWallBounce()) {
            return;
        }
        body.recoil.allowBounces(false, body.recoil.bouncesOffGround());
        if (bounces) {
            body.setVelocity(
                    -Fixed.times(body.velocityX(), WALL_BOUNCE_SHARE),
                    -Fixed.times(body.velocityZ(), WALL_BOUNCE_SHARE));
            body.setVelocityY(Math.max(LEAST_BOUNCE, body.velocityY()));
        } else {
            body.halt();
            body.controller().stun(0, Knockdown.HARD);
            body.controller().freeze(wallSplatTicks);
        }
        body.raise(FightEvents.BOUNCE);
    }

    private void move(Entity entity) {
        entity.moveTo(entity.x() + entity.velocityX(), entity.z() + entity.velocityZ());
        entity.setY(Math.max(0, Math.min(SKY, entity.y() + entity.velocityY() + shift(entity))));
        entity.setVelocityY(
                entity.y() == 0 && entity.velocityY() < 0 ? 0 : entity.velocityY() - entity.playhead.traits.gravity(0));
        if (entity.isGrounded()) {
            entity.slow(0);
        }
        int reach = Math.max(match.stage().width(), match.stage().depth()) / 2 + ENTITY_MARGIN;
        if (Math.abs(entity.x()) > reach || Math.abs(entity.z()) > reach) {
            entity.vanish();
        }
    }

    /** Whichever body a player controls, as the arena sees it. */
    private record Point(Player player) implements Arena.Position {
        @Override
        public int x() {
            return player.body().x();
        }

        @Override
        public int z() {
            return player.body().z();
        }

        @Override
        public int headingX() {
            return player.body().headingX();
        }

        @Override
        public int headingZ() {
            return player.body().headingZ();
        }

        @Override
        public boolean isTargetable() {
            return player.body().onStage() && player.body().health() > 0;
        }
    }
}
