package dev.kumite.assets.internal.mugen.trigger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriggerTest {
    /** Time is 7, every frame lasts 3 ticks, and a pixel is 2 cm. */
    private static final Evaluator MOMENT = new Evaluator() {
        @Override
        protected Value read(Trigger.Word word, List<Value> arguments) {
            return switch (word.name()) {
                case "time" -> Value.of(7);
                case "animelemtime" ->
                    arguments.size() == 1 && arguments.get(0) instanceof Value.Known frame
                            ? Value.of(7 - 3 * ((int) frame.number() - 1))
                            : new Value.Unknown("frame");
                case "command", "statetype", "hitdefattr", "const" ->
                    Value.of(List.of("Up a", "s", "sc,na,sa", "size.head.pos.x").contains(word.text()));
                case "power" -> Value.count("super");
                case "movehit" -> Value.condition("hit");
                case "p2bodydist x" -> Value.measure("distance", 0.5);
                case "vel y" -> Value.measure("milli(velocityY)", -0.0005);
                default -> new Value.Unknown(word.name());
            };
        }

        @Override
        protected Value redirect(Trigger.Redirection redirection) {
            return Value.count(redirection.target());
        }
    };

    private static String value(String text) {
        Value value = MOMENT.evaluate(Trigger.parse(text));
        if (value instanceof Value.Unknown unknown) {
            return "? " + unknown.why();
        }
        return value instanceof Value.Known known
                ? Value.rounded(known.number()).toPlainString()
                : value.text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 + 2 * 3 ** 2; 19
            7 / 2; 3
            7 / 2.; 3.5
            -7 % 4; -3
            .5 + -.25; 0.25
            6 & 3 | 8 ^ 1; 11
            ~5; -6
            1 ^^ 2; 0
            !0 && 2 || 0; 1
            1 < 2 = 1; 1
            TIME = [7, 9); 1
            time = (7, 9]; 0
            time != [1,6]; 1
            time = (3 + 4); 1
            time = (ifelse(1, 7, 0)); 1
            AnimElem = 3; 0
            AnimElem = 3, 1; 1
            AnimElem = 3, >= 0 && time = 7; 1
            AnimElem = 4, -2; 1
            AnimElem = 2, = [3,4]; 1
            AnimElemTime (2) > 3; 1
            TimeMod = 4, 3; 1
            command = "Up a" && statetype != A; 1
            command != "up a"; 1
            hitdefattr = SC, NA, SA && time; 1
            Const(Size.Head.Pos.X); 1
            floor(-1.5) + ceil(1.2) + abs(-4); 4
            log(2, 8) + cos(pi); 2
            cond(time > 5, 10, nonsense); 10
            """)
    void whatIsKnownFoldsAsInMugen(String text, String expected) {
        assertThat(value(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            time > 3 && power >= 1000; super >= 1000
            1000 < power; super > 1000
            !(power = 5); super != 5
            movehit = 0; not hit
            time = movehit; 0
            (movehit || power) && power < 9; (hit or super != 0) and super < 9
            power = [1, 3); super >= 1 and super < 3
            p2bodydist X < 20.3; distance < 41
            p2bodydist x - 5 <= 20.3; distance <= 50
            Vel Y > 0.1; milli(velocityY) < -200
            abs(vel y) < 1; abs(milli(velocityY)) < 2000
            10 - (power + 1) * 2; 10 - (super + 1) * 2
            ceil(power * .25); super / 4
            ifelse(movehit, 5, power); if(hit, 5, super)
            enemynear(0), life > 5; enemynear > 5
            time = (root, time); root == 7
            """)
    void theRestBecomesOurExpression(String text, String expected) {
        assertThat(value(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            time = 1 && facing; 0
            facing || time; 1
            facing && movehit; ? facing
            projhit1200 = 1, < 15; ? projhit1200
            power & 4; ? our expressions have no such arithmetic
            sin(power); ? our expressions have no sin
            var(1) := 2; ? our expressions cannot assign
            1 / 0; ? its result is no number that MUGEN can hold
            time = ; ? it cannot be read: expected a number or a trigger at the end
            (time; ? it cannot be read: expected ")" at the end
            time 7; ? it cannot be read: expected the end at "7"
            """)
    void whatCannotBeSaidGivesItsReasonUnlessItDoesNotMatter(String text, String expected) {
        assertThat(value(text)).isEqualTo(expected);
    }

    @Test
    void aListMayHaveGaps() {
        assertThat(Trigger.parseList("ifelse(1, 2, 3), , -4"))
                .map(MOMENT::evaluate)
                .containsExactly(Value.of(2), new Value.Unknown("a value is missing"), Value.of(-4));
    }

    @Test
    void sizeAndDepthAreLimited() {
        assertThat(value("(".repeat(200) + "1" + ")".repeat(200))).endsWith("nested too deeply");
        assertThat(value("!".repeat(200) + "1")).endsWith("nested too deeply");
        assertThat(value("1" + "+1".repeat(499))).isEqualTo("500");
        assertThat(value("1" + "+1".repeat(50_000))).endsWith("more than 1000 words and signs");
        assertThat(value("power" + "*power".repeat(200))).endsWith("too long an expression");
    }

    @Test
    void anyJumbleOfTokensHasAValue() {
        List<String> tokens = List.of(
                "( ) [ ] , = != < >= + - * / % ** && || ! ~ 0 1 .5 99999999999 \"a\" \" time power movehit vel y animelem timemod hitdefattr ifelse abs root const"
                        .split(" ", -1));
        var random = new Random(9);
        long readable = Stream.generate(() -> random.ints(1 + random.nextInt(7), 0, tokens.size())
                        .mapToObj(tokens::get)
                        .collect(Collectors.joining(" ")))
                .limit(20_000)
                .filter(text -> !value(text).startsWith("?"))
                .count();

        assertThat(readable).isGreaterThan(500);
    }
}
