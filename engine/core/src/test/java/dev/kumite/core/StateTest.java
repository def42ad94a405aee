package dev.kumite.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateTest {
    private enum Light {
        RED,
        GREEN
    }

    /** A game with one field of every kind. */
    private static final class Toy extends View implements Simulation {
        private static final Struct FIELDS = new Struct();
        private static final int TICK = FIELDS.add("tick", Role.CLOCK);
        private static final int INPUT = FIELDS.addLong("input", Role.HISTORY);
        private static final int LIGHT = FIELDS.addChoice("light", Light.values());
        private static final int PET = FIELDS.addIndex("pet", "pets");

        final IntArray scores;
        final RandomStream random;
        private final State state;

        Toy() {
            this(Scope.root().table("pets", List.of("cat", "dog")));
        }

        private Toy(Scope scope) {
            super(scope, FIELDS);
            scores = scope.child("board").array("scores", 21, Role.TALLY);
            random = new RandomStream(scope);
            state = scope.allocate();
        }

        long input() {
            return readLong(INPUT);
        }

        int pet() {
            return read(PET);
        }

        @Override
        public void step(long[] inputs, Events events) {
            increase(TICK, 1);
            writeLong(INPUT, inputs[0]);
            writeChoice(LIGHT, Light.GREEN);
            scores.add(random.nextInt(scores.length()), 1);
        }

        @Override
        public State state() {
            return state;
        }

        @Override
        public int playerCount() {
            return 1;
        }

        @Override
        public int inputBits() {
            return Long.SIZE;
        }

        @Override
        public int revision() {
            return 1;
        }

        @Override
        public long fingerprint() {
            return 7;
        }

        @Override
        public int tick() {
            return read(TICK);
        }

        @Override
        public long outcomeHash() {
            return tick();
        }
    }

    private final Toy toy = new Toy();

    @Test
    void fieldsAreNamedByScopeAndKnowTheirRole() {
        assertThat(toy.layout().fields())
                .extracting(Field::name)
                .containsExactly("tick", "input", "light", "pet", "board.scores", "random");
        assertThat(toy.layout().find("pet").orElseThrow().table()).containsExactly("cat", "dog");
        assertThat(toy.layout().find("tick").orElseThrow().role()).isEqualTo(Role.CLOCK);
        assertThat(toy.pet()).isEqualTo(-1);
    }

    @Test
    void restoringReplaysTheSameRandomNumbers() {
        State saved = toy.state().copy();
        long first = play(50).state().checksum();
        toy.state().copyFrom(saved);

        assertThat(toy.tick()).isZero();
        assertThat(play(50).state().checksum()).isEqualTo(first);
        assertThat(toy.input()).isEqualTo(Long.MIN_VALUE | 0x8000_0001L);
    }

    @Test
    void everyBitOfEveryCellChangesTheChecksum() {
        var checksums = new TreeSet<>(List.of(toy.state().checksum()));
        for (Field field : toy.layout().fields()) {
            for (int bit = 0; bit < field.length() * Integer.SIZE; bit++) {
                State flipped = toy.state().copy();
                flipped.set(
                        field,
                        bit / Integer.SIZE,
                        flipped.get(field, bit / Integer.SIZE) ^ (1 << (bit % Integer.SIZE)));
                checksums.add(flipped.checksum());
            }
        }

        assertThat(checksums).hasSize(toy.layout().bytes() * Byte.SIZE + 1);
    }

    @Test
    void aDiffNamesTheCellAndBothValues() {
        State before = toy.state().copy();
        toy.scores.set(3, 9);

        assertThat(toy.state().diff(before)).containsExactly(new State.Difference("board.scores[3]", 9, 0));
    }

    @Test
    void statesWithOtherFieldsDoNotMix() {
        Scope other = Scope.root();
        other.array("cells", toy.layout().bytes() / Integer.BYTES, Role.VALUE);

        assertThatThrownBy(() -> toy.state().copyFrom(other.allocate())).hasMessageContaining("different fields");
    }

    @Test
    void aFieldIsDeclaredOnceAndBeforeAllocation() {
        Scope twice = Scope.root();
        twice.field("x", Role.VALUE);
        twice.field("x", Role.VALUE);
        Scope closed = Scope.root();
        closed.allocate();

        assertThatThrownBy(twice::allocate).hasMessage("the field x is declared twice");
        assertThatThrownBy(() -> closed.field("x", Role.VALUE)).hasMessageContaining("already allocated");
        assertThatThrownBy(() -> toy.scores.get(21)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aSnapshotRestoresIntoAnotherInstance() {
        var other = new Toy();
        Snapshot.of(play(9)).restore(other);

        assertThat(other.state().diff(toy.state())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "pet, 2, must be from -1 to 1",
        "light, -1, must be from 0 to 1",
        "input, 0, has 1 values and needs 2",
        "tikc, 0, did you mean \"tick\"",
        "tick, 5, says tick 0 but its fields say 5"
    })
    void aSnapshotThatDoesNotFitChangesNothing(String field, int value, String message) {
        var fields = new TreeMap<>(Snapshot.of(toy).fields());
        fields.put(field, List.of(value));
        long before = play(3).state().checksum();

        assertThatThrownBy(() -> new Snapshot(1, 7, 0, fields).restore(toy))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
        assertThat(toy.state().checksum()).isEqualTo(before);
    }

    private Toy play(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            toy.step(new long[] {Long.MIN_VALUE | 0x8000_0001L}, new Events(0));
        }
        return toy;
    }

    @Test
    void aSnapshotOfThousandsOfUnknownFieldsNamesOnlyTheFirst() {
        var fields = new TreeMap<>(Snapshot.of(toy).fields());
        for (int i = 0; i < 5000; i++) {
            fields.put("stray" + i, List.of(0));
        }

        assertThatThrownBy(() -> new Snapshot(1, 7, 0, fields).restore(toy))
                .hasMessageContaining("and 4980 more unknown fields")
                .satisfies(refusal -> assertThat(refusal.getMessage()).hasLineCount(21));
    }
}
