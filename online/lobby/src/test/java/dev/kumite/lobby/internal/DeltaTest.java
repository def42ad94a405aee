package dev.kumite.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Seal;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class DeltaTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void anySnapshotIsRebuiltExactlyFromAnyBase() {
        for (int round = 0; round < 2000; round++) {
            Snapshot base = any();
            Snapshot next = any();
            var out = new BitWriter();
            Delta.write(out, base, next);
            byte[] bytes = out.word(round).toBytes();

            var in = new BitReader(bytes);
            Snapshot read = Delta.read(in, base);
            var skipping = new BitReader(bytes);
            Delta.read(skipping, null);

            assertThat(read.fields).isEqualTo(next.fields);
            assertThat(Arrays.copyOf(read.variables, 8)).isEqualTo(Arrays.copyOf(next.variables, 8));
            assertThat(List.of(in.word(), skipping.word())).containsOnly((long) round);
        }
    }

    @Test
    void steadyRunningCostsOnlyItsTime() {
        Snapshot base = Snapshot.ZERO
                .edit()
                .value(Field.VELOCITY_X, 5)
                .value(Field.PHASE_RATE, 1.25)
                .done();
        Snapshot next = base.edit()
                .bits(Field.TIME, 100)
                .value(Field.X, 0.5)
                .value(Field.PHASE, 0.125)
                .done();
        var out = new BitWriter();

        Delta.write(out, base, next);

        assertThat(HexFormat.of().formatHex(out.toBytes())).isEqualTo("b64018");
    }

    @Test
    void readingAllocatesInProportionToTheVariables() {
        assertThat(bytesToRead(120)).isLessThan(10 * bytesToRead(12));
    }

    private static long bytesToRead(int variables) {
        float[] ones = new float[variables];
        Arrays.fill(ones, 1);
        var out = new BitWriter();
        Delta.write(out, Snapshot.ZERO, Snapshot.ZERO.edit().variables(ones).done());
        assertThat(Delta.readWhole(new BitReader(out.toBytes())).variableBound())
                .isEqualTo(variables);

        var in = new BitReader(out.toBytes());
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        Delta.readWhole(in);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void aChannelOutlastsItsCountersUnderLoss() {
        var there = new Seal(new byte[1], "there");
        var back = new Seal(new byte[1], "back");
        var sender = new Channel(there, back);
        var receiver = new Channel(back, there);
        int taken = 0;

        for (int count = 0; count < 70_000; count++) {
            long now = TimeUnit.MILLISECONDS.toNanos(50L * count);
            sender.events().add(new BitWriter().number(count).toBytes(), now);
            pass(sender, receiver, now);
            for (byte[] event = receiver.events().peek();
                    event != null;
                    event = receiver.events().peek()) {
                assertThat(new BitReader(event).number()).isEqualTo(taken++);
                receiver.events().take();
            }
            pass(receiver, sender, now);
        }

        assertThat(taken).isGreaterThan(69_980);
    }

    private void pass(Channel from, Channel to, long now) {
        var out = new BitWriter();
        from.open(out, now, Channel.MAX_BODY_BYTES);
        int length = from.close(out).remaining();
        if (random.nextInt(5) > 0) {
            var in = new BitReader(out.array());
            long packet = to.verify(in, out.array(), length);
            to.read(in, packet);
            to.acknowledge(packet);
        }
    }

    private Snapshot any() {
        Snapshot.Draft draft = Snapshot.ZERO.edit();
        for (Field field : Field.ALL) {
            draft.value(field, some(field.scale.limit()));
        }
        float[] variables = new float[random.nextInt(8)];
        for (int index = 0; index < variables.length; index++) {
            variables[index] = (float) some(1e6);
        }
        return draft.variables(variables).done();
    }

    private double some(double limit) {
        return random.nextInt(3) == 0 ? 0 : Math.scalb(random.nextDouble(-2, 2) * limit, -random.nextInt(24));
    }
}
