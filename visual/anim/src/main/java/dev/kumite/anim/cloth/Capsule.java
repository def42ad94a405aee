package dev.kumite.anim.cloth;

import org.joml.Vector3fc;

/** A part of the body. Each end is a point in its joint's own space, and the radius is in metres. */
record Capsule(int fromJoint, Vector3fc from, int toJoint, Vector3fc to, float radius) {}
