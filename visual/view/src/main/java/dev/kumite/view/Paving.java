package dev.kumite.view;

/** The ways in which a floor is laid. Sizes are in centimetres. */
enum Paving {
    PLANKS(34, 330, 2.2f, 0.09f, 0.42f),
    SLABS(125, 95, 4.5f, 0.07f, 0.36f),
    COBBLES(64, 52, 4, 0.12f, 0.4f),
    MATS(150, 150, 3, 0.025f, 0.2f);

    final float width;
    final float depth;

    /** The width of the shaded band round each piece, which is soft so that it does not shimmer from afar. */
    final float joint;

    /** How much pieces differ in tone. */
    final float variety;

    final float jointDarkness;

    Paving(float width, float depth, float joint, float variety, float jointDarkness) {
        this.width = width;
        this.depth = depth;
        this.joint = joint;
        this.variety = variety;
        this.jointDarkness = jointDarkness;
    }
}
