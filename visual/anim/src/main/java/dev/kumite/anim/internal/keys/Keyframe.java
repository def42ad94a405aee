package dev.kumite.anim.internal.keys;

/** A pose at a moment, and how it is approached from the key before. */
public record Keyframe(float seconds, KeyPose pose, Easing easing) {}
