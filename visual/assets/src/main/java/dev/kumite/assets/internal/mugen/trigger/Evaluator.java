package dev.kumite.assets.internal.mugen.trigger;

import dev.kumite.assets.internal.mugen.trigger.Value.Known;
import dev.kumite.assets.internal.mugen.trigger.Value.Live;
import dev.kumite.assets.internal.mugen.trigger.Value.Unknown;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Evaluates expressions as far as it can. It knows the operators and the mathematics; a subclass knows the triggers. */
public abstract class Evaluator {
    private static final Map<String, DoubleUnaryOperator> FUNCTIONS = Map.of(
            "sin",
            Math::sin,
            "cos",
            Math::cos,
            "tan",
            Math::tan,
            "asin",
            Math::asin,
            "acos",
            Math::acos,
            "atan",
            Math::atan,
            "exp",
            Math::exp,
            "ln",
            Math::log);

    private static final List<String> ROUNDINGS = List.of("abs", "floor", "ceil");

    /** Returns the value of a trigger, given those of its arguments. */
    protected abstract Value read(Trigger.Word word, List<Value> arguments);

    /** Returns the value of an expression that is read of another player. */
    protected abstract Value redirect(Trigger.Redirection redirection);

    /** Returns what to take a condition for where it picks or multiplies a number. */
    protected Value decide(Value condition) {
        return condition;
    }

    /** Hears of each part of an expression before it is evaluated. */
    protected void step() {}

    /** Returns what an expression comes to. */
    public final Value evaluate(Trigger trigger) {
        step();
        if (trigger instanceof Trigger.Constant constant) {
            return new Known(constant.number(), constant.whole());
        }
        if (trigger instanceof Trigger.Word word) {
            return call(word, word.parts().stream().map(this::evaluate).toList());
        }
        if (trigger instanceof Trigger.Operation operation) {
            return operate(operation.operator(), operation.parts());
        }
        if (trigger instanceof Trigger.Redirection redirection) {
            return redirect(redirection);
        }
        return new Unknown(trigger instanceof Trigger.Broken broken ? broken.why() : "a value is missing");
    }

    private Value operate(String operator, List<Trigger> operands) {
        Value left = evaluate(operands.get(0));
        if (operands.size() == 1) {
            return switch (operator) {
                case "!" -> left.not();
                case "-" -> Arithmetic.apply("*", left, Value.of(-1));
                case "~" -> Arithmetic.apply("-", Value.of(-1), left);
                default -> left;
            };
        }
        if ((operator.equals("&&") && left.isFalse()) || (operator.equals("||") && left.isTrue())) {
            return left.truth();
        }
        Value right = evaluate(operands.get(1));
        if (operands.size() == 3) {
            int upper = operator.indexOf('<');
            return Comparisons.compare(operator.substring(0, upper), left, right)
                    .and(Comparisons.compare(operator.substring(upper), left, evaluate(operands.get(2))));
        }
        return switch (operator) {
            case "&&" -> left.and(right);
            case "||" -> left.or(right);
            case "^^" -> Comparisons.compare("!=", left.truth(), right.truth());
            case ":=" -> new Unknown("our expressions cannot assign");
            case "=", "!=", "<", "<=", ">", ">=" -> Comparisons.compare(operator, left, right);
            default -> Arithmetic.apply(operator, factor(left), factor(right));
        };
    }

    private Value factor(Value value) {
        return value instanceof Live live && live.sort() == Value.Sort.TRUTH ? decide(value) : value;
    }

    private Value call(Trigger.Word word, List<Value> arguments) {
        String name = word.name();
        if (arguments.size() == 3 && (name.equals("ifelse") || name.equals("cond"))) {
            return factor(arguments.get(0).truth()).choose(arguments.get(1), arguments.get(2));
        }
        if (arguments.size() == 1 && (FUNCTIONS.containsKey(name) || ROUNDINGS.contains(name))) {
            return function(name, arguments.get(0));
        }
        if (name.equals("log") && arguments.size() == 2) {
            return Arithmetic.apply("/", function("ln", arguments.get(1)), function("ln", arguments.get(0)));
        }
        return switch (name) {
            case "pi" -> new Known(Math.PI, false);
            case "e" -> new Known(Math.E, false);
            default -> read(word, arguments);
        };
    }

    private static Value function(String name, Value argument) {
        DoubleUnaryOperator function = FUNCTIONS.get(name);
        if (argument instanceof Known known) {
            double number = known.number();
            if (function != null) {
                return Arithmetic.number(function.applyAsDouble(number), false);
            }
            return name.equals("abs")
                    ? new Known(Math.abs(number), known.whole())
                    : Arithmetic.number(name.equals("floor") ? Math.floor(number) : Math.ceil(number), true);
        }
        if (!(argument instanceof Live live)) {
            return argument;
        }
        if (function != null) {
            return new Unknown("our expressions have no " + name);
        }
        return name.equals("abs") ? Arithmetic.abs(live) : live.times(1);
    }

    /** Returns the sum of two values. */
    public static Value sum(Value left, Value right) {
        return Arithmetic.apply("+", left, right);
    }

    /** Returns a comparison by one of MUGEN's operators. */
    public static Value compare(Value left, String operator, int right) {
        return Comparisons.compare(operator, left, Value.of(right));
    }
}
