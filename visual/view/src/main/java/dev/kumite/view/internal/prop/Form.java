package dev.kumite.view.internal.prop;

/** A prop's size in centimetres, and its two colours. */
record Form(float width, float height, float depth, int colour, int accent) {
    /** Returns how many pieces of about this width fit across it: at least one, and not too many to draw. */
    int bays(float each) {
        return Math.max(1, Math.min(60, Math.round(width / each)));
    }

    /** Returns the x of a place counted in such pieces from its left. */
    float across(float piece, int bays) {
        return width * (piece / bays - 0.5f);
    }

    Form times(float scale) {
        return new Form(width * scale, height * scale, depth * scale, colour, accent);
    }
}
