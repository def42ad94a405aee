package dev.kumite.gdx.draw;

import dev.kumite.anim.cloth.Detail;

/** A player's choices about the picture. Each setter returns a changed copy. Immutable. */
public final class DrawOptions {
    /** Full quality, with shake, flashes, simulated cloth, and whatever injuries a ruleset allows. */
    public static final DrawOptions DEFAULT = new DrawOptions(false, true, true, Detail.SIMULATED, true);

    private final boolean lowQuality;
    private final boolean shake;
    private final boolean flashes;
    private final Detail cloth;
    private final boolean injuries;

    private DrawOptions(boolean lowQuality, boolean shake, boolean flashes, Detail cloth, boolean injuries) {
        this.lowQuality = lowQuality;
        this.shake = shake;
        this.flashes = flashes;
        this.cloth = cloth;
        this.injuries = injuries;
    }

    /** Gives fighters round shadows, and leaves out outlines, other shadows, paving joints, haloes, weather and rays. */
    public DrawOptions withLowQuality(boolean low) {
        return new DrawOptions(low, shake, flashes, cloth, injuries);
    }

    /** Lets blows jolt the camera, or not. */
    public DrawOptions withShake(boolean allowed) {
        return new DrawOptions(lowQuality, allowed, flashes, cloth, injuries);
    }

    /** Lets hits whiten a fighter, and supers and KOs the screen, or not. Without flashes an X-ray is slow and dim. */
    public DrawOptions withFlashes(boolean allowed) {
        return new DrawOptions(lowQuality, shake, allowed, cloth, injuries);
    }

    /** Sets the most work that goes into anybody's cloth and hair. */
    public DrawOptions withCloth(Detail most) {
        return new DrawOptions(lowQuality, shake, flashes, most, injuries);
    }

    /** Returns the most work that goes into cloth and hair. */
    public Detail cloth() {
        return cloth;
    }

    /** Shows the dents and X-rays that a ruleset allows, or not. */
    public DrawOptions withInjuries(boolean allowed) {
        return new DrawOptions(lowQuality, shake, flashes, cloth, allowed);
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

    /** Returns whether dents and X-rays show. */
    public boolean showsInjuries() {
        return injuries;
    }
}
