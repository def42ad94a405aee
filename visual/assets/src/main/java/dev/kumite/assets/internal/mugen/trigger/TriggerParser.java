package dev.kumite.assets.internal.mugen.trigger;

import dev.kumite.assets.internal.mugen.trigger.Trigger.Constant;
import dev.kumite.assets.internal.mugen.trigger.Trigger.Operation;
import dev.kumite.assets.internal.mugen.trigger.Trigger.Word;
import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads MUGEN's expressions by precedence climbing. */
final class TriggerParser {
    private static final int DEEPEST = 64;

    /** From the loosest. All group to the left. */
    private static final List<Set<String>> LEVELS = List.of(
            Set.of("||"),
            Set.of("^^"),
            Set.of("&&"),
            Set.of("|"),
            Set.of("^"),
            Set.of("&"),
            Set.of(":="),
            Set.of("=", "!="),
            Set.of("<", "<=", ">", ">="),
            Set.of("+", "-"),
            Set.of("*", "/", "%"),
            Set.of("**"));

    private static final int EQUALITY = 7;
    private static final int SUM = 9;

    private static final Set<String> COMPARISONS = Set.of("=", "!=", "<", "<=", ">", ">=");
    private static final List<String> TARGETS =
            List.of("root", "parent", "helper", "target", "partner", "enemy", "enemynear", "playerid", "p2");
    private static final Set<String> WITH_AXIS =
            Set.of("vel", "pos", "screenpos", "p2dist", "p2bodydist", "parentdist", "rootdist", "hitvel", "camerapos");
    private static final Set<String> TAKING_A_NAME = Set.of("const", "gethitvar", "stagevar");
    private static final Set<String> EQUAL_TO_TEXT = Set.of(
            "command",
            "statetype",
            "p2statetype",
            "movetype",
            "p2movetype",
            "teammode",
            "name",
            "p1name",
            "p2name",
            "p3name",
            "p4name",
            "authorname");
    private static final Pattern ATTACK_TYPE = Pattern.compile("[nsha][atp]");
    private static final Pattern PROJECTILE_EVENT = Pattern.compile("proj(hit|contact|guarded)\\d*");

    private final Tokens tokens;
    private int depth;

    private TriggerParser(String text) {
        tokens = new Tokens(text);
    }

    static List<Trigger> parse(String text, boolean many) {
        try {
            var parser = new TriggerParser(text);
            List<Trigger> parsed = many ? parser.list() : List.of(parser.level(0));
            parser.tokens.expect("");
            return parsed;
        } catch (ProblemException e) {
            return List.of(new Trigger.Broken(
                    "it cannot be read: " + e.problems().get(0).message()));
        }
    }

    private List<Trigger> list() {
        var items = new ArrayList<Trigger>();
        do {
            items.add(tokens.peek().isEmpty() || tokens.peek().equals(",") ? new Trigger.Blank() : level(0));
        } while (tokens.take(","));
        return List.copyOf(items);
    }

    private Trigger level(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        Trigger left = level(level + 1);
        while (LEVELS.get(level).contains(tokens.peek())) {
            String operator = tokens.next();
            left = level == EQUALITY ? comparison(left, operator, level + 1) : of(operator, left, level(level + 1));
        }
        return left;
    }

    /** Reads the right of a comparison, which after {@code =} or {@code !=} may be an interval. */
    private Trigger comparison(Trigger left, String operator, int level) {
        boolean interval = tokens.peek().equals("[") || (tokens.peek().equals("(") && tokens.opensAPair(TARGETS));
        if (!interval || !LEVELS.get(EQUALITY).contains(operator)) {
            return of(operator, left, level(level));
        }
        String lower = tokens.next().equals("[") ? ">=" : ">";
        Trigger least = nested();
        tokens.expect(",");
        Trigger most = nested();
        boolean closed = tokens.take("]");
        if (!closed) {
            tokens.expect(")");
        }
        return negatedIf(operator, new Operation(lower + (closed ? "<=" : "<"), List.of(left, least, most)));
    }

    private Trigger nested() {
        descend();
        Trigger inner = level(0);
        depth--;
        return inner;
    }

    private Trigger unary() {
        descend();
        Trigger read = Set.of("!", "~", "-", "+").contains(tokens.peek()) ? of(tokens.next(), unary()) : primary();
        depth--;
        return read;
    }

    private void descend() {
        if (++depth > DEEPEST) {
            throw new ProblemException("it is nested too deeply");
        }
    }

    private Trigger primary() {
        if (tokens.take("(")) {
            Trigger inner = level(0);
            tokens.expect(")");
            return inner;
        }
        if (tokens.peek().matches("\\.?[0-9].*")) {
            String digits = tokens.next();
            return new Constant(Math.min(Integer.MAX_VALUE, Double.parseDouble(digits)), !digits.contains("."));
        }
        if (!tokens.peek().matches("[a-z_].*")) {
            throw tokens.unexpected("a number or a trigger");
        }
        return word(tokens.next());
    }

    private Trigger word(String name) {
        if (WITH_AXIS.contains(name)) {
            return new Word(name + " " + tokens.next(), "", List.of());
        }
        if (TAKING_A_NAME.contains(name)) {
            tokens.expect("(");
            return new Word(name, tokens.untilClose(), List.of());
        }
        if (EQUAL_TO_TEXT.contains(name) || name.equals("hitdefattr")) {
            return equalToText(name);
        }
        if (name.equals("animelem")
                || name.equals("timemod")
                || PROJECTILE_EVENT.matcher(name).matches()) {
            return withSecondComparison(name);
        }
        List<Trigger> arguments = List.of();
        if (tokens.take("(")) {
            arguments = list();
            tokens.expect(")");
        }
        if (TARGETS.contains(name)) {
            tokens.expect(",");
            return new Trigger.Redirection(name, unary());
        }
        return new Word(name, "", arguments);
    }

    /** {@code command = "a"}, {@code statetype != A} and {@code hitdefattr = SC, NA, SA}. */
    private Trigger equalToText(String name) {
        if (!LEVELS.get(EQUALITY).contains(tokens.peek())) {
            throw tokens.unexpected("= or != after " + name);
        }
        String operator = tokens.next();
        var text =
                new StringBuilder(tokens.peek().equals(",") ? "" : tokens.next().replace("\"", ""));
        while (name.equals("hitdefattr")
                && tokens.peek().equals(",")
                && ATTACK_TYPE.matcher(tokens.peek(1)).matches()) {
            text.append(tokens.next()).append(tokens.next());
        }
        return negatedIf(operator, new Word(name, text.toString(), List.of()));
    }

    /** {@code animelem = 2, >= 3}, {@code timemod = 4, 1} and {@code projhit1200 = 1, < 15}. */
    private Trigger withSecondComparison(String name) {
        if (!COMPARISONS.contains(tokens.peek())) {
            return new Word(name, "", List.of());
        }
        String operator = tokens.next();
        Trigger first = level(SUM);
        Trigger subject = new Word(name.equals("animelem") ? "animelemtime" : name, "", List.of(first));
        if (name.equals("timemod")) {
            tokens.expect(",");
            return of(operator, of("%", new Word("time", "", List.of()), first), level(SUM));
        }
        if (!tokens.take(",")) {
            return of(operator, subject, new Constant(0, true));
        }
        return negatedIf(operator, comparison(subject, COMPARISONS.contains(tokens.peek()) ? tokens.next() : "=", SUM));
    }

    private static Trigger negatedIf(String operator, Trigger equality) {
        return operator.equals("!=") ? of("!", equality) : equality;
    }

    private static Trigger of(String operator, Trigger... operands) {
        return new Operation(operator, List.of(operands));
    }
}
