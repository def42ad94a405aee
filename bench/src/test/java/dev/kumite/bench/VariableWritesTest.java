package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.graph.Parameters;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariableWritesTest {
    @Test
    void eachWayWritesEveryVariable() {
        for (Parameters written : List.of(
                new VariableWrites().variablesByIndex(),
                new VariableWrites().variablesByName(),
                new VariableWrites().variablesInBulk())) {
            float[] values = new float[16];
            written.readAll(values);

            assertThat(values).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
        }
    }

    @Test
    void theTableComparesThemWithWritingByName() {
        var figures = new Figures();
        figures.add("yardstick", Workload.DUEL, 250, 0);
        figures.add("variablesByName", Workload.DUEL, 100, 0);
        figures.add("variablesByIndex", Workload.DUEL, 8, 0);

        assertThat(figures.table()).containsOnlyOnce("times as fast").contains("12.5 times as fast as by name");
        assertThat(figures.json()).contains("\"variablesByIndexNs\":8.0", "\"variablesByNameNs\":100.0");
    }
}
