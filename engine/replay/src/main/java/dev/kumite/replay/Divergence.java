package dev.kumite.replay;

import dev.kumite.core.Events;
import dev.kumite.core.Field;
import dev.kumite.core.Role;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where two replays first part. Immutable. */
public final class Divergence {
    /** The field named when one replay simply ends before the other. */
    public static final String LENGTH = "length";

    /** The field named when the inputs differ and the states never do. */
    public static final String INPUT = "input";

    private final int tick;
    private final String field;
    private final String ours;
    private final String theirs;
    private final OptionalInt firstInputTick;

    private Divergence(int tick, String field, String ours, String theirs, OptionalInt firstInputTick) {
        this.tick = tick;
        this.field = field;
        this.ours = ours;
        this.theirs = theirs;
        this.firstInputTick = firstInputTick;
    }

    /**
     * Plays two replays side by side. States are compared by field name, so the two can have different content. Records
     * of past input are passed over, so that the field named is one that the input changed.
     *
     * @param gameA built from the first replay's content, at its tick 0; likewise {@code gameB}
     * @return nothing if they are the same match
     * @throws ProblemException if a game is not the one that was recorded
     */
    public static Optional<Divergence> between(Replay a, Simulation gameA, Replay b, Simulation gameB) {
        var playA = new Playback(a, gameA);
        var playB = new Playback(b, gameB);
        List<Field[]> shared = gameA.layout().fields().stream()
                .filter(field -> field.role() != Role.HISTORY)
                .flatMap(field -> gameB.layout().find(field.name()).stream().map(other -> new Field[] {field, other}))
                .toList();
        OptionalInt inputTick = firstInputTick(a, b);
        var unseen = new Events(0);
        do {
            for (Field[] pair : shared) {
                for (int i = 0; i < Math.min(pair[0].length(), pair[1].length()); i++) {
                    int ours = gameA.state().get(pair[0], i);
                    int theirs = gameB.state().get(pair[1], i);
                    if (pair[0].role() == Role.INDEX
                            ? !show(pair[0], ours).equals(show(pair[1], theirs))
                            : ours != theirs) {
                        String name = pair[0].name() + (pair[0].length() == 1 ? "" : "[" + i + "]");
                        return Optional.of(new Divergence(
                                Math.max(0, playA.tick() - 1),
                                name,
                                show(pair[0], ours),
                                show(pair[1], theirs),
                                inputTick));
                    }
                }
            }
        } while (playA.step(unseen) && playB.step(unseen));
        return outsideTheState(a, b, inputTick);
    }

    private static Optional<Divergence> outsideTheState(Replay a, Replay b, OptionalInt inputTick) {
        if (inputTick.isPresent()) {
            int tick = inputTick.getAsInt();
            return Optional.of(new Divergence(tick, INPUT, inputs(a, tick), inputs(b, tick), inputTick));
        }
        if (a.ticks() != b.ticks()) {
            return Optional.of(new Divergence(
                    Math.min(a.ticks(), b.ticks()), LENGTH, a.ticks() + " ticks", b.ticks() + " ticks", inputTick));
        }
        return Optional.empty();
    }

    private static OptionalInt firstInputTick(Replay a, Replay b) {
        return IntStream.range(0, Math.min(a.ticks(), b.ticks()))
                .filter(tick -> a.playerCount() != b.playerCount()
                        || IntStream.range(0, a.playerCount())
                                .anyMatch(slot -> a.input(slot, tick) != b.input(slot, tick)))
                .findFirst();
    }

    private static String inputs(Replay replay, int tick) {
        return IntStream.range(0, replay.playerCount())
                .mapToObj(slot -> "0x" + Long.toHexString(replay.input(slot, tick)))
                .collect(Collectors.joining(" "));
    }

    private static String show(Field field, int value) {
        if (field.role() != Role.INDEX) {
            return Integer.toString(value);
        }
        return value < 0 ? "none" : field.table().get(value);
    }

    /** Returns the tick after which they first differ; 0 also if they start differently. */
    public int tick() {
        return tick;
    }

    /** Returns the first field that differs then, or {@link #INPUT} or {@link #LENGTH}. */
    public String field() {
        return field;
    }

    /** Returns its value in the first replay. An index is given as the name that it stands for. */
    public String ours() {
        return ours;
    }

    /** Returns its value in the second. */
    public String theirs() {
        return theirs;
    }

    /** Returns the first tick on which their inputs differ, which is often the cause. */
    public OptionalInt firstInputTick() {
        return firstInputTick;
    }
}
