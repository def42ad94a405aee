package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.GRAB;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.TeamDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Content that deflates to little and would bake to much. This module's tests have a heap of 256 MB. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HugeContentTest {
    private static final Rules TEAMS_OF_FOUR = Rules.of(Kit.rules(RulesDef.TEAM, TeamDef.SIZE, 4));
    private static final int MOST_BODIES = 16;

    private static Spec<FighterDef> withMoves(int count, Spec<MoveDef> move) {
        var moves = new LinkedHashMap<String, Spec<MoveDef>>();
        IntStream.range(0, count).forEach(i -> moves.put("move" + i, move));
        return DUMMY.with(FighterDef.MOVES, moves);
    }

    private static Spec<MoveDef> withWindows(int count, IntFunction<Spec<WindowDef>> window) {
        return lasting(3600)
                .with(
                        MoveDef.TIMELINE,
                        IntStream.range(0, count).mapToObj(window).toList());
    }

    private static List<String> names(int count, String stem) {
        return IntStream.range(0, count).mapToObj(i -> stem + i).toList();
    }

    /** Returns the content of a match of four teams of four, whose fighters no baker has seen. */
    private static byte[] content(IntFunction<byte[]> fighterByBody) {
        Fighter[] team =
                Collections.nCopies(4, Fighter.of(DUMMY, TEAMS_OF_FOUR)).toArray(Fighter[]::new);
        MatchBuilder builder = Match.builder(TEAMS_OF_FOUR, Stage.of(STAGE));
        names(4, "p").forEach(id -> builder.add(Entrant.of(id, team)));
        ByteBuffer honest = ByteBuffer.wrap(builder.build().encode());
        var parts = new ArrayList<>(
                Stream.generate(() -> MatchEncoding.next(honest)).limit(3).toList());
        IntStream.range(0, MOST_BODIES).mapToObj(fighterByBody).forEach(parts::add);
        ByteBuffer out = words(
                parts.stream().mapToInt(part -> Integer.BYTES + part.length).sum());
        parts.forEach(part -> out.putInt(part.length).put(part));
        return written(out);
    }

    /** Gives each body a name of its own, so that no two share what is baked. */
    private static byte[] content(Spec<FighterDef> spec) {
        return content(body -> Encoding.encode(spec.with(FighterDef.NAME, "Body " + body)));
    }

    private static ByteBuffer words(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] written(ByteBuffer out) {
        byte[] bytes = new byte[out.capacity()];
        out.get(0, bytes);
        return bytes;
    }

    private static ByteBuffer text(ByteBuffer out, String text) {
        return out.putInt(text.length()).put(text.getBytes(StandardCharsets.UTF_8));
    }

    private static void assertRefused(byte[] content, String cause) {
        assertThatThrownBy(() -> Match.decode(content, Extensions.builtIn()))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anAuthorIsSparedHintsForThousandsOfMistakes() {
        var careless = withMoves(
                2, JAB.plus(MoveDef.CANCEL, Kit.into(names(1_000, "unheard").toArray(String[]::new))));

        assertThatThrownBy(() -> Fighter.of(careless, Rules.of(RULES)))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems())
                                .filteredOn(problem -> problem.message().startsWith("unknown move"))
                                .hasSize(500))
                .hasMessageContaining("stopped after 500 mistakes");
    }

    @ParameterizedTest
    @ValueSource(ints = {200_000, 6_000_000})
    void aHugeListIsRefused(int windows) {
        ByteBuffer out = words(49 + windows * Integer.BYTES).putInt(Encoding.version());
        text(out.putInt(1), "moves");
        text(out.putInt(1), "jab");
        text(out.putInt(1), "timeline").putInt(windows);

        assertRefused(content(body -> body == 0 ? written(out) : new byte[0]), "limit");
    }

    static Stream<Arguments> bombs() {
        String sum = "1" + "+tick".repeat(199);
        var repeated = WindowDef.BLANK
                .with(WindowDef.EVERY, 113)
                .with(
                        WindowDef.HIT,
                        BLOW.with(HitDef.DAMAGE, sum).with(HitDef.BOX, Collections.nCopies(30, Kit.REACH)));
        var cancels = withWindows(32, i -> WindowDef.BLANK.with(WindowDef.CANCEL, Kit.into("normal")));
        return Stream.of(
                argumentSet("blank windows", withMoves(60, withWindows(1000, i -> WindowDef.BLANK)), "too large"),
                argumentSet("long moves", withMoves(1000, lasting(3600)), "too large"),
                argumentSet(
                        "windows that overlap",
                        withMoves(
                                8,
                                withWindows(
                                        1000, i -> WindowDef.of(1 + i, 3600 - i).with(WindowDef.TRACK, true))),
                        "too large"),
                argumentSet("long holds", withMoves(400, strike("LP+LK", GRAB.with(HitDef.HOLD, 600))), "too large"),
                argumentSet(
                        "long commands",
                        withMoves(500, lasting(5).with(MoveDef.INPUT, "P/".repeat(499) + "P")),
                        "too large"),
                argumentSet(
                        "long motions in conditions",
                        withMoves(900, lasting(5).with(MoveDef.WHEN, "sinceMotion(" + "720/".repeat(240) + "720)")),
                        "too large"),
                argumentSet("repeated hits", withMoves(50, withWindows(1, i -> repeated)), "too large"),
                argumentSet("cancels", withMoves(180, cancels.with(MoveDef.TAGS, names(200, "t"))), "too large"),
                argumentSet(
                        "boxes on one tick",
                        fighter(
                                "cloud",
                                withWindows(
                                        50,
                                        i -> WindowDef.BLANK.with(WindowDef.HURT, Collections.nCopies(50, Kit.REACH)))),
                        "boxes"),
                argumentSet(
                        "strengths left to expand",
                        withMoves(100, JAB.with(MoveDef.STRENGTHS, names(250, "s"))),
                        "strengths"),
                argumentSet(
                        "unknown names, each near to many",
                        withMoves(
                                10,
                                withWindows(
                                        300,
                                        i -> WindowDef.BLANK
                                                .with(WindowDef.TAGS, List.of("t".repeat(55) + i))
                                                .with(WindowDef.CANCEL, Kit.into("u".repeat(55) + i)))),
                        "unknown move or tag"));
    }

    @ParameterizedTest
    @MethodSource("bombs")
    void contentThatWouldBakeToTooMuchIsRefused(Spec<FighterDef> spec, String cause) {
        assertRefused(content(spec), cause);
    }

    @Test
    void defaultsThatAreSpeltOutAreRefusedSinceTheyWouldEscapeTheCount() {
        ByteBuffer out = words(35).putInt(Encoding.version()).putInt(2);
        text(out, "health").putInt(FighterDef.HEALTH.fallback().orElseThrow());
        text(text(out, "name"), "A");

        assertRefused(content(body -> written(out)), "canonical");
    }

    @Test
    void aMatchThatCouldNotBeDecodedCannotBeBuilt() {
        Fighter heavy = Fighter.of(withMoves(1000, lasting(3600)), TEAMS_OF_FOUR);
        MatchBuilder builder = Match.builder(TEAMS_OF_FOUR, Stage.of(STAGE));
        names(4, "p").forEach(id -> builder.add(Entrant.of(id, heavy, heavy, heavy, heavy)));

        assertThatThrownBy(builder::build).hasMessageContaining("too large");
    }

    @Test
    void oneDecoderOpensManyLargeMatchesWithoutKeepingThemAll() {
        Rules rules = Rules.of(RULES);
        var decoder = new MatchDecoder(Extensions.builtIn());
        for (String name : names(20, "Heavy ")) {
            Fighter heavy = Fighter.of(withMoves(1000, lasting(3600)).with(FighterDef.NAME, name), rules);
            Match match = Match.builder(rules, Stage.of(STAGE))
                    .add(Entrant.of("a", heavy))
                    .add(Entrant.of("b", heavy))
                    .build();

            assertThat(decoder.decode(match.encode()).fingerprint()).isEqualTo(match.fingerprint());
        }
    }

    @Test
    void sixteenFightersWithTwoHundredMovesEachAreWithinTheLimits() {
        byte[] content = content(withMoves(200, JAB.plus(MoveDef.CANCEL, Kit.into("special"))));

        assertThat(Match.decode(content, Extensions.builtIn()).bodies()).hasSize(MOST_BODIES);
    }

    @Test
    void aCommandThatRepeatsAnAlternativeHoldsItOnce() {
        var move = lasting(5).with(MoveDef.INPUT, "720/".repeat(248) + "720P");

        assertThat(Fighter.of(withMoves(250, move), Rules.of(RULES))
                        .moves()
                        .get(0)
                        .command()
                        .orElseThrow())
                .hasToString("720P");
    }

    static Stream<Spec<MoveDef>> ancestors() {
        var boxes = WindowDef.of(1, 1).with(WindowDef.HURT, Collections.nCopies(20, Kit.REACH));
        return Stream.of(
                withWindows(100, i -> WindowDef.of(1, 1)).with(MoveDef.STRENGTHS, names(1000, "s")),
                withWindows(1000, i -> boxes));
    }

    @ParameterizedTest
    @MethodSource("ancestors")
    void inheritanceCannotMultiplyAShortDefinitionPastTheHeap(Spec<MoveDef> ancestor) {
        var spec =
                withMoves(1000, MoveDef.BLANK.with(MoveDef.EXTENDS, "move0")).plus(FighterDef.MOVES, "move0", ancestor);

        assertThatThrownBy(() -> Fighter.of(spec, TEAMS_OF_FOUR))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("once inheritance and strengths are worked out");
        assertThatThrownBy(() -> Rules.of(RULES.with(RulesDef.MOVES, spec.get(FighterDef.MOVES))))
                .hasMessageContaining("once inheritance and strengths are worked out");
    }

    @Test
    void aStageCannotBringLooksThatMightNameAFile() {
        byte[] plain = Encoding.encode(STAGE);
        ByteBuffer stage = words(plain.length + 32).put(plain).putInt(Integer.BYTES, 2);
        text(text(text(stage, "look").putInt(1), "model"), "/a/b.gl");
        ByteBuffer honest = ByteBuffer.wrap(content(DUMMY));
        ByteBuffer out = words(honest.capacity() + 32);
        for (int index = 0; honest.hasRemaining(); index++) {
            byte[] part = MatchEncoding.next(honest);
            part = index == 2 ? written(stage) : part;
            out.putInt(part.length).put(part);
        }

        assertRefused(written(out), "canonical");
    }

    @Test
    void aShapeThatHoldsItselfCannotOverflowTheStack() {
        var keys = new ShapeBuilder<HugeContentTest>("tree");
        var shape = keys.shape();
        keys.child("a", shape).is("Another tree.");
        ByteBuffer out = words(8 + 100_000 * 9).putInt(Encoding.version());
        IntStream.range(0, 100_000).forEach(i -> text(out.putInt(1), "a"));

        assertThatThrownBy(() -> Encoding.decode(shape, written(out))).hasMessageContaining("nested more than 32 deep");
    }

    @Test
    void theNestingOfAnExpressionCountsInsideAFunction() {
        var move = lasting(5).with(MoveDef.WHEN, "random(".repeat(41) + "1" + ")".repeat(41));

        assertRefused(content(fighter("dice", move)), "nested more than 40 deep");
    }
}
