package dev.kumite.anim.model;

import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The colour of a surface. Each setter returns a changed copy. Immutable, so long as nobody draws on its texture. */
public final class Material {
    /** Opaque white, so that a mesh shows its vertices' colours. */
    public static final Material PLAIN = new Material(0xffffffff, null, 0, false);

    private final int argb;
    private final @Nullable BufferedImage texture;
    private final float alphaCutoff;
    private final boolean doubleSided;

    private Material(int argb, @Nullable BufferedImage texture, float alphaCutoff, boolean doubleSided) {
        this.argb = argb;
        this.texture = texture;
        this.alphaCutoff = alphaCutoff;
        this.doubleSided = doubleSided;
    }

    /** Sets the sRGB colour that multiplies the texture's and the vertices'. */
    public Material withColour(int argb) {
        return new Material(argb, texture, alphaCutoff, doubleSided);
    }

    /** Sets the texture, which repeats, and has its origin at the top left. */
    public Material withTexture(BufferedImage image) {
        return new Material(argb, image, alphaCutoff, doubleSided);
    }

    /** Sets the alpha under which nothing is drawn. At 0 all of it is. */
    public Material withAlphaCutoff(float cutoff) {
        return new Material(argb, texture, cutoff, doubleSided);
    }

    /** Makes the backs of triangles show too. */
    public Material withBothSides() {
        return new Material(argb, texture, alphaCutoff, true);
    }

    /** Returns the colour. */
    public int argb() {
        return argb;
    }

    /** Returns the texture, or null. */
    public @Nullable BufferedImage texture() {
        return texture;
    }

    /** Returns the alpha cutoff. */
    public float alphaCutoff() {
        return alphaCutoff;
    }

    /** Returns whether the backs of triangles show. */
    public boolean isDoubleSided() {
        return doubleSided;
    }
}
