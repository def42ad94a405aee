package dev.kumite.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.net.internal.wire.BitWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesyncFileTest {
    @TempDir
    Path folder;

    /** Returns a desync in which their game lost a point of health that ours did not. */
    static Desync sample() {
        var game = new Duel(9, 50);
        Terms terms = Terms.of(game);
        var inputs = new InputLog(terms);
        inputs.add(new long[] {0, Duel.GUARD | Duel.FIDGET});
        inputs.add(new long[] {Duel.STRIKE, 0});
        Fields ours = Fields.of(game, new Duel.Saved(2, List.of(9, 8)));
        Fields theirs = Fields.of(game, new Duel.Saved(2, List.of(9, 7)));
        var setup = new Setup(List.of("A", "B"), List.of(new byte[] {1}, new byte[] {2}), 5);
        return new Desync(terms, setup, inputs.encode(0, 2), new Desync.Evidence(1, "B", ours, theirs), new byte[] {7});
    }

    @Test
    void aSavedDesyncIsReadWholeAndOverwritesNothing() throws IOException {
        Path first = sample().save(folder.resolve("new"));
        Desync read = Desync.read(sample().save(folder.resolve("new")));

        assertThat(read).hasToString("desync on tick 1: health1 is 8 here and 7 for B");
        assertThat(read.attachment()).containsExactly(7);
        assertThat(read.setup().choice(1)).containsExactly(2);
        assertThat(read.reproduce(new Duel(9, 50))).isEqualTo(Desync.Verdict.OURS);
        assertThat(read.reproduce(new Duel(9, 1))).isEqualTo(Desync.Verdict.NEITHER);
        try (Stream<Path> files = Files.list(first.getParent())) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder("tick-1.desync", "tick-1-2.desync");
        }
    }

    @Test
    void aFileOfVersionOneOpens() {
        Desync read = DesyncFile.decode(HexFormat.of()
                .parseHex("4b4453590102030000000000000000f34749760ac6738e0201410142010101020000000000000005010703025b"
                        + "200142b9f4254afd9fe2541e789c6366cf484dcc29c93060b484b20c192d584a3293b3198d006fe407b4018b54"
                        + "7f094ec006c71e789c6366cf484dcc29c93060b484b20c19cd594a3293b3198d006fdc07b3010cf0f2"));

        assertThat(read).hasToString("desync on tick 1: health1 is 8 here and 7 for B");
        assertThat(read.reproduce(new Duel(9, 50))).isEqualTo(Desync.Verdict.OURS);
    }

    @Test
    void anotherMatchIsNotTakenForIt() {
        assertThatThrownBy(() -> sample().reproduce(new Duel(8, 50)))
                .hasMessage("this is not the match that desynced: it starts from another state");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() {
        byte[] whole = DesyncFile.encode(sample());
        for (int i = 0; i < whole.length; i++) {
            byte[] cut = Arrays.copyOf(whole, i);
            byte[] changed = whole.clone();
            changed[i] ^= 0x10;
            for (byte[] damaged : List.of(cut, changed)) {
                assertThatThrownBy(() -> DesyncFile.decode(damaged))
                        .hasMessageMatching("it is (not a desync file|of version .*|damaged.*)");
            }
        }
    }

    @Test
    void aFileThatCannotBeReadOrWrittenIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "some text here");

        assertThatThrownBy(() -> Desync.read(file)).hasMessage("cannot read " + file + ": it is not a desync file");
        assertThatThrownBy(() -> Desync.read(folder.resolve("none"))).hasMessageEndingWith("there is no such file");
        assertThatThrownBy(() -> sample().save(file)).hasMessageEndingWith("notes: a file is in the way");
    }

    @Test
    void theLongestMatchOfTheMostPlayersIsReadInMemoryThatSuitsItsFile() {
        var code = new InputCode(1);
        BitWriter run = new BitWriter().number(Terms.MAX_LOGGED_TICKS);
        for (int input = 0; input < 16 * Terms.MAX_LOGGED_TICKS; input++) {
            code.write(run, 0, input % 16 == 0 ? 1 : 0);
        }
        byte[] file = file(16, out -> withFields(out.blob(new byte[0]).blob(run.toBytes())));

        long before = Allocation.bytes();
        Desync read = DesyncFile.decode(file);

        assertThat(Allocation.bytes() - before).isLessThan(2L * file.length);
        assertThat(read.tick()).isEqualTo(Terms.MAX_LOGGED_TICKS - 1);
    }

    @Test
    void aFileThatIsTooLargeIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.desync");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.write(DesyncFile.encode(sample()));
            sparse.setLength((64 << 20) + 1);
        }

        long before = Allocation.bytes();
        assertThatThrownBy(() -> Desync.read(file)).hasMessageEndingWith("it is over 64 MB");
        assertThat(Allocation.bytes() - before).isLessThan(16 << 20);
    }

    @Test
    void eachLimitIsNamed() throws IOException {
        byte[] tooLong = new BitWriter().number(Terms.MAX_LOGGED_TICKS + 1).toBytes();

        assertRefused(file(17, out -> {}), "a match has too many players");
        assertRefused(file(2, out -> out.number((16 << 20) + 1)), "its attachment is over 16 MB");
        assertRefused(file(2, out -> out.blob(new byte[0]).blob(tooLong)), "a match is longer than six hours");
        assertRefused(describedBy(new byte[(4 << 20) + 1]), "a state's fields inflate to over 4 MB");
        assertRefused(describedBy(new BitWriter().number((1 << 17) + 1).toBytes()), "a state has too many fields");
    }

    private static void assertRefused(byte[] file, String why) {
        assertThatThrownBy(() -> DesyncFile.decode(file)).hasMessage(why);
    }

    /** Returns a file of one tick, in which our fields inflate to these bytes. */
    private static byte[] describedBy(byte[] fields) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var deflating = new DeflaterOutputStream(packed)) {
            deflating.write(fields);
        }
        return file(
                2,
                out -> out.blob(new byte[0])
                        .blob(new byte[] {1, 0})
                        .text("B")
                        .word(0)
                        .blob(packed.toByteArray()));
    }

    private static void withFields(BitWriter out) {
        new Fields(0, Map.of()).write(out.text("B"));
        out.octet(0);
    }

    /** Returns a file with a good CRC, and whatever a test writes after its setup. */
    private static byte[] file(int players, Consumer<BitWriter> rest) {
        BitWriter out =
                new BitWriter().raw("KDSY".getBytes(StandardCharsets.UTF_8)).octet(1);
        new Terms(players, 1, 0, 0).write(out);
        Setup.NONE.write(out);
        rest.accept(out);
        var crc = new CRC32();
        crc.update(out.toBytes());
        return out.bits(crc.getValue(), Integer.SIZE).toBytes();
    }
}
