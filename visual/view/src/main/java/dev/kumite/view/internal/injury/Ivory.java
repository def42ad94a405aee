package dev.kumite.view.internal.injury;

import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.model.Skin;
import dev.kumite.anim.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects eggs and rods, each stiff on one joint, into a mesh. They are given round the rest pose, with y up and z ahead. */
final class Ivory {
    private static final int AROUND = 10;
    private static final int ALONG = 7;

    private record Vertex(Vector3f place, Vector3f normal, int joint) {}

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder triangles = IntStream.builder();

    void ball(int joint, Vector3fc centre, float radius) {
        egg(joint, centre, new Vector3f(radius), new Quaternionf(), 1);
    }

    /** Adds an egg with this many times the usual number of rings and sides. */
    void egg(int joint, Vector3fc centre, Vector3fc radii, Quaternionf turn, int fineness) {
        int rings = ALONG * fineness;
        sheet(rings, AROUND * fineness, (ring, angle) -> {
            double polar = Math.PI * (1 - ring / (rings - 1.0));
            var unit = new Vector3f(0, (float) Math.cos(polar), (float) Math.sin(polar)).rotateY(angle);
            Vector3f normal = turn.transform(unit.div(radii, new Vector3f()).normalize());
            return new Vertex(turn.transform(unit.mul(radii)).add(centre), normal, joint);
        });
    }

    /** Adds a tube through some points, with round ends. */
    void rod(int joint, float radius, List<? extends Vector3fc> path) {
        int last = path.size() - 1;
        if (path.get(0).distance(path.get(1)) > radius / 100) {
            var turn = new Quaternionf();
            var turns = new ArrayList<Quaternionf>();
            for (int i = 0; i <= last; i++) {
                Vector3f way = path.get(Math.min(last, i + 1)).sub(path.get(Math.max(0, i - 1)), new Vector3f());
                turn.premul(new Quaternionf().rotationTo(turn.transform(new Vector3f(0, 1, 0)), way.normalize()));
                turns.add(new Quaternionf(turn));
            }
            sheet(path.size(), AROUND, (ring, angle) -> {
                Vector3f normal = turns.get(ring).transform(new Vector3f(0, 0, 1).rotateY(angle));
                return new Vertex(new Vector3f(path.get(ring)).fma(radius, normal), normal, joint);
            });
        }
        ball(joint, path.get(0), radius);
        ball(joint, path.get(last), radius);
    }

    /** Adds rings that rise along an axis, each going anticlockwise about it. */
    private void sheet(int rings, int sides, BiFunction<Integer, Float, Vertex> vertex) {
        int first = vertices.size();
        for (int ring = 0; ring < rings; ring++) {
            for (int side = 0; side < sides; side++) {
                vertices.add(vertex.apply(ring, (float) (2 * Math.PI * side / sides)));
                int here = first + ring * sides + side;
                int next = first + ring * sides + (side + 1) % sides;
                if (ring > 0) {
                    triangles.add(here - sides).add(next - sides).add(next);
                    triangles.add(here - sides).add(next).add(here);
                }
            }
        }
    }

    Mesh mesh(String name, int argb, Rig rig) {
        float[] places = new float[3 * vertices.size()];
        float[] normals = new float[places.length];
        float[] joints = new float[Mesh.INFLUENCES * vertices.size()];
        for (int i = 0; i < vertices.size(); i++) {
            Vertex vertex = vertices.get(i);
            Vector3f place = rig.toStandard().transformInverse(vertex.place(), new Vector3f());
            Vector3f normal = rig.toStandard().transformInverse(vertex.normal(), new Vector3f());
            for (int axis = 0; axis < 3; axis++) {
                places[3 * i + axis] = place.get(axis);
                normals[3 * i + axis] = normal.get(axis);
            }
            joints[Mesh.INFLUENCES * i] = vertex.joint();
        }
        return Mesh.builder(
                        name,
                        Skin.atRest(rig.skeleton()),
                        places,
                        triangles.build().toArray())
                .with(Attribute.NORMAL, normals)
                .with(Attribute.JOINTS, joints)
                .material(Material.PLAIN.withColour(argb))
                .build();
    }
}
