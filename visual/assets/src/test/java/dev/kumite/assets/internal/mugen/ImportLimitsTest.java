package dev.kumite.assets.internal.mugen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.assets.internal.mugen.file.Action;
import dev.kumite.content.Library;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a whole character may take. */
class ImportLimitsTest {
    private static final int HEADER_BYTES = 68;
    private static final int ROW_BYTES = 28;
    private static final int SIDE = 4096;

    @TempDir
    Path folder;

    /** Writes a character with some sprites in full colour, whose pixels are missing but are never asked for. */
    private Path character(int sprites, String moreFiles) throws IOException {
        int pixels = HEADER_BYTES + sprites * ROW_BYTES;
        ByteBuffer sff = ByteBuffer.allocate(pixels + 1).order(ByteOrder.LITTLE_ENDIAN);
        sff.put("ElecbyteSpr".getBytes(StandardCharsets.US_ASCII)).put(15, (byte) 2);
        sff.putInt(36, HEADER_BYTES).putInt(40, sprites).putInt(52, pixels).putInt(56, 1);
        for (int sprite = 0; sprite < sprites; sprite++) {
            int row = HEADER_BYTES + sprite * ROW_BYTES;
            sff.putShort(row + 2, (short) sprite)
                    .putShort(row + 4, (short) SIDE)
                    .putShort(row + 6, (short) SIDE);
            sff.put(row + 15, (byte) Integer.SIZE).putInt(row + 20, 1);
        }
        Files.write(folder.resolve("a.sff"), sff.array());
        Files.writeString(folder.resolve("a.air"), numbered(4, "[Begin Action #]\n0,#, 0,0, 1\n"));
        return Files.writeString(folder.resolve("a.def"), "[Files]\nsprite = a.sff\nanim = a.air\n" + moreFiles);
    }

    private static String numbered(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(i -> text.replace("#", "" + i))
                .collect(Collectors.joining());
    }

    private void assertRefused(Path def, String message) {
        assertThatThrownBy(() -> MugenImport.of(def).writeTo(folder.resolve("out"), Library.bundled()))
                .hasMessageContaining(message);
        assertThat(folder).isDirectoryNotContaining("regex:.*[/\\\\](out|.*\\.tmp)");
    }

    @Test
    void soManyFiles() throws IOException {
        assertRefused(character(0, numbered(513, "st# = a.cns\n")), "a.def: [Files] names more than the limit of 512");
    }

    @Test
    void soMuchTextInAll() throws IOException {
        try (var states = new RandomAccessFile(folder.resolve("a.cns").toFile(), "rw")) {
            states.setLength((32 << 20) + 1);
        }

        assertRefused(character(0, "st = a.cns"), "a.cns: its states, commands and palettes pass the limit of 32 MB");
    }

    @Test
    void artInFullColourIsLeftOutBeforeItPassesWhatALookCanHold() throws IOException {
        var findings = new Findings();
        MugenCharacter character = CharacterReader.read(character(4, ""), findings);
        var animations = new Animations(character, 1, findings);

        for (Action action : character.actions().values()) {
            animations.need(Animations.name(action.number()), Reel.of(action));
        }

        assertThat(animations.sprites()).hasSize(3);
        assertThat(findings.list()).anyMatch(finding -> finding.message().startsWith("the pictures of action-3"));
    }
}
