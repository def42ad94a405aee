package dev.kumite.gdx.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.model.Skin;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchTest {
    private static final int FIRST_JOINT = Batch.LAYOUT.stream()
            .takeWhile(attribute -> attribute != Attribute.JOINTS)
            .mapToInt(Attribute::width)
            .sum();

    /** Returns a mesh in which each vertex's x is its number, and its joint that number modulo the count of joints. */
    private static Mesh mesh(int vertices, int joints) {
        float[] positions = new float[3 * vertices];
        float[] places = new float[Mesh.INFLUENCES * vertices];
        for (int i = 0; i < vertices; i++) {
            positions[3 * i] = i;
            places[Mesh.INFLUENCES * i] = i % joints;
        }
        var skin = new Skin(IntStream.range(0, joints).toArray(), Collections.nCopies(joints, new Matrix4x3f()));
        return Mesh.builder(
                        "strip", skin, positions, IntStream.range(0, vertices).toArray())
                .with(Attribute.JOINTS, places)
                .build();
    }

    @ParameterizedTest
    @CsvSource({"300, 72, 1", "300, 300, 5", "70002, 2, 3"})
    void everyCornerKeepsItsPlaceAndJointHoweverTheMeshIsCut(int vertices, int joints, int expected) {
        List<Batch> batches = Batch.of(mesh(vertices, joints));

        int[] xs = new int[vertices];
        int[] places = new int[vertices];
        int corner = 0;
        for (Batch batch : batches) {
            assertThat(batch.places.length).isLessThanOrEqualTo(Batch.MAX_JOINTS);
            for (short index : batch.indices) {
                xs[corner] = (int) batch.vertices[index * Batch.STRIDE];
                places[corner++] = batch.places[(int) batch.vertices[index * Batch.STRIDE + FIRST_JOINT]];
            }
        }
        assertThat(batches).hasSize(expected);
        assertThat(xs).isEqualTo(IntStream.range(0, vertices).toArray());
        assertThat(places).isEqualTo(Arrays.stream(xs).map(x -> x % joints).toArray());
    }
}
