package dev.kumite.view;

import dev.kumite.anim.rig.Bone;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entity;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.Posture;
import dev.kumite.view.internal.look.Reel;
import dev.kumite.view.internal.look.SpriteLook;
import dev.kumite.view.sprite.SpriteFrame;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.Function;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A body, and its entities, seen as sprites that always face the camera. */
final class SpriteFigure extends Figure {
    private final float scale;
    private final SpriteDirector director;
    private final PlacedSprite shown = new PlacedSprite();
    private final PlacedSprite[] entities;
    private final IdentityHashMap<Move, Reel> reels = new IdentityHashMap<>();
    private final Function<Move, Reel> reelOf;
    private final Placement entityPlacement = new Placement();
    private final Matrix4x3f toStage = new Matrix4x3f();

    SpriteFigure(Body body, SpriteLook look, Ground ground, Moment moment) {
        super(body, look, ground);
        scale = look.scale();
        director = new SpriteDirector(body, look, moment, wound);
        entities = new PlacedSprite[body.entities().size()];
        Arrays.setAll(entities, place -> new PlacedSprite());
        reelOf = timeline -> Reel.ofEntity(look, timeline);
    }

    @Override
    PlacedSprite shown() {
        return shown;
    }

    /** It has no bones, so all but the head are in its middle. */
    @Override
    Vector3f find(Bone bone, Vector3f into) {
        float upright = body.posture() == Posture.DOWNED ? 0.2f : body.posture() == Posture.CROUCHING ? 0.65f : 1;
        return into.set(placement.origin).add(0, heightCm * upright * (bone == Bone.HEAD ? 0.88f : 0.5f), 0);
    }

    @Override
    void cut() {
        director.cut();
    }

    @Override
    void pose(Vector3fc side, Capsules glows) {
        follow();
        SpriteFrame frame = director.direct(placement.velocity);
        displace();
        shown.show(frame, scale, placement.toBillboard(side, toStage), flash());
    }

    @Override
    @Nullable
    Shown pose(Entity entity, int place, Vector3fc side) {
        Move timeline = entity.move();
        SpriteFrame frame = timeline == null
                ? null
                : reels.computeIfAbsent(timeline, reelOf).after(entity.moveTick() - 1);
        if (frame == null) {
            return null;
        }
        entityPlacement.follow(entity, 1);
        entities[place].show(frame, scale, entityPlacement.toBillboard(side, toStage), 0);
        return entities[place];
    }
}
