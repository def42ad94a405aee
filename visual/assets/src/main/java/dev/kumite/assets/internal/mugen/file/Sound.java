package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Problems;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A sound of an .snd file. Immutable. */
public final class Sound {
    private static final int COUNT = 16;
    private static final int FIRST = 20;
    private static final int HEADER_BYTES = 16;
    private static final int GROUP = 8;
    private static final int NUMBER = 12;

    private final Bytes wav;

    private Sound(Bytes wav) {
        this.wav = wav;
    }

    /** Reads an .snd file's sounds, in its order. They keep the bytes, which the caller must then leave alone. */
    public static Map<Id, Sound> read(String file, byte[] bytes, Problems warnings) {
        Bytes snd = Bytes.of(file, bytes, "ElecbyteSnd", "a MUGEN sound file");
        var sounds = new LinkedHashMap<Id, Sound>();
        long total = 0;
        for (Chain.Link link : Chain.follow(snd, "sound", snd.u32(COUNT), snd.u32(FIRST), HEADER_BYTES, warnings)) {
            var id = new Id((int) link.header().u32(GROUP), (int) link.header().u32(NUMBER));
            Bytes wav = snd.part(
                    "sound " + id, link.start(), link.bounded() ? Math.min(link.stated(), link.room()) : link.stated());
            total += wav.size();
            if (total > snd.size()) {
                throw snd.refusal("is damaged: its sounds overlap");
            }
            if (!wav.startsWith("RIFF")) {
                wav.warn("is skipped: it is not a WAV file", warnings);
            } else if (sounds.putIfAbsent(id, new Sound(wav)) != null) {
                wav.warn("is there twice; the first is used", warnings);
            }
        }
        return Collections.unmodifiableMap(sounds);
    }

    /** Returns a copy of its bytes, which are a whole WAV file in whatever encoding its author chose. */
    public byte[] wav() {
        return wav.copy(wav.size());
    }
}
