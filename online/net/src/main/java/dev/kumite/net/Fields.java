package dev.kumite.net;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.Wording;
import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** One state in words, with its checksum. */
record Fields(long checksum, Map<String, String> values) {
    private static final int MAX_PACKED_BYTES = Link.MAX_MESSAGE_BYTES / 2;
    private static final int MAX_TEXT_BYTES = 4 << 20;
    private static final int MAX_VALUES = 1 << 17;

    static <S> Fields of(GameAdapter<S> game, S state) {
        var values = new LinkedHashMap<String, String>();
        game.describe(state).forEach((name, value) -> values.put(Wording.plain(name), Wording.plain(value)));
        return new Fields(game.checksum(state), values);
    }

    /** Returns the values that differ, in this state's order. If none does, the checksums may. */
    List<Desync.Difference> differencesFrom(Fields other) {
        var names = new LinkedHashSet<>(values.keySet());
        names.addAll(other.values.keySet());
        List<Desync.Difference> named = names.stream()
                .filter(name -> !values.isEmpty() && !other.values.isEmpty())
                .map(name -> new Desync.Difference(
                        name, values.getOrDefault(name, "absent"), other.values.getOrDefault(name, "absent")))
                .filter(difference -> !difference.ours().equals(difference.theirs()))
                .toList();
        return named.isEmpty() && checksum != other.checksum
                ? List.of(new Desync.Difference("checksum", Hashes.hex(checksum), Hashes.hex(other.checksum)))
                : named;
    }

    /** Writes them deflated. A description that is past the limits is left out, and the checksum must do. */
    void write(BitWriter out) {
        BitWriter text = new BitWriter().number(values.size());
        values.forEach((name, value) -> text.text(name).text(value));
        var packed = new ByteArrayOutputStream();
        try (var deflating = new DeflaterOutputStream(packed)) {
            deflating.write(text.toBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (values.size() > MAX_VALUES || text.length() > MAX_TEXT_BYTES || packed.size() > MAX_PACKED_BYTES) {
            new Fields(checksum, Map.of()).write(out);
        } else {
            out.word(checksum).blob(packed.toByteArray());
        }
    }

    static Fields read(BitReader in) {
        long checksum = in.word();
        try (var inflating = new InflaterInputStream(new ByteArrayInputStream(in.blob(MAX_PACKED_BYTES)))) {
            var text = new BitReader(inflating.readNBytes(MAX_TEXT_BYTES));
            Malformed.unless(inflating.read() < 0, "a state's fields inflate to over 4 MB");
            var values = new LinkedHashMap<String, String>();
            for (int left = text.number(MAX_VALUES, "a state has too many fields"); left > 0; left--) {
                values.put(text.text(MAX_TEXT_BYTES), text.text(MAX_TEXT_BYTES));
            }
            return new Fields(checksum, values);
        } catch (IOException e) {
            throw new Malformed("a state's fields cannot be inflated");
        }
    }
}
