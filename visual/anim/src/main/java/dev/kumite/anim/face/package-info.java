/**
 * Faces as morph weights, with no geometry: {@link dev.kumite.anim.face.Viseme}s, {@link dev.kumite.anim.face.Emotion}s and
 * blinking. {@link dev.kumite.anim.face.Speech} and {@link dev.kumite.anim.face.Capture} make a {@link
 * dev.kumite.anim.face.Performance} once, and a {@link dev.kumite.anim.face.FaceMixer} plays it on whatever morphs a model has.
 */
@NullMarked
package dev.kumite.anim.face;

import org.jspecify.annotations.NullMarked;
