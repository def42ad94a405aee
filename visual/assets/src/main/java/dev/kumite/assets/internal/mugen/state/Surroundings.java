package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Wording;
import dev.kumite.input.Numpad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The triggers that do not depend on a character's state: its body, its meters, its opponent and the round. */
final class Surroundings {
    /** What holds throughout a fight between two players. */
    private static final Map<String, Integer> FIXED = Map.of(
            "ailevel",
            0,
            "alive",
            1,
            "roundstate",
            2,
            "numenemy",
            1,
            "numpartner",
            0,
            "matchover",
            0,
            "win",
            0,
            "lose",
            0,
            "hitpausetime",
            0,
            "movereversed",
            0);

    private static final int THOUSAND = 1000;

    private final Script script;
    /** Null while the entities are still being found. */
    private final @Nullable Map<String, Set<String>> spawned;

    private final Map<String, Value> commands = new HashMap<>();
    private final Map<String, Optional<Set<Numpad>>> holds = new HashMap<>();

    /** Whether a trigger has counted projectiles or helpers. */
    boolean countedEntities;

    /** Takes the names of the entities that each counting trigger, such as {@code numhelper5}, counts. */
    Surroundings(Script script, @Nullable Map<String, Set<String>> spawned) {
        this.script = script;
        this.spawned = spawned;
    }

    Optional<Set<Numpad>> held(String command) {
        return holds.computeIfAbsent(command, script.commands::held);
    }

    Value command(String name) {
        return commands.computeIfAbsent(
                name,
                unused -> script.commands
                        .expression(name)
                        .map(Value::condition)
                        .orElseGet(() -> new Value.Unknown(script.commands.whyNoExpression(name))));
    }

    Value read(Trigger.Word word, List<Value> arguments) {
        String name = word.name();
        Integer fixed = FIXED.get(name);
        if (fixed != null) {
            return Value.of(fixed);
        }
        double pixel = 1 / script.scale.cm();
        return switch (name) {
            case "const" -> script.constant(word.text());
            case "const240p" -> standard(arguments, 1);
            case "const480p" -> standard(arguments, 2);
            case "const720p" -> standard(arguments, 4);
            case "lifemax" -> script.constant("data.life");
            case "powermax" -> script.constant("data.power");
            case "random" -> Value.count("random(1000)");
            case "animexist", "selfanimexist" ->
                Facts.withNumber(arguments, number -> Value.of(script.actions.containsKey(number)));
            case "numproj", "numprojid", "numhelper" ->
                arguments.isEmpty()
                        ? count(name)
                        : Facts.withNumber(arguments, id -> count(name.replace("id", "") + (id > 0 ? id : "")));
            case "numtarget" -> Value.condition("opponent.status(hitstun) or opponent.status(thrown)");
            case "p2bodydist x" -> Value.measure("distance", pixel);
            case "p2dist x" ->
                Evaluator.sum(
                        Value.measure("distance", pixel),
                        new Value.Known(2 * script.number("size.ground.front"), false));
            case "p2dist y", "p2bodydist y" -> Value.measure("(height - opponent.height)", pixel);
            case "frontedgebodydist", "frontedgedist" -> Value.measure("wallAhead", pixel);
            case "backedgebodydist", "backedgedist" -> Value.measure("wallBehind", pixel);
            case "p2life", "p2statetype", "p2movetype" ->
                ofOpponent(new Trigger.Word(name.substring(2), word.text(), List.of()));
            default -> ofFighter("", name);
        };
    }

    Value ofOpponent(Trigger subject) {
        if (!(subject instanceof Trigger.Word word)) {
            return subject instanceof Trigger.Operation not && not.operator().equals("!")
                    ? ofOpponent(not.parts().get(0)).not()
                    : new Value.Unknown("our expressions cannot read that of an opponent");
        }
        return switch (word.name() + word.text()) {
            case "statetypes" -> Value.condition("opponent.standing");
            case "statetypec" -> Value.condition("opponent.crouching");
            case "statetypea" -> Value.condition("opponent.airborne");
            case "statetypel" -> Value.condition("opponent.downed");
            case "movetypeh" -> Value.condition("opponent.comboHits > 0 or opponent.status(blockstun)");
            case "movetypea" -> Value.condition("opponent.status(move)");
            case "movetypei", "ctrl" -> Value.condition("opponent.free");
            case "alive" -> Value.condition("opponent.health > 0");
            default -> ofFighter("opponent.", word.name());
        };
    }

    private Value ofFighter(String whose, String name) {
        double fine = 1 / script.scale.cm() / THOUSAND;
        return switch (name) {
            case "life" -> Value.measure(whose + "health", 1 / script.scale.health());
            case "power" -> Value.count(whose + "super");
            case "pos y" -> Value.measure(whose + "milli(height)", -fine);
            case "vel x" -> Value.measure(whose + "milli(velocityX)", fine);
            case "vel y" -> Value.measure(whose + "milli(velocityY)", -fine);
            default ->
                new Value.Unknown("our expressions have nothing for " + (whose.isEmpty() ? "" : "an opponent's ")
                        + Wording.quote(name));
        };
    }

    private Value standard(List<Value> arguments, int timesAsWide) {
        return arguments.size() == 1 && arguments.get(0) instanceof Value.Known known
                ? new Value.Known(script.scale.fromStandard(known.number()) / timesAsWide, false)
                : new Value.Unknown("it needs one fixed number in its brackets");
    }

    private Value count(String counter) {
        countedEntities = true;
        if (spawned == null) {
            return Value.count("entities(" + counter + ")");
        }
        return spawned.getOrDefault(counter, Set.of()).stream()
                .map(entity -> Value.count("entities(" + entity + ")"))
                .reduce(Evaluator::sum)
                .orElse(Value.FALSE);
    }
}
