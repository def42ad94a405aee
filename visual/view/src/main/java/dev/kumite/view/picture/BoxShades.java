package dev.kumite.view.picture;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.contact.Box;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Tints the inside of hurt and hit boxes, where they cut the plane along which their owner faces. */
final class BoxShades {
    private static final Color HURT = new Color(0x2820c860, true);
    private static final Color HIT = new Color(0x68ff2020, true);

    private BoxShades() {}

    static void paint(List<Body> bodies, Matrix4fc camera, BufferedImage picture) {
        List<Actor> actors = bodies.stream()
                .<Actor>flatMap(body -> Stream.concat(Stream.of(body), body.entities().stream()))
                .filter(Actor::onStage)
                .toList();
        Graphics2D canvas = picture.createGraphics();
        canvas.translate(picture.getWidth() / 2.0, picture.getHeight() / 2.0);
        canvas.scale(picture.getWidth() / 2.0, -picture.getHeight() / 2.0);
        canvas.setColor(HURT);
        actors.forEach(actor -> canvas.fill(shape(actor, actor.hurtBoxes(), camera)));
        canvas.setColor(HIT);
        actors.forEach(actor -> canvas.fill(shape(actor, actor.hitBoxes(), camera)));
        canvas.dispose();
    }

    /** Returns all the boxes as one shape, so that the tint is no deeper where they overlap. */
    private static Path2D shape(Actor actor, List<Box> boxes, Matrix4fc camera) {
        var shape = new Path2D.Float();
        for (Box box : boxes) {
            int front = box.x() + box.width();
            int top = box.y() + box.height();
            Vector3f start = project(actor, box.x(), box.y(), camera);
            shape.moveTo(start.x, start.y);
            Stream.of(
                            project(actor, front, box.y(), camera),
                            project(actor, front, top, camera),
                            project(actor, box.x(), top, camera))
                    .forEach(corner -> shape.lineTo(corner.x, corner.y));
            shape.closePath();
        }
        return shape;
    }

    private static Vector3f project(Actor actor, int ahead, int up, Matrix4fc camera) {
        return new Vector3f(actor.headingX(), 0, actor.headingZ())
                .mul(ahead / (float) Fixed.ONE)
                .add(actor.x(), actor.y() + up, actor.z())
                .div(Fixed.ONE)
                .mulProject(camera);
    }
}
