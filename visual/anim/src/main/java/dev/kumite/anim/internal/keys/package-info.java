/** Animations from key poses: an author places hands, feet and hips, and IK does the rest, for any rig. */
@NullMarked
package dev.kumite.anim.internal.keys;

import org.jspecify.annotations.NullMarked;
