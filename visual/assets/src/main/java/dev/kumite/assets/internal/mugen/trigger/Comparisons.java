package dev.kumite.assets.internal.mugen.trigger;

import dev.kumite.assets.internal.mugen.trigger.Value.Known;
import dev.kumite.assets.internal.mugen.trigger.Value.Live;
import dev.kumite.assets.internal.mugen.trigger.Value.Rank;
import dev.kumite.assets.internal.mugen.trigger.Value.Sort;
import dev.kumite.assets.internal.mugen.trigger.Value.Unknown;

/** Compares values. A scaled word is compared by moving its scale to the other side, so that all stays whole. */
final class Comparisons {
    private Comparisons() {}

    static Value compare(String operator, Value left, Value right) {
        if (left instanceof Known a && right instanceof Known b) {
            return Value.of(holds(operator, a.number(), b.number()));
        }
        if (left instanceof Live a && right instanceof Known b) {
            return against(operator, a, b.number());
        }
        if (left instanceof Known a && right instanceof Live b) {
            return against(mirrored(operator), b, a.number());
        }
        if (left instanceof Live a && right instanceof Live b) {
            return a.sort() != Sort.FRACTION && b.sort() != Sort.FRACTION
                    ? written(a.within(Rank.SUM), operator, b.within(Rank.SUM))
                    : compare(operator, Arithmetic.apply("-", a, b), Value.FALSE);
        }
        return left instanceof Unknown ? left : right;
    }

    private static Value against(String operator, Live live, double number) {
        if (live.sort() == Sort.TRUTH) {
            boolean ifTrue = holds(operator, 1, number);
            return ifTrue == holds(operator, 0, number) ? Value.of(ifTrue) : ifTrue ? live : live.not();
        }
        String turned = live.scale() < 0 ? mirrored(operator) : operator;
        double limit = Math.rint((number - live.offset()) / live.scale() * 1e6) / 1e6;
        double whole = switch (turned) {
            case "<", ">=" -> Math.ceil(limit);
            case ">", "<=" -> Math.floor(limit);
            default -> Math.rint(limit);
        };
        return written(live.within(Rank.SUM), turned, Integer.toString(Math.max(-Integer.MAX_VALUE, (int) whole)));
    }

    private static Value written(String left, String operator, String right) {
        String ours = operator.equals("=") ? "==" : operator;
        String opposite = switch (operator) {
            case "=" -> "!=";
            case "!=" -> "==";
            case "<" -> ">=";
            case "<=" -> ">";
            case ">" -> "<=";
            default -> "<";
        };
        return Live.truth(left + " " + ours + " " + right, Rank.NOT, left + " " + opposite + " " + right);
    }

    private static String mirrored(String operator) {
        return operator.contains("<") ? operator.replace('<', '>') : operator.replace('>', '<');
    }

    private static boolean holds(String operator, double left, double right) {
        return switch (operator) {
            case "=" -> left == right;
            case "!=" -> left != right;
            case "<" -> left < right;
            case "<=" -> left <= right;
            case ">" -> left > right;
            default -> left >= right;
        };
    }
}
