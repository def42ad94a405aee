package dev.kumite.anim.cloth;

/**
 * Strands that are sewn together and share a fabric.
 *
 * @param first its first particle, which is a pin
 * @param end the particle after its last
 * @param thickness how far its particles keep off the body, in metres
 * @param kept the share of its speed that a particle keeps over a step
 */
record Piece(Fabric fabric, int first, int end, float thickness, float kept) {}
