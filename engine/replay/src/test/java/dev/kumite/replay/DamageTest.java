package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.problem.ProblemException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every truncation and every change of one byte, in each format. */
@Timeout(300)
class DamageTest {
    private static final String CAUSES =
            ".*(magic|unknown version|bad CRC|cut short|overruns|trailing bytes|contradict|player count|tick count|out of order|the slot|not UTF-8).*";

    private static byte[] sample(Format format) {
        Replay brief = ReplayFile.decode(Tally.recorded(4));
        return switch (format) {
            case REPLAY ->
                Tally.recorded(
                        320,
                        Tally.INFO,
                        recorder -> recorder.withSnapshotsEvery(1),
                        (slot, tick) -> Tally.input(slot, tick / 9));
            case EXCHANGE -> Exchange.of(brief).encode();
            case SAMPLES -> SampleStream.of(brief, 1).encode();
        };
    }

    private static String refusal(Format format, byte[] bytes) {
        try {
            Object unused = switch (format) {
                case REPLAY -> ReplayFile.decode(bytes);
                case EXCHANGE -> Exchange.decode(bytes);
                case SAMPLES -> SampleStream.decode(bytes);
            };
            return "accepted";
        } catch (ProblemException e) {
            return e.getMessage();
        }
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyTruncationIsRefusedAsCutShort(Format format) {
        byte[] whole = sample(format);

        assertThat(refusal(format, whole)).isEqualTo("accepted");
        assertThat(IntStream.range(0, whole.length).mapToObj(length -> refusal(format, Arrays.copyOf(whole, length))))
                .allMatch(message -> message.contains("cut short"));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyChangeOfOneByteIsRefusedWithACause(Format format) {
        byte[] bytes = sample(format);
        var messages = new TreeSet<String>();
        for (int at = 0; at < bytes.length; at++) {
            for (int change = 0; change < 256; change++) {
                bytes[at]++;
                if (change < 255) {
                    messages.add(refusal(format, bytes));
                }
            }
        }

        assertThat(messages).allMatch(message -> message.matches("(?s)" + CAUSES));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aWrongMagicAnUnknownVersionAndTrailingBytesAreEachNamed(Format format) {
        byte[] bytes = sample(format);
        byte[] later = bytes.clone();
        later[4] = 2;

        assertThat(refusal(format, Arrays.copyOf(bytes, bytes.length + 3))).contains("3 trailing bytes");
        assertThat(refusal(format, later)).contains("unknown version 2", "use a later Kumite");
        assertThat(refusal(format, "PK\3\4 and so on".getBytes(StandardCharsets.UTF_8)))
                .contains("no replay");
        assertThat(refusal(format == Format.REPLAY ? Format.SAMPLES : Format.REPLAY, bytes))
                .contains("its magic is " + format.magic());
    }
}
