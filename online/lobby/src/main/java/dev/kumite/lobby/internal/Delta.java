package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one snapshot differs from what an earlier one predicts. It can be read past without knowing that snapshot or the
 * actor's kind, and fields that a later release adds are skipped.
 */
public final class Delta {
    /** The first fields change all the time, and have a bit each. The rest are listed when they change. */
    private static final int BUSY_FIELDS = Field.PHASE.index() + 1;

    private static final int MAX_FIELDS = 256;
    private static final int[] NONE = {};

    /** Twice a speed in cm/s, times milliseconds, over this, is millimetres. */
    private static final int PLACE_DIVISOR = 200;

    /** Twice a rate in 256ths, times milliseconds, over this, is 4,096ths. */
    private static final int PHASE_DIVISOR = 125;

    private Delta() {}

    /** Writes a snapshot as a change of a base. */
    public static void write(BitWriter out, Snapshot base, Snapshot next) {
        int listed = BUSY_FIELDS - 1;
        for (int index = 0; index < next.fields.length; index++) {
            Field field = Field.ALL.get(index);
            int change = field.scale.change(predicted(field, base, next.fields), next.fields[index]);
            if (index >= BUSY_FIELDS) {
                listed = list(out, listed, index, change);
            } else if (out.flag(change != 0)) {
                Codes.writeSigned(out, change);
            }
        }
        Codes.writeCount(out, 0);
        listed = -1;
        for (int index = 0; index < Math.max(base.variables.length, next.variables.length); index++) {
            listed = list(out, listed, index, next.variableBits(index) - base.variableBits(index));
        }
        Codes.writeCount(out, 0);
    }

    private static int list(BitWriter out, int lastListed, int index, int change) {
        if (change == 0) {
            return lastListed;
        }
        Codes.writeCount(out, index - lastListed);
        Codes.writeSigned(out, change);
        return index;
    }

    /** Reads a change of a base, and checks every field. With no base it only reads past, and returns null. */
    public static @Nullable Snapshot read(BitReader in, @Nullable Snapshot base) {
        int[] changes = new int[Field.ALL.size()];
        for (int index = 0; index < BUSY_FIELDS; index++) {
            changes[index] = in.flag() ? Codes.readSigned(in) : 0;
        }
        changes = readList(in, changes, BUSY_FIELDS - 1, MAX_FIELDS);
        int[] variableChanges = readList(in, NONE, -1, Snapshot.MAX_VARIABLES);
        return base == null ? null : new Snapshot(fieldsOf(base, changes), variablesOf(base, variableChanges));
    }

    /** Reads a snapshot that was written as a change of {@link Snapshot#ZERO}. */
    public static Snapshot readWhole(BitReader in) {
        return Objects.requireNonNull(read(in, Snapshot.ZERO));
    }

    private static int[] readList(BitReader in, int[] known, int before, int limit) {
        int[] changes = known;
        int index = before;
        for (int step = Codes.readCount(in); step != 0; step = Codes.readCount(in)) {
            index += step;
            Malformed.unless(index < limit, "a field's index is past its limit");
            changes = index < changes.length ? changes : Arrays.copyOf(changes, 2 * index + 1);
            changes[index] = Codes.readSigned(in);
        }
        return changes == known || changes.length == index + 1 ? changes : Arrays.copyOf(changes, index + 1);
    }

    private static int[] fieldsOf(Snapshot base, int[] changes) {
        int[] fields = new int[Field.ALL.size()];
        for (int index = 0; index < fields.length; index++) {
            Field field = Field.ALL.get(index);
            fields[index] = field.scale.changed(predicted(field, base, fields), changes[index]);
        }
        return fields;
    }

    private static int[] variablesOf(Snapshot base, int[] changes) {
        if (changes.length == 0) {
            return base.variables;
        }
        int[] variables = Arrays.copyOf(base.variables, Math.max(base.variables.length, changes.length));
        for (int index = 0; index < changes.length; index++) {
            variables[index] = Scale.VARIABLE.changed(variables[index], changes[index]);
        }
        return variables;
    }

    /** A prediction uses only fields that come before its own. */
    private static int predicted(Field field, Snapshot base, int[] next) {
        return base.bits(field)
                + switch (field) {
                    case X -> travel(Field.VELOCITY_X, base, next) / PLACE_DIVISOR;
                    case Y -> travel(Field.VELOCITY_Y, base, next) / PLACE_DIVISOR;
                    case Z -> travel(Field.VELOCITY_Z, base, next) / PLACE_DIVISOR;
                    case PHASE -> travel(Field.PHASE_RATE, base, next) / PHASE_DIVISOR;
                    default -> 0;
                };
    }

    private static int travel(Field rate, Snapshot base, int[] next) {
        int millis = next[Field.TIME.index()] - base.time();
        return (base.bits(rate) + next[rate.index()]) * Math.max(0, Math.min(millis, Snapshot.RESTING_INTERVAL_MILLIS));
    }
}
