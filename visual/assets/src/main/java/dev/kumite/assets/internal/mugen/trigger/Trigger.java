package dev.kumite.assets.internal.mugen.trigger;

import java.util.List;
import java.util.stream.Stream;

/** A parsed expression. The odd forms of some triggers are already plain comparisons. Immutable. */
public sealed interface Trigger {
    /** Parses one expression. One that cannot be read is {@link Broken}. */
    static Trigger parse(String text) {
        return TriggerParser.parse(text, false).get(0);
    }

    /** Parses expressions with commas between them. One that is left empty is {@link Blank}. */
    static List<Trigger> parseList(String text) {
        return TriggerParser.parse(text, true);
    }

    /** Returns its operands. */
    default List<Trigger> parts() {
        return List.of();
    }

    /** Returns every word in it. */
    default Stream<Word> words() {
        Stream<Word> inner = parts().stream().flatMap(Trigger::words);
        return this instanceof Word word ? Stream.concat(Stream.of(word), inner) : inner;
    }

    /** A number. MUGEN divides two that are {@code whole} without a fraction. */
    record Constant(double number, boolean whole) implements Trigger {}

    /**
     * A trigger or function.
     *
     * @param name in lower case, with its axis if it has one: {@code vel y}
     * @param text what it takes that is no expression: a command's name, a constant's, or letters
     */
    record Word(String name, String text, List<Trigger> parts) implements Trigger {}

    /** An operator and its operands. An interval has three, and both its comparisons as its operator: {@code >=<}. */
    record Operation(String operator, List<Trigger> parts) implements Trigger {}

    /** An expression that is read of another player, such as {@code enemynear} or {@code root}. */
    record Redirection(String target, Trigger subject) implements Trigger {}

    /** A place in a list with nothing written in it. */
    record Blank() implements Trigger {}

    /** Text that is no expression. */
    record Broken(String why) implements Trigger {}
}
