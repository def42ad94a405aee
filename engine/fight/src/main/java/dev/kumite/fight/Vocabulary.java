package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.internal.bake.ExpressionParser;
import dev.kumite.fight.spec.Key;
import dev.kumite.input.Command;
import dev.kumite.input.History;
import dev.kumite.input.Numpad;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of one fighter's expressions. Lengths are whole centimetres. Any word can follow {@code opponent.}, and is
 * then 0 when there is no opponent or it has nothing of that name.
 */
final class Vocabulary implements ExpressionParser.Words<Actor> {
    private static final String OPPONENT = "opponent.";
    private static final SortedMap<String, ToIntFunction<Actor>> MEASURES = measures();
    private static final SortedMap<String, ToIntFunction<Actor>> VALUES = values();
    private static final List<String> QUERIES = List.of(
            "held",
            "sincePress",
            "sinceRelease",
            "sinceMotion",
            "status",
            "stance",
            "tag",
            "move",
            "previous",
            "entities",
            "world",
            "milli",
            "random",
            "min",
            "max",
            "abs",
            "if");
    private static final List<String> DIRECTIONS = List.of("down", "back", "forward", "up");

    private final Symbols symbols;
    private final Rules rules;
    private final Function<String, Command> commands;

    Vocabulary(Symbols symbols, Rules rules, Function<String, Command> commands) {
        this.symbols = symbols;
        this.rules = rules;
        this.commands = commands;
    }

    private static SortedMap<String, ToIntFunction<Actor>> values() {
        var words = new TreeMap<String, ToIntFunction<Actor>>(String.CASE_INSENSITIVE_ORDER);
        words.put("true", actor -> 1);
        words.put("false", actor -> 0);
        words.put("grounded", is(Actor::isGrounded));
        words.put("airborne", is(actor -> !actor.isGrounded()));
        words.put("standing", is(actor -> actor.owner().posture() == Posture.STANDING));
        words.put("crouching", is(actor -> actor.owner().posture() == Posture.CROUCHING));
        words.put("downed", is(actor -> actor.owner().posture() == Posture.DOWNED));
        words.put("free", is(actor -> actor.owner().status().isFree()));
        words.put("hit", is(actor -> actor.playhead.hasHit()));
        words.put("blocked", is(actor -> actor.playhead.wasBlocked()));
        words.put("connected", is(actor -> actor.playhead.hasConnected()));
        words.put("tick", Actor::moveTick);
        words.put("health", actor -> actor.owner().health());
        words.put("maxHealth", actor -> actor.owner().fighter().maxHealth());
        words.put("comboHits", actor -> actor.owner().combo().hits());
        MEASURES.forEach((word, exact) -> words.put(word, actor -> exact.applyAsInt(actor) / Fixed.ONE));
        return Collections.unmodifiableSortedMap(words);
    }

    /** Lengths and speeds, in thousandths. */
    private static SortedMap<String, ToIntFunction<Actor>> measures() {
        var words = new TreeMap<String, ToIntFunction<Actor>>(String.CASE_INSENSITIVE_ORDER);
        words.put("height", Actor::y);
        words.put("velocityX", actor -> actor.along(actor.velocityX(), actor.velocityZ()));
        words.put("velocityY", Actor::velocityY);
        words.put("distance", Actor::distanceToTarget);
        words.put("wallAhead", actor -> actor.owner().roomToward(1));
        words.put("wallBehind", actor -> actor.owner().roomToward(-1));
        return Collections.unmodifiableSortedMap(words);
    }

    static boolean isReserved(String word) {
        return VALUES.containsKey(word)
                || Stream.of("and", "or", "not", "opponent").anyMatch(word::equalsIgnoreCase);
    }

    ToIntFunction<Actor> compile(String text) {
        return ExpressionParser.parse(text, this);
    }

    @Override
    public ToIntFunction<Actor> value(String word) {
        if (isOfOpponent(word)) {
            String name = word.substring(OPPONENT.length());
            return ofOpponent(VALUES.getOrDefault(name, actor -> actor.owner().valueNamed(name)));
        }
        int resource = symbols.resources.indexOf(word);
        int variable = symbols.variables.indexOf(word);
        if (resource >= 0) {
            return actor -> actor.owner().meters().value(resource);
        }
        if (variable >= 0) {
            return actor -> actor.owner().variables.get(variable);
        }
        ToIntFunction<Actor> value = VALUES.get(word);
        if (value == null) {
            List<String> known = Stream.of(symbols.variables, symbols.resources, VALUES.keySet())
                    .flatMap(Collection::stream)
                    .toList();
            throw new ProblemException(Wording.unknown("name", word, known));
        }
        return value;
    }

    @Override
    public ToIntFunction<Actor> query(String word, String text) {
        if (!isOfOpponent(word)) {
            checkOwn(word.toLowerCase(Locale.ROOT), text);
            return anyones(word, text);
        }
        String name = word.substring(OPPONENT.length());
        if (name.equalsIgnoreCase("random")) {
            throw new ProblemException("random numbers are each player's own; leave out \"opponent.\"");
        }
        return ofOpponent(anyones(name, text));
    }

    /** An opponent's names cannot be known while baking, but a fighter's own can. */
    private void checkOwn(String query, String text) {
        switch (query) {
            case "tag", "move", "previous" -> symbols.label(text);
            case "entities" -> Symbols.indexIn(symbols.entities, text, "entity");
            case "stance" -> Symbols.indexIn(symbols.stances, text, "stance");
            default -> {}
        }
    }

    private ToIntFunction<Actor> anyones(String query, String text) {
        return switch (query.toLowerCase(Locale.ROOT)) {
            case "held" -> held(text);
            case "sincepress" -> {
                long mask = rules.buttons().mask(text);
                yield actor -> history(actor).ticksSincePress(mask);
            }
            case "sincerelease" -> {
                long mask = rules.buttons().mask(text);
                yield actor -> history(actor).ticksSinceRelease(mask);
            }
            case "sincemotion" -> {
                Command motion = commands.apply(text);
                if (!History.canTime(motion)) {
                    throw new ProblemException("sinceMotion takes a motion with no button, or steps in braces, not "
                            + Wording.quote(text));
                }
                yield actor -> history(actor).ticksSinceMotion(motion);
            }
            case "status" -> {
                List<String> names =
                        Arrays.stream(Status.values()).map(Key::spell).toList();
                Status status =
                        List.of(Status.values()).get(Symbols.indexIn(names, text.toLowerCase(Locale.ROOT), "status"));
                yield is(actor -> actor.owner().status() == status);
            }
            case "world" -> {
                long bit = rules.worldBit(text);
                yield is(actor -> actor.owner().player().hasWorldEvent(bit));
            }
            case "random" -> {
                ToIntFunction<Actor> bound = compile(text);
                yield actor -> actor.owner().player().random().nextInt(Math.max(1, bound.applyAsInt(actor)));
            }
            case "milli" -> {
                ToIntFunction<Actor> exact = MEASURES.get(text);
                if (exact == null) {
                    throw new ProblemException(Wording.unknown("length or speed", text, MEASURES.keySet()));
                }
                yield exact;
            }
            case "stance" -> is(actor -> actor.owner().stance().equals(text));
            case "tag" -> is(actor -> actor.owner().controller().hasTag(text));
            case "move" -> is(actor -> answersTo(actor.owner().move(), text));
            case "previous" -> is(actor -> answersTo(actor.owner().controller().previousMove(), text));
            case "entities" -> actor -> actor.owner().pool.count(text);
            default -> throw new ProblemException(Wording.unknown("function", query, QUERIES));
        };
    }

    private ToIntFunction<Actor> held(String text) {
        int cardinal = DIRECTIONS.indexOf(text.toLowerCase(Locale.ROOT));
        if (cardinal >= 0 || text.matches("[1-9]")) {
            Numpad direction = Numpad.ofDigit(cardinal >= 0 ? 2 * (cardinal + 1) : Integer.parseInt(text));
            return actor -> history(actor).ticksHeld(direction);
        }
        long mask = rules.buttons().mask(text);
        return actor -> history(actor).ticksHeld(mask);
    }

    private static History history(Actor actor) {
        return actor.owner().player().history();
    }

    private static boolean answersTo(@Nullable Move move, String label) {
        return move != null && move.answersTo(label);
    }

    private static boolean isOfOpponent(String word) {
        return word.regionMatches(true, 0, OPPONENT, 0, OPPONENT.length());
    }

    private static ToIntFunction<Actor> ofOpponent(ToIntFunction<Actor> value) {
        return actor -> {
            Body target = actor.owner().target();
            return target == null ? 0 : value.applyAsInt(target);
        };
    }

    private static ToIntFunction<Actor> is(Predicate<Actor> fact) {
        return actor -> fact.test(actor) ? 1 : 0;
    }
}
