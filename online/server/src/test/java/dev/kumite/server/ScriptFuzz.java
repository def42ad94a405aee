package dev.kumite.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.core.problem.ProblemException;
import java.nio.ByteBuffer;

class ScriptFuzz {
    private static final String[] STARTS = {
        "{'type':'transform','x':%s,'y':0,'z':0",
        "{'type':'transform','x':1,'y':2,'z':0,'angleZ':%s",
        "{'type':'transform','x':1,'y':2,'z':0,'actionEvents':[{'eventName':'a','sequence':%s}]",
        "{'type':'transform','x':1,'y':2,'z':0,'actionEvents':[{'eventName':%s}]",
        "{'type':'transform','x':1,'y':2,'z':0,'variables':[%s]",
        "{'type':'hello','kind':'a','variables':[{'name':'b','default':%s}]",
        "{'type':'status','status':%s",
        "{'type':'message','to':1,'text':%s"
    };
    private static final String[] KEYS =
            "cellId movementType movementSpeed isSneaking actorStateFlags1 velocity moveKey phase name listen version"
                    .split(" ", -1);

    /** Raw bytes, mixed with lines that are nearly right, so that the fuzzer gets past the syntax. */
    @FuzzTest
    void aLineIsTakenOrRefusedInWordsAndWhatOthersHearIsSound(FuzzedDataProvider data) {
        var booth = new Booth();
        while (data.remainingBytes() > 0) {
            try {
                if (data.consumeBoolean()) {
                    booth.say(nearlyRight(data));
                } else {
                    booth.say(ByteBuffer.wrap(data.consumeBytes(data.consumeInt(0, 300))));
                }
            } catch (ProblemException e) {
                assertThat(e.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
            }
            booth.tick(1);
        }
        booth.transforms().forEach(line -> new Booth().say(ByteBuffer.wrap(JsonLines.write(line))));
    }

    private static String nearlyRight(FuzzedDataProvider data) {
        String start = data.pickValue(STARTS).replace("%s", value(data));
        return start + (data.consumeBoolean() ? "" : ",'" + data.pickValue(KEYS) + "':" + value(data)) + "}";
    }

    private static String value(FuzzedDataProvider data) {
        return switch (data.consumeInt(0, 4)) {
            case 0 -> Byte.toString(data.consumeByte());
            case 1 -> Float.toString(data.consumeFloat());
            case 2 -> Long.toString(data.consumeLong());
            case 3 -> "'" + data.consumeString(70) + "'";
            default -> data.consumeAsciiString(12);
        };
    }
}
