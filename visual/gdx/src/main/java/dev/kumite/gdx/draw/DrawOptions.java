package dev.kumite.gdx.draw;

import dev.kumite.anim.cloth.Detail;

/** A player's choices about the picture. Each setter returns a changed copy. Immutable. */
public final class DrawOptions {
    /** Full quality, with shake, flashes and simulated cloth. */
    public static final DrawOptions DEFAULT = new DrawOptions(false, true, true, Detail.SIMULATED);

    private final boolean lowQuality;
    private final boolean shake;
    private final boolean flashes;
    private final Detail cloth;

    private DrawOptions(boolean lowQuality, boolean shake, boolean flashes, Detail cloth) {
        this.lowQuality = lowQuality;
        this.shake = shake;
        this.flashes = flashes;
        this.cloth = cloth;
    }

    /** Gives fighters round shadows, and leaves out outlines, other shadows, paving joints, haloes, weather and rays. */
    public DrawOptions withLowQuality(boolean low) {
        return new DrawOptions(low, shake, flashes, cloth);
    }

    /** Lets blows jolt the camera, or not. */
    public DrawOptions withShake(boolean allowed) {
        return new DrawOptions(lowQuality, allowed, flashes, cloth);
    }

    /** Lets hits whiten a fighter, and supers and KOs the screen, or not. */
    public DrawOptions withFlashes(boolean allowed) {
        return new DrawOptions(lowQuality, shake, allowed, cloth);
    }

    /** Sets the most work that goes into anybody's cloth and hair. */
    public DrawOptions withCloth(Detail most) {
        return new DrawOptions(lowQuality, shake, flashes, most);
    }

    /** Returns the most work that goes into cloth and hair. */
    public Detail cloth() {
        return cloth;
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
