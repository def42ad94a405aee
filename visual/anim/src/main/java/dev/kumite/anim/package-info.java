/**
 * Skeletons, poses and the clips that move them. Times are in seconds, and lengths in the skeleton's own units, which for
 * the built-in bodies are metres.
 */
@NullMarked
package dev.kumite.anim;

import org.jspecify.annotations.NullMarked;
