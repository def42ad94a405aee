package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.IntPredicate;

/** Tells the encoding of text that does not name it. */
final class Encodings {
    static final Charset SHIFT_JIS = Charset.forName("windows-31j");
    static final Charset GBK = Charset.forName("GBK");
    static final Charset WESTERN = Charset.forName("windows-1252");
    private static final Charset BIG5 = Charset.forName("x-windows-950");
    private static final Charset KOREAN = Charset.forName("x-windows-949");
    /** The encodings that can only be guessed, with their usual names. */
    static final Map<Charset, String> LEGACY =
            Map.of(SHIFT_JIS, "Shift-JIS", GBK, "GBK", BIG5, "Big5", KOREAN, "EUC-KR", WESTERN, "Windows-1252");

    /** Hangul has the codes of the first 60% of everyday Chinese, so it takes a dozen in a row to tell them apart. */
    private static final int SURELY_KOREAN = 24;

    /** One character of Big5 may be a Western capital with an accent, and the letter after it. */
    private static final int SURELY_BIG5 = 4;

    private static final char UNREADABLE = '\uFFFD';
    /** The bytes that an editor leaves where it has taken other text for UTF-8 and saved it so. */
    private static final String SAVED_UNREADABLE = "\u00EF\u00BF\u00BD".repeat(2);

    private static final int SAMPLE_BYTES = 512;

    private Encodings() {}

    /** Returns the text. A legacy encoding can only be guessed, so it is named in a warning. */
    static String decode(byte[] bytes, Location file, Problems warnings) {
        Charset charset = guess(bytes);
        String text = new String(bytes, charset);
        if (LEGACY.containsKey(charset)) {
            warnings.add(file, "the text is not UTF-8; it is read as " + LEGACY.get(charset));
        } else if (text.indexOf(UNREADABLE) >= 0) {
            warnings.add(file, "some characters are not " + charset.name() + " and cannot be read");
        }
        return text;
    }

    static Charset guess(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & 0xFF) + (bytes[1] & 0xFF) == 0xFF + 0xFE) {
            return StandardCharsets.UTF_16;
        }
        if (mostlyZero(bytes, 0) != mostlyZero(bytes, 1)) {
            return mostlyZero(bytes, 0) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        if (mostlyUtf8(bytes)) {
            return StandardCharsets.UTF_8;
        }
        int japanese = likelihood(bytes, c -> c < 0x80 || isHalfWidthKana(c), Encodings::isEverydayJapanese);
        int chinese = likelihood(bytes, c -> c < 0x80, Encodings::isEverydayChinese);
        int traditional = likelihood(bytes, c -> c < 0x80, Encodings::isEverydayBig5);
        int korean = likelihood(bytes, c -> c < 0x80, Encodings::isEverydayKorean);
        int best = Math.max(japanese, chinese);
        if (korean >= Math.max(SURELY_KOREAN, Math.max(best, traditional))) {
            return KOREAN;
        } else if (traditional >= SURELY_BIG5 && traditional > best) {
            return BIG5;
        }
        return best <= 0 ? WESTERN : japanese >= chinese ? SHIFT_JIS : GBK;
    }

    /** In UTF-16, every other byte of ASCII text is zero. */
    private static boolean mostlyZero(byte[] bytes, int parity) {
        int sampled = Math.min(bytes.length, SAMPLE_BYTES) / 2;
        int zeros = 0;
        for (int i = 0; i < sampled; i++) {
            zeros += bytes[2 * i + parity] == 0 ? 1 : 0;
        }
        return 3 * zeros > sampled;
    }

    /** A UTF-8 file often has a comment pasted in from a file in another encoding. */
    private static boolean mostlyUtf8(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        long bad = text.chars().filter(c -> c == UNREADABLE).count();
        long good = text.chars().filter(c -> c >= 0x80 && c != UNREADABLE).count();
        return good >= 4 * bad
                || text.startsWith("\uFEFF")
                || new String(bytes, StandardCharsets.ISO_8859_1).contains(SAVED_UNREADABLE);
    }

    /**
     * Nearly any pair of bytes is valid in every double-byte encoding, but read in the wrong one it is a rare character.
     * So everyday characters count for an encoding and all others against it.
     */
    private static int likelihood(byte[] bytes, IntPredicate single, IntPredicate everyday) {
        int score = 0;
        boolean afterLetter = false;
        int at = 0;
        while (at < bytes.length) {
            int lead = bytes[at++] & 0xFF;
            if (!single.test(lead)) {
                int trail = at < bytes.length ? bytes[at++] & 0xFF : 0;
                boolean inWesternWord = afterLetter && isAsciiLetter(trail);
                score += everyday.test(lead << 8 | trail) && !inWesternWord ? 2 : -1;
            }
            afterLetter = isAsciiLetter(lead);
        }
        return score;
    }

    private static boolean isAsciiLetter(int c) {
        return c < 0x80 && Character.isLetter(c);
    }

    private static boolean isHalfWidthKana(int c) {
        return c >= 0xA1 && c <= 0xDF;
    }

    /** Punctuation, kana and the first level of kanji. */
    private static boolean isEverydayJapanese(int pair) {
        return (pair & 0xFF) >= 0x40 && ((pair >= 0x8140 && pair <= 0x84BE) || (pair >= 0x889F && pair <= 0x9872));
    }

    /** The commonest punctuation, and the frequent characters. */
    private static boolean isEverydayBig5(int pair) {
        return (pair & 0xFF) >= 0x40 && ((pair >= 0xA140 && pair <= 0xA149) || (pair >= 0xA440 && pair <= 0xC67E));
    }

    /** Punctuation and Hangul. */
    private static boolean isEverydayKorean(int pair) {
        return (pair & 0xFF) >= 0xA1 && ((pair >= 0xA1A1 && pair <= 0xA3FE) || (pair >= 0xB0A1 && pair <= 0xC8FE));
    }

    /** Punctuation and the first level of GB 2312. */
    private static boolean isEverydayChinese(int pair) {
        return (pair & 0xFF) >= 0xA1 && ((pair >= 0xA1A1 && pair <= 0xA5F6) || (pair >= 0xB0A1 && pair <= 0xD7F9));
    }
}
