package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    @TempDir
    Path folder;

    @Test
    void listsCommands() throws IOException {
        Path cmd = Files.writeString(folder.resolve("ox.CMD"), "[Command]\nname = \"rush\"\ncommand = ~D, F, x\n");

        assertThat(Call.of("inspect", cmd, "--json").json())
                .hasToString(
                        "{\"commands\":[{\"name\":\"rush\",\"command\":\"~D, F, x\",\"time\":15,\"buffer\":1,\"line\":1}]}");
    }

    @Test
    void listsActionsByNumberAndWarnsApart() throws IOException {
        Path air = Files.writeString(folder.resolve("ox.air"), """
                [Begin Action 7]
                1,0, 0,0, 3
                Clsn1: 1
                Clsn1[0] = 0,0,9,9
                1,1, 0,0, 4
                oops
                [Begin Action 2]
                1,0, 0,0, -1
                """);

        Call call = Call.of("inspect", air);

        assertThat(call.out().lines())
                .containsExactly(
                        "Action  Frames  Ticks    Frames that hit  Line",
                        "2       1       endless                   7",
                        "7       2       7        2                1",
                        "",
                        "2 actions");
        assertThat(call.err()).contains("ox.air:6: \"oops\" is skipped");
        assertThat(Call.of("inspect", air, "--json").json())
                .hasToString(
                        "{\"actions\":[{\"number\":2,\"frames\":1,\"ticks\":-1},{\"number\":7,\"frames\":2,\"ticks\":7}]}");
    }

    @Test
    void listsSpritesAndRefusesDamagedOnes() throws IOException {
        byte[] whole = sff(2);
        Path sff = Files.write(folder.resolve("ox.sff"), whole);

        assertThat(Call.of("inspect", sff, "--json").json().get("sprites"))
                .hasToString(
                        "[{\"group\":5,\"number\":6,\"width\":2,\"height\":1,\"axisX\":3,\"axisY\":4,\"format\":\"raw32\"}]");
        Call.of("inspect", Files.write(sff, Arrays.copyOf(whole, 100)))
                .assertRefused(1, "ox.sff: the file is cut short");
        Call.of("inspect", Files.write(sff, sff(3))).assertRefused(1, "sprite 5,6 is cut short");
    }

    @Test
    void listsSounds() throws IOException {
        byte[] snd = binary("ElecbyteSnd", 0, 1, 24, 0, 8, 5, 6, 0x46464952, 0);

        assertThat(Call.of("inspect", Files.write(folder.resolve("ox.snd"), snd), "--json")
                        .json())
                .hasToString("{\"sounds\":[{\"group\":5,\"number\":6,\"bytes\":8}]}");
    }

    @Test
    void refusesOtherFiles() {
        Call.of("inspect", "ox.txt").assertRefused(2, "is not a .cmd, .air, .sff or .snd file");
        Call.of("inspect", folder.resolve("none.air")).assertRefused(1, "there is no such file");
    }

    /** One raw sprite with the data of two pixels. */
    private static byte[] sff(int width) {
        return binary(
                "ElecbyteSpr",
                2 << 24,
                0,
                0,
                0,
                0,
                0,
                68,
                1,
                0,
                0,
                96,
                8,
                0,
                0,
                6 << 16 | 5,
                1 << 16 | width,
                4 << 16 | 3,
                32 << 24,
                0,
                8,
                0,
                -1,
                -1);
    }

    private static byte[] binary(String signature, int... words) {
        ByteBuffer file = ByteBuffer.allocate(12 + 4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(signature.getBytes(StandardCharsets.US_ASCII))
                .put((byte) 0)
                .asIntBuffer()
                .put(words);
        return file.array();
    }
}
