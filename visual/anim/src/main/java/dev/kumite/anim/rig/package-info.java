/**
 * Human-shaped skeletons, and moving poses between them. The built-in bodies are in metres, with y up, face along +z and
 * have their left at +x. They rest in a T, palms down, with no joint turned.
 */
@NullMarked
package dev.kumite.anim.rig;

import org.jspecify.annotations.NullMarked;
