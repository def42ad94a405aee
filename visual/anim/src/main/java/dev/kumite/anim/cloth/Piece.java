package dev.kumite.anim.cloth;

import java.util.List;

/**
 * Strands that are sewn together and share a fabric.
 *
 * @param first its first particle, which is a pin
 * @param end the particle after its last
 * @param thickness how far its particles keep off the body, in metres
 * @param kept the share of its speed that a particle keeps over a step
 * @param seams the links from one of its strands to another
 */
record Piece(Fabric fabric, int first, int end, float thickness, float kept, List<Link> seams) {}
