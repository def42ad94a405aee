package dev.kumite.fight.spec;

import dev.kumite.core.Fixed;

/** A value that can be given as a whole number or as text. Immutable. */
public sealed interface Scalar {
    /** An exact decimal, such as a length in centimetres or a ratio. */
    record Decimal(int thousandths) implements Scalar {
        @Override
        public String toString() {
            return Fixed.format(thousandths);
        }
    }

    /** The text of an integer expression, which is compiled when its fighter is baked. */
    record Formula(String text) implements Scalar {
        @Override
        public String toString() {
            return text;
        }
    }
}
