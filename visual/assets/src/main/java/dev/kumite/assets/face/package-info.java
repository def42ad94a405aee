/**
 * Reads what faces perform: {@link dev.kumite.assets.face.FaceFiles} loads recordings of speech and baked captures, and {@link
 * dev.kumite.assets.face.Take} bakes a capture with its performer's consent.
 */
@NullMarked
package dev.kumite.assets.face;

import org.jspecify.annotations.NullMarked;
