package dev.kumite.view.internal.injury;

import org.joml.Vector3fc;

/** A point on a body's skin and the middle of the part beneath it, in the space of the joint that carries them. */
public record Spot(int joint, Vector3fc skin, Vector3fc core) {}
