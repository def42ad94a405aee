package dev.kumite.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptFuzz {
    private static final String ANIMATED = """
            {"type":"hello","kind":"a","variables":[{"name":"b","default":1}]}
            {"type":"transform","x":9999,"y":-1e3,"z":0.5,"variables":[2],"moveKey":"ff","phase":1,"movementType":"teleport"}
            """;

    /** The guide's samples, so that the fuzzer begins past the syntax. */
    static Stream<byte[]> seeds() throws IOException {
        return Stream.of(
                        GatewayPageTest.samples("json").stream(),
                        GatewayPageTest.samples("jsonl").stream(),
                        Stream.of(ANIMATED))
                .flatMap(samples -> samples)
                .map(sample -> sample.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest
    void aLineIsTakenOrRefusedInWordsAndWhatOthersHearIsSound(byte[] bytes) {
        var booth = new Booth();
        for (String line : new String(bytes == null ? new byte[0] : bytes, ISO_8859_1).split("\n", -1)) {
            try {
                booth.say(ISO_8859_1.encode(line)).tick(1);
            } catch (ProblemException e) {
                assertThat(e.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
            }
        }
        var echo = new Booth();
        booth.transforms()
                .forEach(
                        line -> echo.say(ByteBuffer.wrap(JsonLines.write(line))).tick(3));
    }
}
