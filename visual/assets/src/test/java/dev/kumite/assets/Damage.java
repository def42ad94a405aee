package dev.kumite.assets;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Runs a fuzz target on its seeds and on copies that are damaged at random. Jazzer, which runs with the soaks, goes deeper. */
public final class Damage {
    private static final byte[] TELLING = {0, 1, -1, 127, -128, '0', '9', '-', '\n', '"'};

    /** A fuzz target. */
    public interface Target {
        /** Fails if the bytes are neither read nor refused as they should be. */
        void accept(byte[] bytes) throws Exception;
    }

    private Damage() {}

    /** Tries the seeds, and then so many damaged copies. */
    public static void run(Stream<byte[]> seeds, int copies, Target target) {
        List<byte[]> sound = seeds.toList();
        sound.forEach(seed -> assertThatCode(() -> target.accept(seed)).doesNotThrowAnyException());
        for (int copy = 0; copy < copies; copy++) {
            byte[] bytes = damaged(sound.get(copy % sound.size()), new SplittableRandom(copy));
            assertThatCode(() -> target.accept(bytes)).as("copy %d", copy).doesNotThrowAnyException();
        }
    }

    private static byte[] damaged(byte[] seed, SplittableRandom random) {
        byte[] bytes = seed.clone();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(bytes.length);
            int from = random.nextInt(bytes.length);
            switch (random.nextInt(4)) {
                case 0 -> bytes[at] = TELLING[random.nextInt(TELLING.length)];
                case 1 -> bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
                case 2 -> System.arraycopy(seed, from, bytes, at, Math.min(8, bytes.length - Math.max(at, from)));
                default -> changeDigit(bytes, at, random);
            }
        }
        return random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    /** Text is mostly still well formed after this, so it gets past the parser. */
    private static void changeDigit(byte[] bytes, int from, SplittableRandom random) {
        for (int at = from; at < bytes.length; at++) {
            if (bytes[at] >= '0' && bytes[at] <= '9') {
                bytes[at] = (byte) ('0' + random.nextInt(10));
                return;
            }
        }
    }
}
