package dev.kumite.server;

import static dev.kumite.server.Terminal.ORIGIN;
import static dev.kumite.server.Terminal.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.core.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    private final Booth booth = new Booth();

    private static String actions(int count) {
        return "'actionEvents':[" + "{'eventName':'jab'},".repeat(count - 1) + "{'eventName':'jab'}]";
    }

    private void assertRefused(String line, String words) {
        String before = booth.say(ORIGIN).last().toString();

        assertThatThrownBy(() -> booth.say(line))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(words);

        assertThat(booth.last()).hasToString(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'movementSpeed':1.4                      | /movementType     | walk
            'movementSpeed':3.5                      | /movementType     | run
            'movementSpeed':3.5                      | /movementSpeed    | 3.5
            'movementSpeed':2,'angleZ':1.5708        | /velocity/y       | 2.0
            'velocity':{'x':0,'y':0,'z':-1}          | /velocity/z       | -1.0
            'movementType':'Sprint'                  | /isSprinting      | true
            'movementType':'sneak','movementSpeed':1 | /movementType     | sneak
            'isSneaking':true,'actorStateFlags1':8   | /actorStateFlags1 | 9
            'actorStateFlags2':-1                    | /actorStateFlags2 | 4294967295
            'cellId':1,'isSneaking':null,'later':[1] | /cellId           | 1
            'moveKey':'Ab'                           | /moveKey          | ab
            'cellId':1.0                             | /cellId           | 1
            """)
    void eachOptionalKeyIsHeard(String keys, String place, String value) {
        assertThat(booth.say(at(0, keys)).last().at(place).asText()).isEqualTo(value);
    }

    @Test
    void aSpeedPointsTheWayOfTheLastStep() {
        booth.say(at(0, "")).tick(2).say(at(-0.2, "'movementSpeed':2"));

        assertThat(booth.last().at("/velocity/x").asDouble()).isCloseTo(-2, within(0.05));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hello                                      | not JSON at column
            {type:1}                                   | column 2: Unexpected character 't': was expecting double-quote
            [1]                                        | a line must be an object, not a list
            {'x':1}                                    | type is missing
            {'type':'tranform'}                        | did you mean "transform"?
            {'type':'transform','x':1,'y':1}           | z is missing
            {'type':'transform','x':'1','y':1,'z':0}   | x must be a finite number, not "1"
            {'type':'transform','x':1,'y':1e999,'z':0} | y must be a finite number, not Infinity
            {'type':'transform','x':1,'x':2}           | Duplicate field
            {'type':'status'} {'type':'status'}        | one JSON object
            {'type':'hello'}                           | hello must come before
            {'type':'message','to':0,'text':''}        | to must be a whole number from 1
            [[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]       | nests at most 16 deep
            """)
    void aWrongLineNamesItsFault(String line, String words) {
        assertRefused(line, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'angleZ':NaN                                     | angleZ must be a finite number, not NaN
            'movementSpeed':-1                               | movementSpeed must be from 0 to 1000
            'isSneaking':1                                   | isSneaking must be true or false
            'actorStateFlags1':4294967296                    | actorStateFlags1 must be a whole number
            'actorStateFlags2':1.5                           | actorStateFlags2 must be a whole number
            'moveKey':'xyz'                                  | moveKey must be up to 16 hexadecimal digits
            'actionEvents':{}                                | actionEvents must be a list
            'actionEvents':[{'eventName':'a'},{}]            | actionEvents[1].eventName is missing
            'actionEvents':[{'eventName':'a','type':256}]    | actionEvents[0].type must be a whole number
            'actionEvents':[{'eventName':'a','sequence':-1}] | actionEvents[0].sequence must be a whole number
            """)
    void aWrongKeySpoilsItsWholeTransform(String keys, String words) {
        assertRefused(at(1, keys), words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'name':' '                                                   | name must be more than spaces
            'name':'A name that is longer than forty-eight bytes is long' | name must be up to 48 bytes
            'kind':'k','variables':[{'name':'v','default':2e6}]          | the default of "v" must be from
            """)
    void aWrongHelloLeavesNoTrace(String keys, String words) {
        assertThatThrownBy(() -> booth.say("{'type':'hello','listen':false,'status':'ghost'," + keys + "}"))
                .hasMessageContaining(words);

        booth.say(ORIGIN).tick(4);

        assertThat(booth.heard)
                .filteredOn(line -> line.get("type").asText().equals("spawn"))
                .hasSize(2);
        assertThat(booth.heard.toString()).doesNotContain("ghost");
    }

    @Test
    void textsAndPlacesMayReachTheLobbysLimitsAndNoMore() {
        String status = "{'type':'status','status':'" + "é".repeat(Script.MAX_STATUS_BYTES / 2);
        String message = "{'type':'message','to':1,'text':'" + "a".repeat(Script.MAX_MESSAGE_BYTES);

        assertRefused(status + "a'}", "status must be up to 128 bytes");
        assertRefused(message + "a'}", "text must be up to 256 bytes");
        assertRefused("{'type':'transform','x':0,'y':10001,'z':0}", "y must be from -10000 to 10000, not 10001");

        booth.say(status + "'}").say(message + "'}").say(at(-10_000, "'movementSpeed':1000"));
        assertThat(booth.transforms().toString()).contains("-10000.0");
        assertThat(booth.heard.toString()).contains("é".repeat(64), "a".repeat(256));
    }

    @Test
    void aCommentIsRefusedInAWholeSentence() {
        assertThatThrownBy(() -> booth.say("// note")).hasMessageEndingWith("column 1: Unexpected character '/'");
    }

    @Test
    void seventeenActionsAreTooMany() {
        assertRefused(at(1, actions(17)), "actionEvents has at most 16 items, not 17");
    }

    @Test
    void textIsUtf8WithOrWithoutAMark() {
        assertThat(booth.say("\uFEFF" + at(2, "") + "\r")
                        .say(" ")
                        .last()
                        .get("x")
                        .asInt())
                .isEqualTo(2);
        assertThatThrownBy(() -> booth.say(ByteBuffer.wrap(new byte[] {'"', (byte) 0xE9, '"'})))
                .hasMessage("the line is not UTF-8");
    }

    @Test
    void anUnknownMovementTypeMovesTheActorAndWarnsOnce() {
        booth.say(at(1, "'movementType':'wlak'")).say(at(2, "'movementType':7"));

        assertThat(booth.last().get("x").asInt()).isEqualTo(2);
        assertThat(booth.heard.toString()).containsOnlyOnce("warning").contains("did you mean \\\"walk\\\"?");
    }

    @Test
    void whatComesTooFastWaitsItsTurnUpToALimit() {
        booth.say(ORIGIN).tick(2);
        int[] taken = {0};

        assertThatThrownBy(() -> IntStream.range(0, 100).forEach(line -> {
                    booth.say(at(0, actions(16)));
                    taken[0] += 16;
                }))
                .hasMessageContaining("at most 256");
        IntStream.rangeClosed(1, 500).forEach(step -> booth.say(at(step / 500.0, "")));

        assertThat(booth.tick(1000).transforms())
                .filteredOn(line -> line.has("actionEvents"))
                .hasSize(taken[0]);
        assertThat(booth.last().get("x").asDouble()).isEqualTo(1);
    }

    @Test
    void aSlowReaderGetsOnlyTheNewestTransformAndStillLearnsOfATeleport() {
        int before = booth.say(ORIGIN).transforms().size();
        booth.behind = true;
        booth.say(at(1, "'movementType':'teleport'"))
                .tick(4)
                .say(at(2, ""))
                .tick(4)
                .say(at(3, ""))
                .tick(40);
        booth.behind = false;

        assertThat(booth.transforms()).hasSize(before + 1);
        assertThat(booth.last().toString()).contains("\"x\":3.0", "teleport");
    }

    @Test
    void aLineThatWasHeardCanBeSpoken() {
        String heard = booth.say(at(1, "'angleZ':2,'isSneaking':true,'movementSpeed':1,'moveKey':'7','phase':0.5"))
                .last()
                .toString();

        assertThat(new Booth().say(heard).last()).hasToString(heard);
    }
}
