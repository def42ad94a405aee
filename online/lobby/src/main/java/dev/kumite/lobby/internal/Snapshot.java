package dev.kumite.lobby.internal;

import java.util.Arrays;
import java.util.List;

/** An actor at one moment, quantised. Immutable, so threads and viewers share it. */
public final class Snapshot {
    /** The most variables that one holds. */
    public static final int MAX_VARIABLES = 128;

    /** A bit of {@link Field#MODE}: the velocity is the owner's own, and was not derived from positions. */
    public static final int TRUE_VELOCITY = 1;

    /** A bit of the mode: the owner gave variables. */
    public static final int HAS_VARIABLES = 2;

    /** A bit of the mode: nothing has changed since the last snapshot, and the next change will be sent at once. */
    public static final int RESTING = 4;

    /** The time between the snapshots of an actor that moves. */
    public static final int INTERVAL_MILLIS = 100;

    /** The time between those of one that rests. */
    public static final int RESTING_INTERVAL_MILLIS = 1000;

    /** All zeros: what a snapshot is a change of, when its receiver has no other. */
    public static final Snapshot ZERO = new Snapshot(new int[Field.ALL.size()], new int[0]);

    /** An actor that gives no velocity, and covers more ground than this, has teleported. */
    private static final double LEAP_METRES_A_MILLI = 0.05;

    final int[] fields;

    /** Those past the end are zero. */
    final int[] variables;

    Snapshot(int[] fields, int[] variables) {
        this.fields = fields;
        this.variables = variables;
    }

    /** Returns a field as it is on the wire. */
    public int bits(Field field) {
        return fields[field.index()];
    }

    /** Returns a field in metres, radians, cycles and seconds. */
    public double value(Field field) {
        return field.scale.value(bits(field));
    }

    /** Returns when it was captured, in milliseconds that wrap: only differences mean anything. */
    public int time() {
        return bits(Field.TIME);
    }

    /** Returns whether a bit of the mode is set. */
    public boolean is(int mode) {
        return (bits(Field.MODE) & mode) != 0;
    }

    /** Returns the key of the move set's row. */
    public long moveKey() {
        return joined(Field.MOVE_HIGH, Field.MOVE_LOW);
    }

    /** Returns the hash of the cell's name. */
    public long cell() {
        return joined(Field.CELL_HIGH, Field.CELL_LOW);
    }

    private long joined(Field high, Field low) {
        return (long) bits(high) << Integer.SIZE | Integer.toUnsignedLong(bits(low));
    }

    /** Returns a variable's value. */
    public float variable(int index) {
        return (float) Scale.VARIABLE.value(variableBits(index));
    }

    int variableBits(int index) {
        return index < variables.length ? variables[index] : 0;
    }

    /** Returns the index from which every variable is zero. */
    public int variableBound() {
        return variables.length;
    }

    /** Returns the distance between two, in metres. */
    public double distanceTo(Snapshot other) {
        double x = other.value(Field.X) - value(Field.X);
        double y = other.value(Field.Y) - value(Field.Y);
        double z = other.value(Field.Z) - value(Field.Z);
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns how long the actor had in which to get here from an earlier snapshot. */
    public int travelMillisFrom(Snapshot earlier) {
        int gap = Math.max(1, Math.min(time() - earlier.time(), RESTING_INTERVAL_MILLIS));
        return earlier.is(RESTING) ? Math.min(gap, INTERVAL_MILLIS) : gap;
    }

    /** Returns whether the actor got here from an earlier snapshot without crossing the ground between. */
    public boolean leapsFrom(Snapshot earlier) {
        return bits(Field.TELEPORTS) != earlier.bits(Field.TELEPORTS)
                || cell() != earlier.cell()
                || (!is(TRUE_VELOCITY)
                        && distanceTo(earlier)
                                > LEAP_METRES_A_MILLI * Math.max(travelMillisFrom(earlier), INTERVAL_MILLIS));
    }

    /** Returns whether it stands still and differs from another in nothing but the passing of time. */
    public boolean restsSince(Snapshot earlier) {
        for (Field field : Field.ALL) {
            boolean ticks = field == Field.TIME || field == Field.PHASE || field == Field.PHASE_RATE;
            int ignored = field == Field.MODE ? RESTING : 0;
            boolean differs = ((bits(field) ^ earlier.bits(field)) & ~ignored) != 0;
            if ((differs && !ticks) || (field.scale == Scale.SPEED && bits(field) != 0)) {
                return false;
            }
        }
        return Arrays.equals(variables, earlier.variables);
    }

    /** Returns only what goes with an action: the time, the flags and the variables. */
    public Snapshot moment() {
        int[] kept = new int[fields.length];
        for (Field field : List.of(Field.TIME, Field.MODE, Field.FLAGS_1, Field.FLAGS_2)) {
            kept[field.index()] = bits(field);
        }
        return new Snapshot(kept, variables);
    }

    /** Begins a changed copy. */
    public Draft edit() {
        return new Draft(fields.clone(), variables);
    }

    /** A snapshot in the making. It is not used after {@link #done}. */
    public static final class Draft {
        private final int[] fields;
        private int[] variables;

        private Draft(int[] fields, int[] variables) {
            this.fields = fields;
            this.variables = variables;
        }

        /** Sets a field that is not scaled. */
        public Draft bits(Field field, int bits) {
            fields[field.index()] = bits;
            return this;
        }

        /** Sets two fields to the halves of a number. */
        public Draft halves(Field high, Field low, long bits) {
            return bits(high, (int) (bits >>> Integer.SIZE)).bits(low, (int) bits);
        }

        /** Sets a field to the nearest value that it can hold. */
        public Draft value(Field field, double value) {
            return bits(field, field.scale.steps(value));
        }

        /** Sets a bit of the mode. */
        public Draft mode(int mode) {
            fields[Field.MODE.index()] |= mode;
            return this;
        }

        /** Sets every variable. */
        public Draft variables(float[] values) {
            variables = new int[values.length];
            Arrays.setAll(variables, index -> Scale.VARIABLE.steps(values[index]));
            return mode(HAS_VARIABLES);
        }

        /** Returns the snapshot. */
        public Snapshot done() {
            return new Snapshot(fields, variables);
        }
    }
}
