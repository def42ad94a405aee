package dev.kumite.gdx.draw;

/** A player's choices about the picture. Each setter returns a changed copy. Immutable. */
public final class DrawOptions {
    /** Full quality, with shake and flashes. */
    public static final DrawOptions DEFAULT = new DrawOptions(false, true, true);

    private final boolean lowQuality;
    private final boolean shake;
    private final boolean flashes;

    private DrawOptions(boolean lowQuality, boolean shake, boolean flashes) {
        this.lowQuality = lowQuality;
        this.shake = shake;
        this.flashes = flashes;
    }

    /** Gives fighters round shadows, and leaves out outlines, other shadows, paving joints, haloes, weather and rays. */
    public DrawOptions withLowQuality(boolean low) {
        return new DrawOptions(low, shake, flashes);
    }

    /** Lets blows jolt the camera, or not. */
    public DrawOptions withShake(boolean allowed) {
        return new DrawOptions(lowQuality, allowed, flashes);
    }

    /** Lets hits whiten a fighter, and supers and KOs the screen, or not. */
    public DrawOptions withFlashes(boolean allowed) {
        return new DrawOptions(lowQuality, shake, allowed);
    }

    /** Returns whether the costly parts of the picture are left out. */
    public boolean isLowQuality() {
        return lowQuality;
    }

    /** Returns whether the camera shakes. */
    public boolean shakes() {
        return shake;
    }

    /** Returns whether anything flashes. */
    public boolean flashes() {
        return flashes;
    }
}
