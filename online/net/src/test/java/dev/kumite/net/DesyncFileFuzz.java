package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.params.provider.MethodSource;

class DesyncFileFuzz {
    static Stream<byte[]> seeds() {
        byte[] whole = DesyncFile.encode(DesyncFileTest.sample());
        return Stream.of(Arrays.copyOf(whole, whole.length - Integer.BYTES));
    }

    @MethodSource("seeds")
    @FuzzTest
    void isRefusedOrSurvivesARoundTrip(byte[] body) {
        var crc = new CRC32();
        crc.update(body);
        Desync desync;
        try {
            desync = DesyncFile.decode(
                    new BitWriter().raw(body).bits(crc.getValue(), Integer.SIZE).toBytes());
        } catch (Malformed refused) {
            assertThat(refused.getMessage()).isNotBlank();
            return;
        }

        assertThat(DesyncFile.decode(DesyncFile.encode(desync)).differences()).isEqualTo(desync.differences());
    }
}
