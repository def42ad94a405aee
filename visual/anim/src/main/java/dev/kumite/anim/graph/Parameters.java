package dev.kumite.anim.graph;

/** One character's values for a {@link Descriptor}, by index. Allocates nothing; not thread-safe. */
public final class Parameters {
    private final float[] values;

    Parameters(float[] values) {
        this.values = values;
    }

    /** Returns a value. */
    public float get(int index) {
        return values[index];
    }

    /** Sets a value. */
    public void set(int index, float value) {
        values[index] = value;
    }

    /** Copies every value out, into an array of just their number. */
    public void readAll(float[] into) {
        System.arraycopy(values, 0, sized(into), 0, values.length);
    }

    /** Copies every value in, from an array of just their number. */
    public void writeAll(float[] from) {
        System.arraycopy(sized(from), 0, values, 0, values.length);
    }

    private float[] sized(float[] array) {
        if (array.length != values.length) {
            throw new IllegalArgumentException("there are " + values.length + " parameters, not " + array.length);
        }
        return array;
    }
}
