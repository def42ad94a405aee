package dev.kumite.assets.internal.mugen.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** The readers of sprites, sounds, palettes and zips, each chosen by the first bytes. */
class BinaryFilesFuzz {
    /** Larger sprites would take up the whole run. */
    private static final int MAX_UNPACKED = 1 << 16;

    static Stream<byte[]> seeds() {
        return Stream.of(
                Binary.Version2.sampler(),
                new Binary.Version1().own(9000, 1).sharing(0).linked(1, 1).bytes(),
                Binary.snd("RIFF one", "RIFF two"),
                Binary.zip(Encodings.SHIFT_JIS, "表/a.def", "[Files]\nanim = 動.air", "表/動.air", "[Begin Action 0]"));
    }

    @MethodSource("seeds")
    @FuzzTest
    void isReadOrRefused(byte[] bytes) throws IOException {
        var refusals = new Problems();
        var warnings = new Problems();
        refusals.attempt(Location.NOWHERE, () -> Palette.readAct("a.act", bytes));
        refusals.attempt(Location.NOWHERE, () -> Sound.read("a.snd", bytes, warnings))
                .ifPresent(sounds ->
                        sounds.values().forEach(sound -> assertThat(sound.wav()).startsWith(Binary.text("RIFF"))));
        refusals.attempt(Location.NOWHERE, () -> Sff.read("a.sff", bytes, warnings))
                .ifPresent(sff -> sff.sprites().values().forEach(sprite -> unpack(sprite, refusals)));
        if (bytes.length > 0 && bytes[0] == 'P') {
            Path zip = Files.write(Files.createTempFile("character", ".zip"), bytes);
            try {
                refusals.attempt(Location.NOWHERE, () -> anim(zip, warnings));
            } finally {
                Files.delete(zip);
            }
        }
        assertThat(refusals.list())
                .allMatch(problem -> !problem.location().file().isEmpty());
    }

    private static void unpack(Sprite sprite, Problems refusals) {
        int pixels = sprite.width() * sprite.height();
        assertThat(pixels).isBetween(0, Sff.MAX_SPRITE_PIXELS);
        if (pixels <= MAX_UNPACKED) {
            refusals.attempt(Location.NOWHERE, sprite::argb)
                    .ifPresent(argb -> assertThat(argb).hasSize(pixels));
        }
    }

    private static Optional<byte[]> anim(Path zip, Problems warnings) {
        try (CharacterFiles files = CharacterFiles.open(zip, warnings)) {
            return files.def().file("anim").flatMap(files::find).map(CharacterFile::bytes);
        }
    }
}
