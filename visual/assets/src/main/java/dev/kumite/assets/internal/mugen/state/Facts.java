package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.input.Numpad;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What is known of a character at one moment, and so the value of each trigger. A fact that is null is not known. */
final class Facts extends Evaluator {
    /** What a move's attack has done. */
    enum Contact {
        HIT,
        BLOCK,
        WHIFF
    }

    /** A height and a speed downward to suppose, in pixels. */
    record Flight(double y, double speed) {}

    private static final Value UNSETTLED = new Value.Unknown("it depends on a moment that no move marks");

    final Script script;
    final Surroundings surroundings;

    @Nullable
    Integer state;

    @Nullable
    Integer previous;

    @Nullable
    Integer time;

    @Nullable
    Playback playback;

    @Nullable
    Boolean ctrl;

    @Nullable
    AttackType attack;

    @Nullable
    Contact contact;

    @Nullable
    Flight flight;
    /** MUGEN's letter in lower case, or a space if it is not known. */
    char stateType = ' ';

    char moveType = ' ';
    boolean isHelper;
    /** The commands taken to be complete, while no other is. */
    @Nullable
    Set<String> pressed;
    /** The directions that may be held. */
    Set<Numpad> directions = EnumSet.allOf(Numpad.class);
    /** What controllers have made variables earlier in this tick. */
    final Map<String, Value> written = new HashMap<>();
    /** Conditions taken to be true or false, to convert each case of a value. */
    final Map<Value, Boolean> assumed = new HashMap<>();
    /** The last condition that a value needed and that was not assumed. */
    @Nullable
    Value undecided;

    /** Whether any trigger has read the time or the animation. */
    boolean clockWasRead;

    Facts(Script script, Surroundings surroundings) {
        this.script = script;
        this.surroundings = surroundings;
    }

    /** Returns the same moment, with no variable written. */
    Facts copy() {
        var copy = new Facts(script, surroundings);
        copy.state = state;
        copy.previous = previous;
        copy.time = time;
        copy.playback = playback;
        copy.ctrl = ctrl;
        copy.attack = attack;
        copy.contact = contact;
        copy.stateType = stateType;
        copy.moveType = moveType;
        copy.isHelper = isHelper;
        return copy;
    }

    Value variable(String name) {
        if (isHelper) {
            return new Value.Unknown("an entity has no variables of its own");
        }
        Value value = written.get(name);
        return value != null ? value : script.variables.read(name);
    }

    @Override
    protected void step() {
        script.effort.spend(1);
    }

    @Override
    protected Value decide(Value condition) {
        Boolean truth = assumed.get(condition);
        undecided = truth == null ? condition : undecided;
        return truth == null ? condition : Value.of(truth);
    }

    @Override
    protected Value redirect(Trigger.Redirection redirection) {
        return switch (redirection.target()) {
            case "enemy", "enemynear", "p2", "target" -> surroundings.ofOpponent(redirection.subject());
            case "root", "parent" -> new Facts(script, surroundings).ofOwner(redirection.subject());
            default -> new Value.Unknown("our expressions cannot read a " + redirection.target());
        };
    }

    private Value ofOwner(Trigger subject) {
        return subject.words().allMatch(word -> word.name().matches("f?var|life|power|const|ailevel|palno"))
                ? evaluate(subject)
                : new Value.Unknown("an entity cannot read that of its owner");
    }

    @Override
    protected Value read(Trigger.Word word, List<Value> arguments) {
        String text = word.text().toLowerCase(Locale.ROOT);
        Contact made = contact;
        Flight supposed = flight;
        clockWasRead |= word.name().endsWith("time") || word.name().startsWith("anim");
        return switch (word.name()) {
            case "time", "statetime" -> known(time);
            case "stateno" -> known(state);
            case "prevstateno" -> known(previous);
            case "ctrl" -> ctrl == null ? UNSETTLED : Value.of(ctrl);
            case "statetype" -> stateType == ' ' ? UNSETTLED : Value.of(text.indexOf(stateType) == 0);
            case "movetype" -> moveType == ' ' ? UNSETTLED : Value.of(text.indexOf(moveType) == 0);
            case "hitdefattr" ->
                attack == null ? UNSETTLED : Value.of(AttackType.parse(text).includes(attack));
            case "movecontact" -> made == null ? Value.condition("connected") : Value.of(made != Contact.WHIFF);
            case "movehit" -> made == null ? Value.condition("hit") : Value.of(made == Contact.HIT);
            case "moveguarded" -> made == null ? Value.condition("blocked") : Value.of(made == Contact.BLOCK);
            case "anim", "animtime", "animelemtime", "animelemno" -> animation(word.name(), arguments);
            case "command" -> command(word.text());
            case "holdingforward" -> Value.condition("held(forward) > 0");
            case "ishelper" -> Value.of(isHelper);
            case "var", "fvar", "sysvar", "sysfvar" -> withNumber(arguments, index -> variable(word.name() + index));
            case "pos y" ->
                supposed != null ? new Value.Known(supposed.y(), false) : surroundings.read(word, arguments);
            case "vel y" ->
                supposed != null ? new Value.Known(supposed.speed(), false) : surroundings.read(word, arguments);
            default -> surroundings.read(word, arguments);
        };
    }

    private static Value known(@Nullable Integer number) {
        return number == null ? UNSETTLED : Value.of(number);
    }

    static Value withNumber(List<Value> arguments, IntFunction<Value> use) {
        return arguments.size() == 1 && arguments.get(0) instanceof Value.Known known
                ? use.apply((int) known.number())
                : new Value.Unknown("it needs one fixed number in its brackets");
    }

    private Value animation(String word, List<Value> arguments) {
        Playback shown = playback;
        if (shown == null) {
            return UNSETTLED;
        }
        return switch (word) {
            case "anim" -> Value.of(shown.action().number());
            case "animtime" -> Value.of(shown.animTime());
            case "animelemtime" -> withNumber(arguments, element -> Value.of(shown.since(element)));
            default -> withNumber(arguments, ahead -> Value.of(shown.elementAt(shown.clock() + ahead) + 1));
        };
    }

    private Value command(String name) {
        Set<Numpad> held = surroundings.held(name).orElse(null);
        if (!script.commands.canBeEntered(name)) {
            return Value.FALSE;
        }
        if (held != null && (held.containsAll(directions) || Collections.disjoint(held, directions))) {
            return Value.of(!Collections.disjoint(held, directions));
        }
        if (held == null && pressed != null) {
            return Value.of(pressed.contains(name));
        }
        return surroundings.command(name);
    }
}
